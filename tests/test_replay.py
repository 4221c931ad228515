"""Games recorded on an independent engine play out the same on this one, except where it breaks a rule.

These tests replay a seeded sample of each suite, and every disputed case. These commands replay all:

    python ../shared/reference/replay.py --disputes tests/disputes.toml
    python ../shared/reference/replay.py --cases ../shared/reference/later --most-disputed 0.05 \\
        --disputes tests/later_disputes.toml
"""

import gzip
import json
import random
import re
import runpy
import tomllib
from functools import cache

import pytest

import kf_widgets as kf
from tests.support import ROOT, SHARED

REFERENCE = SHARED / "reference"
DISPUTES = {
    folder: tomllib.loads((ROOT / "tests" / name).read_text("utf-8"))["dispute"]
    for folder, name in (("cases", "disputes.toml"), ("later", "later_disputes.toml"))
}
# How many cases of each suite are drawn.
FIRST_SETS = {"core": 300, "rulings": 44, "aoa": 450, "cota": 300, "core-games": 4, "aoa-games": 6, "all-games": 6}
LATER_SETS = dict.fromkeys(("wc", "mm", "dt", "woe", "gr", "as", "toc", "momu", "vm25", "pv", "cc", "dm"), 60)
LONG_GAMES = 10
SEED = 1

needs_recordings = pytest.mark.skipif(not REFERENCE.is_dir(), reason="../shared, with the recorded games, is absent")


@cache
def script():
    return runpy.run_path(str(REFERENCE / "replay.py"))


def check(folder, suite, size):
    """A disputed case that has come to agree must leave the list."""
    with gzip.open(REFERENCE / folder / f"{suite}.jsonl.gz", "rt", encoding="utf-8") as lines:
        cases = {re.search(r'"id": ?"([^"]+)"', line)[1]: line for line in lines}
    disputed = {case for each in DISPUTES[folder] for case in each["cases"] if case.startswith(f"{suite}/")}
    drawn = random.Random(SEED).sample(sorted(cases), min(size, len(cases)))
    surprises = []
    for case in sorted({*drawn, *disputed}):
        result, detail = script()["verdict"](json.loads(cases[case]), disputed)
        if result != ("disputed" if case in disputed else "agree"):
            surprises.append(f"{case} ({result}): {detail}")
    assert not surprises, "\n".join(surprises)


# Workers share the tests out by class.
@needs_recordings
class TestFirstSets:
    @pytest.mark.parametrize("suite", FIRST_SETS)
    def test_the_recordings_agree_apart_from_the_disputed_cases(self, suite):
        check("cases", suite, FIRST_SETS[suite])


@needs_recordings
class TestLaterCards:
    @pytest.mark.parametrize("suite", LATER_SETS)
    def test_the_recordings_agree_apart_from_the_disputed_cases(self, suite):
        check("later", suite, LATER_SETS[suite])


@needs_recordings
class TestLaterGames:
    def test_the_recordings_agree_apart_from_the_disputed_cases(self):
        check("later", "later-games", LONG_GAMES)


@pytest.mark.parametrize(("folder", "suites"), [("cases", FIRST_SETS), ("later", [*LATER_SETS, "later-games"])])
def test_every_dispute_rests_on_a_rule_and_names_cases_that_are_replayed(folder, suites):
    assert all(each["rule"] in kf.RULES and each["why"] for each in DISPUTES[folder])
    assert {case.split("/")[0] for each in DISPUTES[folder] for case in each["cases"]} <= set(suites)
