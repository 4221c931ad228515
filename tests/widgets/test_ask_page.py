"""The Ask page, and the boards and labs that it leads to."""

import pytest

import kf_widgets as kf
from kf_widgets.asking.answers import Answer, Answers
from kf_widgets.lab.gathering import NamedCard
from kf_widgets.rulings import rulings_with, search_rulings
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.rules import RULES
from kf_widgets.widgets.ask.answer_parts import found_parts
from kf_widgets.widgets.ask.ask_page import AskPage, example_questions
from kf_widgets.widgets.base.address import QUERY_VARIABLE
from kf_widgets.widgets.board.board import Board
from kf_widgets.widgets.destinations import destination
from kf_widgets.widgets.lab.entrances import lab_name

RIGHT_FOR_THE_EXAMPLES = {
    "en": ["fight.target-state", "poison-stopped-by-armor", ("troll", "bad-penny"), "chain.purpose"],
    "pl": ["stun.next-use", "poison-stopped-by-armor", ("troll", "urchin"), "chain.purpose"],
}


def found(text):
    page = AskPage()
    page.search(text)
    return page.describe()["found"]


def lab_of(*cards):
    return lab_name([*map(NamedCard, cards)])


def first_of(kind, id):
    return found_parts(Answers("a question of five words", (Answer(kind, id),)))["first"]


def links(parts, kind):
    """Everything of one kind that the page offers."""
    answers = [each for each in (parts["first"], *parts["others"]) if each and each["kind"] == kind]
    return [*answers, *(parts["mentions"] or {}).get(f"{kind}s", ())]


def ids(things):
    return [each["id"] if isinstance(each, dict) else each.id for each in things]


@pytest.mark.parametrize("word", ["taunt", "Urchin", "armor", "archiwum", "Blood of Titans"])
def test_a_word_or_a_title_reaches_every_ruling_that_has_it_once(word):
    shown = ids(links(found(word), "ruling"))
    assert set(shown) >= {ruling.slug for ruling in search_rulings(word)} != set()
    assert len(shown) == len(set(shown))


def test_a_ruling_found_by_a_card_that_is_only_on_its_table_says_so():
    kf.set_language("pl")
    notes = {each["id"]: each.get("note") for each in links(found("Urchin"), "ruling")}
    assert {notes[each.slug] for each in rulings_with("urchin")["appears"]} == {"W przykładzie: Urwis."}


def test_a_card_without_rulings_is_still_offered():
    assert ids(links(found("amber conduction"), "card")) == ["aember-conduction-unit"]


def test_a_whole_question_leads_to_its_rule():
    assert "keyword.taunt" in ids(links(found("does taunt protect its neighbours"), "rule"))


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_example_gets_its_right_answer(language):
    kf.set_language(language)
    firsts = [answers.fighters or answers[0].id for answers in map(kf.ask, example_questions())]
    assert firsts == RIGHT_FOR_THE_EXAMPLES[language]


def test_a_cells_question_that_is_too_long_is_not_answered_in_part():
    answers = kf.ask("does taunt protect " * 20)
    parts = AskPage(answers).describe()["found"]
    assert (parts["declined"], parts["note"]) == (True, answers.note)


def test_it_says_when_it_has_no_answer_and_nothing_while_the_box_is_empty():
    parts = found("qqq")
    assert (parts["declined"], parts["note"], parts["first"], parts["others"]) == (True, kf.ask("qqq").note, None, [])
    assert found("") is found(" ? ") is None


@pytest.mark.parametrize(("kind", "id"), [("rule", "keyword.taunt"), ("ruling", "two-sir-marrows"), ("card", "troll")])
def test_the_first_answer_opens_as_a_board(kind, id):
    opened = destination(first_of(kind, id)["play"])
    assert isinstance(opened.board if kind == "ruling" else opened, Board)


def test_no_board_is_promised_for_a_rule_that_none_can_show():
    assert first_of("rule", "deck.thirty-six")["play"] is None


