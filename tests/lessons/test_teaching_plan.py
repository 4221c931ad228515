"""The plan fills an hour, says what the engine does, and sends a learner to lessons that exist."""

import pytest

import kf_widgets as kf
from kf_widgets.engine.rules import damage
from kf_widgets.lessons.course.outline import chapter_named
from kf_widgets.lessons.kitchen.plan import BLOCKS, DEMONSTRATIONS, MISTAKES
from kf_widgets.scripts.story import play_out
from kf_widgets.teach import cards_drawn, destroyed, end_turn, happened
from kf_widgets.text.catalogue import LANGUAGES
from tests.notebooks.reading import TUTORIALS, links
from tests.widgets.page import Page


@pytest.mark.parametrize("language", LANGUAGES)
def test_its_blocks_follow_each_other_for_an_hour_and_each_has_something_to_say_and_do(language):
    kf.set_language(language)
    blocks = Page(kf.teaching_plan()).parts["blocks"]
    starts, ends = zip(*(map(int, block["time"].split("–")) for block in blocks), strict=True)
    assert (starts, ends[-1], len(blocks)) == ((0, *ends[:-1]), 60, len(BLOCKS))
    assert all(block["title"] and block["say"] and block["show"] for block in blocks)


def test_what_its_positions_say_in_words_is_what_the_engine_does():
    forge, fight, discard = DEMONSTRATIONS
    assert happened("check", who="you").holds(play_out(forge.start.moment, forge.script))
    assert destroyed("Redlock").holds(play_out(fight.start.moment, fight.script))
    assert cards_drawn().of(play_out(discard.start.moment, [end_turn()])) == 0


def test_a_broken_rule_changes_what_nbval_compares(monkeypatch):
    assert "Theirs takes 1 after armor" in repr(kf.teaching_plan())
    monkeypatch.setattr(damage._Volley, "_absorb", lambda *_: 0)
    assert "Theirs takes 3 after armor" in repr(kf.teaching_plan())


def test_each_mistake_leads_to_a_lesson_that_teaches_its_rule(monkeypatch):
    monkeypatch.chdir(TUTORIALS / "en")
    for mistake, rule in zip(Page(kf.teaching_plan()).parts["mistakes"], MISTAKES.values(), strict=True):
        lesson = kf.EXERCISES[mistake["link"]["query"]["lesson"]]
        assert rule in lesson.rules
        assert lesson in chapter_named(mistake["link"]["href"].removeprefix("./").removesuffix(".ipynb")).lessons


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_kitchen_table_the_glossary_and_the_home_page_lead_to_it(language, monkeypatch):
    for notebook in ("18-kitchen-table.ipynb", "glossary.ipynb"):
        assert "teaching-plan.ipynb" in links(TUTORIALS / language / notebook)
    kf.set_language(language)
    monkeypatch.chdir(TUTORIALS / language)
    assert Page(kf.course_map()).parts["plan"]["href"] == "./teaching-plan.ipynb"
