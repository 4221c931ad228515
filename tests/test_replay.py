"""Games recorded on an independent engine play out the same on this one, except where it breaks a rule."""

import re
import subprocess
import sys
import tomllib

import pytest

import kf_widgets as kf
from tests.support import ROOT, SHARED

LATER = SHARED / "reference" / "later"
DISPUTES = ROOT / "tests" / "disputes.toml"
LATER_DISPUTES = ROOT / "tests" / "later_disputes.toml"
DISPUTED, LATER_DISPUTED = (tomllib.loads(path.read_text("utf-8"))["dispute"] for path in (DISPUTES, LATER_DISPUTES))


@pytest.mark.skipif(not SHARED.is_dir(), reason="../shared, with the recorded games, is absent")
def test_every_recorded_suite_agrees_apart_from_the_disputed_cases():
    command = [sys.executable, "-X", "utf8", SHARED / "reference" / "replay.py", "--disputes", DISPUTES]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    # The script counts disputed cases as skipped. One that has come to agree must leave the list.
    assert result.stdout.endswith(f" 0 failed, {sum(len(each['cases']) for each in DISPUTED)} skipped\n"), result.stdout


@pytest.mark.skipif(not LATER.is_dir(), reason="../shared, with the recorded games of later sets, is absent")
def test_the_recordings_of_later_sets_agree_wherever_all_their_cards_are_declared():
    replay = [SHARED / "reference" / "replay.py", "--cases", LATER, "--partial", "--disputes", LATER_DISPUTES]
    command = [sys.executable, "-X", "utf8", *replay]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    # The script skips a case with an undeclared card, and fails if it has skipped them all.
    assert result.returncode == 0, result.stdout + result.stderr
    disputed = sum(map(int, re.findall(r"(\d+) disputed", result.stdout)))
    assert disputed == sum(len(each["cases"]) for each in LATER_DISPUTED), result.stdout


def test_every_dispute_rests_on_a_rule():
    assert all(each["rule"] in kf.RULES and each["why"] for each in DISPUTED + LATER_DISPUTED)