def test_the_first_answer_says_what_it_rests_on():
    inferred = next(rule for rule in RULES.values() if rule.inferred)
    assert "inferred" in first_of("rule", inferred.id)["caveats"][0]
    assert first_of("rule", "keyword.taunt")["caveats"] == []
    assert RULES["errata.bear-flute"].text in first_of("card", "bear-flute")["caveats"][0]
    ruling = next(each for each in kf.RULINGS.values() if each.caveats)
    assert first_of("ruling", ruling.slug)["caveats"] == [*ruling.caveats.values()]


def test_the_answers_follow_the_language():
    page = AskPage(kf.ask("taunt"))
    assert page.describe()["found"]["first"]["title"] == "Taunt"
    kf.set_language("pl")
    assert page.describe()["found"]["first"]["title"] == "Prowokacja"


def test_a_cells_question_fills_the_box_whatever_the_address_asks(monkeypatch):
    monkeypatch.setenv(QUERY_VARIABLE, "ask=elusive")
    answers = kf.ask("taunt")
    parts = AskPage(answers).describe()
    assert (parts["searched"], "address" in parts) == ("taunt", False)
    assert AskPage(kf.ask()).describe()["address"] == {"ask": "elusive"}
    assert answers._repr_mimebundle_()[0]["text/plain"].startswith(repr(answers)[:100])
    assert repr(AskPage()) == repr(kf.RULINGS)


def test_the_lab_has_each_named_card_where_it_can_be_used():
    game = destination(lab_of("troll", "cannon", "poke", "blood-of-titans")).game
    you = game.players[0]
    assert (ids(you.battleline), ids(you.artifacts), ids(you.hand)) == (
        ["troll"],
        ["cannon"],
        ["poke", "blood-of-titans"],
    )
    assert not game.why_not("play", "poke")


def test_an_upgrade_in_the_lab_has_a_creature_to_go_on():
    assert not destination(lab_of("blood-of-titans", "anger")).game.why_not("play", "blood-of-titans")


def test_the_lab_takes_cards_of_more_houses_than_a_deck_has():
    cards = ["troll", "urchin", "sequis", "dust-imp", "zorg"]
    assert ids(destination(lab_of(*cards)).game.players[0].battleline) == cards


@pytest.mark.parametrize("fighters", [("troll", "urchin"), ("troll", "troll")])
def test_the_lab_has_the_fighters_on_opposite_sides(fighters):
    game = destination(f"lab/fight/{','.join(fighters)},anger").game
    assert [ids(player.battleline) for player in game.players] == [[each] for each in fighters]
    assert ids(game.players[0].hand) == ["anger"]


@pytest.mark.parametrize(
    "name",
    [
        "fight/troll",
        "fight/troll,anger",
        "fight/a,b,c",
        "lab/fight/troll",
        "lab/cards/",
        "lab/cards/qqq",
        "example/q",
        "fight/troll:damage=x,krump",
        "fight/troll:damage=9,krump",
        "fight/troll:anger,krump",
        "lab/cards/troll/krump/zorg",
        "lab/cards//",
    ],
)
def test_a_wrong_link_gets_a_sentence(name):
    with pytest.raises(KeyForgeError):
        destination(name)


def test_a_fight_is_played_on_its_board_each_way_round():
    board = destination("fight/krump,sequis")
    board.press("fight")
    assert board.guide["paragraphs"][0]["text"].startswith("**Sequis is destroyed, and Krump survives.**")
    assert not board.game.players[1].battleline
    board.press("lab")
    assert ids(board.visited.game.players[1].discard) == ["sequis"]
    board.press("swap")
    assert (board.guide["title"], ids(board.game.players[0].battleline)) == ("Sequis attacks Krump", ["sequis"])
    board.move("reap", "Sequis")
    assert board.guide["paragraphs"] == []
    board.press("again")
    board.press("lab")
    assert ids(board.visited.game.players[1].battleline) == ["krump"]
