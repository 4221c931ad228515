"""Adding a counter takes one entry and its words."""

import pytest

import kf_widgets as kf
from kf_widgets.engine import vocabulary as v
from kf_widgets.engine.tokens import TOKENS, Token
from kf_widgets.text.catalogue import section
from tests.lessons.conftest import home
from tests.support import pass_turn, reloaded
from tests.widgets.page import Page

__all__ = ["home"]  # it closes the lab, which would outlive the counter

WORDS = {"name": "Rust counters", "kind": "rust", "counted": "{n} rust {n:counter|counters}"}


@pytest.fixture
def game(monkeypatch, redeclare):
    """Two rust counters have been put on an enemy Troll."""
    monkeypatch.setitem(TOKENS, "rust", Token("rust"))
    for key, text in WORDS.items():
        monkeypatch.setitem(section("tokens", "en"), f"tokens.rust.{key}", text)
    redeclare("mind-barb", play=v.put_counter("rust", v.one(v.CREATURES)))
    game = kf.scenario(opponent=["Troll"], hand=["Mind Barb", "Mind Barb", "Fear"])
    for _ in range(2):
        game.play("Mind Barb")
    return game


def test_it_is_placed_by_a_cards_verb_and_logged(game):
    assert str(game.find("Troll")) == "Troll (power 8, 2 rust counters)"
    assert len([line for line in game.log if "1 rust counter" in line.text and "Troll" in line.text]) == 2


def test_it_is_stored(game):
    assert game.position()["players"][1]["battleline"][0]["counters"] == {"rust": 2}
    for copy in (reloaded(game), kf.load(game.code(history=True)), eval(game.as_scenario(), {"kf": kf})):
        assert copy.find("Troll").count("rust") == 2


def test_it_is_described_for_the_board_and_offered_in_the_lab(game):
    lab = kf.Lab(game)
    lab.select("troll")
    page = Page(lab)
    assert page.card("troll")["tokens"] == {"rust": {"label": "Rust counters", "value": 2}}
    assert page.parts["lab/selected"]["tokens"]["rust"]["value"] == 2


def test_it_is_cleared_when_its_card_leaves_play(game):
    game.play("Fear")
    pass_turn(game, "brobnar")
    game.play("Troll")
    assert game.find("Troll").count("rust") == 0
