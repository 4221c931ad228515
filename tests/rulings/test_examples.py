"""Every rule of play can be played on a board, and the engine bears out every example."""

from dataclasses import replace

import pytest

import kf_widgets as kf
from kf_widgets.examples import UNPLAYABLE, has_example
from kf_widgets.examples.choosing import shown_for
from kf_widgets.examples.themes import EXAMPLES
from kf_widgets.scripts.facts.cards import damage_on
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, section
from kf_widgets.widgets.destinations import destination
from kf_widgets.widgets.rules.ruling_board import RulingBoard


def said(board, tone):
    return "\n".join(each["text"] for each in board.guide["paragraphs"] if each.get("tone") == tone)


def buttons(board):
    return [button["id"] for button in board.guide["buttons"]]


@pytest.mark.parametrize("rule", EXAMPLES)
def test_the_engine_bears_out_an_example(rule):
    stops = EXAMPLES[rule].case.stops()
    assert len(stops) > 1, "there is nothing to play"
    assert stops[-1].claims, "the last move shows nothing"
    assert stops[-1].game.choice is None
    assert [claim.claim(stop.story) for stop in stops for claim in stop.claims if not claim.holds(stop.story)] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_goes_into_words(language):
    kf.set_language(language)
    assert [rule for rule, example in EXAMPLES.items() if "—\n" in repr(example) or "{" in repr(example)] == []


def test_every_rule_has_something_to_play_but_the_terms_and_those_listed():
    without = {rule for rule in kf.RULES if shown_for(rule) is None}
    assert without == {*UNPLAYABLE, *(rule.id for rule in kf.RULES.values() if rule.is_term)}
    assert {rule for rule in kf.RULES if not has_example(rule)} == without
    assert not has_example("no.such-rule")


def test_each_example_is_of_a_rule_and_has_its_words():
    assert EXAMPLES.keys() <= kf.RULES.keys()
    assert {key.removeprefix("examples.") for key in section("examples", FALLBACK)} == EXAMPLES.keys()


def test_an_example_is_stepped_through_on_its_rules_page():
    board = destination("rule/fight.target-state").example
    assert buttons(board) == ["show", "lab"]
    board.press("show")
    assert said(board, "success") == "Troll has 5 damage."
    board.press("next")
    assert (board.game.find("Krump").damage, buttons(board)) == (5, ["again", "back", "lab"])
    board.press("again")
    assert (board.game.find("Krump").damage, said(board, "success")) == (0, "")


def test_an_example_played_by_hand_shows_its_statements():
    board = RulingBoard(EXAMPLES["fight.simultaneous"])
    board.game.fight("Krump", "Dodger")
    assert "Krump has 5 damage." in said(board, "success")


def test_a_false_statement_is_shown_as_false():
    example = EXAMPLES["fight.simultaneous"]
    case = replace(example.case, script=[example.case.script[0], damage_on("Krump").equals(0)])
    board = RulingBoard(replace(example, case=case))
    board.press("show")
    assert (said(board, "success"), "Krump has 0 damage." in said(board, "mistake")) == ("", True)


def test_an_example_opens_in_the_lab_with_its_moves_ahead():
    lab = destination("lab/example/fight.simultaneous")
    lab.game.redo()
    assert lab.game.find("Krump").damage == 5
    with pytest.raises(kf.KeyForgeError):
        destination("lab/example/chain.bidding")


@pytest.mark.parametrize("rule", ["prophecy.fulfill", "keyword.entrench", "setup.archon-power", "gigantic.playing"])
def test_a_later_rule_is_stated_and_shown_on_its_board_though_it_has_a_lesson(rule):
    board = destination(f"example/{rule}")
    assert (board.guide["paragraphs"][0]["text"], buttons(board)) == (kf.RULES[rule].text, ["show", "lab"])
    assert destination(f"lab/example/{rule}").game.position() == board.game.position()
