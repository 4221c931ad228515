"""An enlarged card explains the terms that its abilities use."""

import pytest

import kf_widgets as kf
from kf_widgets.widgets import Board
from tests.widgets.page import Page


def terms(page, card_id):
    return [each["rule"] for each in page.parts[f"face/{page.handle(card_id)}"]["terms"]]


@pytest.mark.parametrize(
    ("card_id", "rules"),
    [("charette", ["capture.take"]), ("grovekeeper", ["power.counter"]), ("umbra", ["aember.steal"]), ("groke", [])],
)
def test_a_card_comes_with_the_meaning_of_its_terms(card_id, rules):
    page = Page(Board(kf.scenario([card_id])))
    assert terms(page, card_id) == rules
    assert [page.parts[f"rule/{rule}"]["text"] for rule in rules] == [kf.rule(rule).text for rule in rules]


def test_a_blank_text_has_no_terms():
    game = kf.scenario(opponent=["Charette"], hand=["Shadow of Dis"])
    page = Page(Board(game))
    game.play("Shadow of Dis")
    assert terms(page, "charette") == []
