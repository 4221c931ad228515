"""The tours of the kitchen table can be finished, explain all that they draw, and agree with the engine."""

import pytest

import kf_widgets as kf
from kf_widgets.engine import stats
from kf_widgets.engine.rules import damage
from kf_widgets.lessons.course.outline import KITCHEN_TABLE
from kf_widgets.lessons.kitchen.drawings import Piles, PrintedCard
from kf_widgets.lessons.kitchen.symbols import with_symbols
from kf_widgets.lessons.kitchen.tour import Tally
from kf_widgets.lessons.progress import progress
from kf_widgets.text.catalogue import LANGUAGES, section
from kf_widgets.text.language import say
from tests.widgets.page import Page

TOURS = KITCHEN_TABLE.lessons
ERRANDS = [errand for tour in TOURS for errand in tour.errands]
each_tour = pytest.mark.parametrize("tour", TOURS, ids=lambda tour: tour.id)
each_language = pytest.mark.parametrize("language", LANGUAGES)


class TourPage(Page):
    revision = None

    def __init__(self, lesson_id):
        super().__init__(kf.exercise(lesson_id))

    def select(self, *parts):
        for part in parts:
            self.click("select", part=part)

    def told(self, tone):
        return " ".join(each["text"] for each in self.parts["guide"]["paragraphs"] if each["tone"] == tone)


@each_language
@each_tour
def test_only_the_part_that_is_asked_for_leads_on_and_the_last_one_is_saved(tour, language):
    kf.set_language(language)
    page = TourPage(tour.id)
    text_form = repr(page.widget)
    for errand in tour.errands:
        page.click("press", id="next")
        assert errand.answer in page.parts["drawing"]["labels"]
        for part, label in page.parts["drawing"]["labels"].items():
            if part != errand.answer:
                page.select(part)
                assert page.told("task") == tour.asking(errand)
                told = errand.reply(part).text
                assert told.startswith(f"**{label}")
                is_count = isinstance(errand, Tally)
                assert page.told("hint") == (told if is_count else say("kitchen.keep_looking", text=told))
        assert tour.id not in progress().read().finished
        page.select(errand.answer)
        assert page.told("success")
    assert page.parts["lesson"] == {"done": True, "ending": "won"}
    assert kf.exercise(tour.id).done
    assert repr(page.widget) == text_form


@each_tour
def test_its_texts_are_all_there_and_all_used(tour):
    prefix = f"course.{tour.id}."
    texts = {key.removeprefix(prefix) for key in section("course", "en") if key.startswith(prefix)}
    assert texts == {"title", "success", *(errand.name for errand in tour.errands)}
    assert set(tour.rules) <= set(kf.RULES)


def test_every_part_that_has_words_is_drawn_and_cites_a_rule():
    drawings = [errand.drawing for errand in ERRANDS if not isinstance(errand.drawing, Piles)]
    drawn = {f"kitchen.{each.name}.{part}.text" for each in drawings for part in each.parts}
    assert drawn == {key for key in section("kitchen", "en") if key.endswith(".text")}
    assert {rule for each in drawings for rule in each.parts.values()} <= set(kf.RULES)


def test_a_card_stays_in_view_until_its_answer_has_been_read():
    page = TourPage("kitchen/other-cards")
    page.select("bonus", "title", "artifact")
    assert (page.parts["drawing"]["card"]["id"], page.parts["selected"]) == ("pound", "title")
    assert page.told("hint").startswith("**Title.**")
    page.click("press", id="next")
    assert (page.parts["drawing"]["card"]["id"], page.parts["selected"]) == ("gauntlet-of-command", None)


def test_once_more_starts_over_and_stays_done():
    page = TourPage("kitchen/identity-card")
    first = page.told("task")
    page.select("houses")
    page.click("press", id="again")
    page.select("own")
    assert page.parts["lesson"]["ending"] == "won"
    page.click("press", id="again")
    assert (page.told("task"), page.parts["lesson"]) == (first, {"done": True, "ending": None})


def test_a_turn_by_hand_changes_the_drawing_as_the_engine_changes_the_table():
    page, seen = TourPage("kitchen/a-turn"), []
    for errand in page.widget.session.lesson.errands:
        page.select(errand.answer)
        side = page.parts["drawing"]["sides"][0]
        seen.append((sum(side["keys"]), side["aember"], "exhausted" in side["battleline"][0]["tokens"], side["hand"]))
    assert seen[:3] == [(1, 5, False, 4), (1, 5, True, 4), (1, 6, True, 4)]
    assert seen[3:] == [(1, 6, False, 4), (1, 6, False, 6), (1, 6, False, 6)]
    assert "Check!" in page.told("success")


def test_the_engine_counts_as_the_rulebook_does():
    answers = {errand.name: errand.answer for errand in ERRANDS if isinstance(errand, Tally)}
    assert answers == {"mulligan": "6", "first_turn": "1", "armor": "2", "cost": "3", "capture": "3"}


@pytest.mark.parametrize(
    ("module", "name", "broken"), [(damage._Volley, "_absorb", lambda *_: 0), (stats, "KEY_COST", 7)]
)
def test_a_broken_rule_changes_what_nbval_compares(module, name, broken, monkeypatch):
    tour = kf.EXERCISES["kitchen/keep-count"]
    before = tour.text_form()
    monkeypatch.setattr(module, name, broken)
    assert tour.text_form() != before


@each_language
@pytest.mark.parametrize(
    ("title", "symbols"),
    [("Brammo", [("2", "damage")]), ("Groke", [("1", "aember")]), ("Charette", [("3", "aember")]), ("Knoxx", [])],
)
def test_an_amount_in_a_text_is_printed_with_its_symbol(title, symbols, language):
    kf.set_language(language)
    assert [(word.text, word.symbol) for word in with_symbols(kf.card(title).text) if word.symbol] == symbols
    assert {symbol for _, symbol in symbols} == {"aember", "damage"} & PrintedCard(title).parts.keys()


def test_setting_up_shows_the_identity_card_when_it_says_to_look_at_it():
    page = Page(kf.exercise("setup/lay-the-table"))
    assert "drawing" not in page.parts
    page.click("press", id="next")
    assert tuple(house["id"] for house in page.parts["drawing"]["houses"]) == page.widget.game.table().sides[0].houses
    page.click("press", id="next")
    assert "drawing" not in page.parts
