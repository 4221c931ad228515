"""The list of the FAQ's questions and the rulings agree, and each erratum is on the pages of its cards."""

import json
import re

import pytest

import kf_widgets as kf
from kf_widgets.widgets import CardWidget
from tests.support import SHARED
from tools.write_rulings import FOLDER

LISTED = set(re.findall(r"\| `(\S+)` \|$", (FOLDER / "faq.md").read_text("utf-8"), re.MULTILINE))
ERRATA = [rule for rule in kf.RULES.values() if rule.id.startswith("errata.")]
GENERAL = ("errata.override", "errata.after-fight-reap")


def errata_on_page(card):
    return [each["id"] for each in CardWidget(card).describe()["page"]["errata"]]


def test_every_listed_ruling_exists():
    assert LISTED
    assert LISTED - set(kf.RULINGS) == set()


def test_every_ruling_on_a_later_card_is_listed():
    assert {slug for slug, ruling in kf.RULINGS.items() if ruling.later and "FAQ" in ruling.source} - LISTED == set()


@pytest.mark.parametrize("rule", [rule for rule in ERRATA if rule.id not in GENERAL], ids=lambda rule: rule.id)
def test_an_erratum_is_on_the_page_of_each_card_that_it_corrects(rule):
    cards = rule.corrects or [rule.id.removeprefix("errata.")]
    assert [card for card in cards if rule.id not in errata_on_page(card)] == []


@pytest.mark.parametrize(
    ("card", "is_corrected"),
    [("Troll", True), ("Duskrunner", True), ("Symon", True), ("Garcia's Blaster", True), ("Punch", False)],
)
def test_the_renamed_lead_ins_are_on_the_page_of_a_card_that_has_or_grants_one(card, is_corrected):
    rules = [each["id"] for each in CardWidget(card).describe()["page"]["rules"]]
    assert ("errata.after-fight-reap" in rules) == is_corrected
    assert "errata.after-fight-reap" not in errata_on_page(card)


@pytest.mark.skipif(not SHARED.is_dir(), reason="the shared material is not beside this checkout")
def test_all_the_shared_errata_are_rules():
    shared = re.findall(r"^- `(errata\.\S+)`", (SHARED / "rules/rules.md").read_text("utf-8"), re.MULTILINE)
    assert shared
    assert set(shared) - {rule.id for rule in ERRATA} == set()


@pytest.mark.skipif(not SHARED.is_dir(), reason="the shared material is not beside this checkout")
def test_every_card_that_no_longer_says_sacrifice_has_an_erratum_on_its_page():
    cards = json.loads((SHARED / "cards/cards.json").read_text("utf-8"))
    reworded = [
        x["id"] for x in cards if "acrifice" in x["text"] and "acrifice" not in (x.get("latest_text") or x["text"])
    ]
    assert reworded
    assert [card for card in reworded if not set(errata_on_page(card)).difference(GENERAL)] == []
