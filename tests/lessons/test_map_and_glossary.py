import pytest
from ipywidgets.widgets.widget import _instances

import kf_widgets as kf
from kf_widgets.examples.choosing import SHOWN_ELSEWHERE
from kf_widgets.examples.themes import EXAMPLES
from kf_widgets.lessons.course.outline import CHAPTERS, START
from kf_widgets.lessons.examples import example_of, later_example_of
from kf_widgets.lessons.progress import CourseProgress, progress
from kf_widgets.storage.folder import FolderStore
from tests.lessons.lessons import finish
from tests.widgets.page import Page


def tiles(page):
    return {tile["id"]: tile for part in page.parts["parts"] for tile in part["tiles"]}


def test_the_map_follows_this_notebooks_lessons_and_points_at_the_first_unfinished_chapter():
    page = Page(kf.course_map())
    assert page.parts["next"]["label"] == "Begin: Start here"
    for lesson_id in START.lesson_ids:
        finish(kf.exercise(lesson_id).session)
    assert all(lesson["done"] for lesson in tiles(page)["01-start"]["lessons"])
    assert page.parts["next"]["label"] == "Continue: Setting up"
    assert [name for name, tile in tiles(page).items() if tile["next"]] == ["02-setup"]


def test_the_map_learns_of_another_notebooks_progress_when_it_comes_into_view(home):
    page = Page(kf.course_map())
    CourseProgress(FolderStore(home)).miss("keyword.taunt", "taunt/around-the-guard")
    page.widget._on_message(None, {"do": "refresh"}, None)
    assert page.parts["review"]["label"] == "Review: 1 rule to go over"


def test_the_map_of_a_finished_course_is_full():
    for lesson_id in (each for chapter in CHAPTERS for each in chapter.lesson_ids):
        progress().finish(lesson_id)
    parts = Page(kf.course_map()).parts
    assert (parts["next"], parts["total"]["share"]) == (None, 1)


def test_the_maps_links_lead_from_any_notebook_to_the_course_in_the_current_language(home, monkeypatch):
    monkeypatch.chdir(home)
    assert Page(kf.course_map()).parts["next"]["href"] is None
    for language in ("en", "pl"):
        (home / "tutorials" / language).mkdir(parents=True)
        (home / "tutorials" / language / START.notebook).touch()
    assert Page(kf.course_map()).parts["next"]["href"] == "tutorials/en/01-start.ipynb"
    monkeypatch.chdir(home / "tutorials/en")
    page = Page(kf.course_map())
    assert page.parts["next"]["href"] == "./01-start.ipynb"
    kf.set_language("pl")
    assert page.parts["next"]["href"] == "../pl/01-start.ipynb"


@pytest.mark.parametrize("word", ["taunt", "prowokacja"])
def test_a_rule_displays_with_its_rulebook_and_a_playable_example(word):
    shown = kf.rule(word)._repr_mimebundle_()
    assert shown["text/plain"].startswith("Taunt (keyword.taunt, KeyForge Master Rulebook 18.4)\nThe neighbors of")
    page = _instances[shown["application/vnd.jupyter.widget-view+json"]["model_id"]]
    assert "keyword.taunt-detail" in [each["id"] for each in Page(page.children[0]).parts["rule"]["see"]]
    assert page.example.session.lesson.rules[0] == "keyword.taunt"
    finish(page.example.session)
    assert page.example.finished


def test_an_inferred_rule_says_so_and_one_without_an_example_stands_alone():
    rule = next(rule for rule in kf.RULES.values() if rule.inferred)
    assert f"18.4, inferred)\n{rule.text}" in rule._repr_mimebundle_()["text/plain"]
    rule = kf.RULES["chain.bidding"]
    assert rule._repr_mimebundle_()["text/plain"].endswith(f")\n{rule.text}")


def test_the_glossary_lists_every_rule_and_changes_its_example_with_the_rule():
    glossary = kf.glossary()
    page = Page(glossary.children[0])
    assert {entry["id"] for entry in page.parts["entries"]} == set(kf.RULES)
    for rule in kf.RULES:
        glossary.select(rule)
        assert page.parts["rule"]["id"] == rule
        if lesson := later_example_of(rule):
            assert glossary.example.session.lesson is lesson
        elif rule in EXAMPLES:
            assert glossary.example.ruling is EXAMPLES[rule]
        elif rule in SHOWN_ELSEWHERE:
            board = glossary.example
            assert (board.ruling.slug if hasattr(board, "ruling") else board.session.lesson.id) == SHOWN_ELSEWHERE[rule]
        elif hasattr(glossary.example, "ruling"):
            assert rule in glossary.example.ruling.rules
            assert rule.startswith("ruling.") or example_of(rule) is None
        else:
            assert (glossary.example and glossary.example.session.lesson) == example_of(rule)


def test_a_closed_glossary_leaves_no_widget_behind_and_can_be_displayed_again():
    kf.turn_summary()
    before = set(_instances)
    glossary = kf.glossary()
    glossary.close()
    assert set(_instances) == before
    assert glossary._repr_mimebundle_()["text/plain"].startswith("All the rules")
