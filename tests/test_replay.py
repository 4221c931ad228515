"""Games recorded on an independent engine play out the same on this one, except where it breaks a rule."""

import subprocess
import sys
import tomllib

import pytest

import kf_widgets as kf
from tests.support import ROOT, SHARED

DISPUTES = ROOT / "tests" / "disputes.toml"
DISPUTED = tomllib.loads(DISPUTES.read_text("utf-8"))["dispute"]


@pytest.mark.skipif(not SHARED.is_dir(), reason="../shared, with the recorded games, is absent")
def test_every_recorded_suite_agrees_apart_from_the_disputed_cases():
    command = [sys.executable, "-X", "utf8", SHARED / "reference" / "replay.py", "--disputes", DISPUTES]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", check=False)
    assert result.returncode == 0, result.stdout + result.stderr
    # The script counts disputed cases as skipped. One that has come to agree must leave the list.
    assert result.stdout.endswith(f" 0 failed, {sum(len(each['cases']) for each in DISPUTED)} skipped\n"), result.stdout


def test_every_dispute_rests_on_a_rule():
    assert all(each["rule"] in kf.RULES and each["why"] for each in DISPUTED)
