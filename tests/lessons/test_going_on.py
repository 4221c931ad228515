"""Where the home page's buttons lead."""

import json
import os

import pytest

import kf_widgets as kf
from kf_widgets.lessons.bookmark import bookmark
from kf_widgets.lessons.course.outline import SHORT_TRACK, START, chapter_named
from kf_widgets.lessons.going_on import has_begun, note_place, ways_on
from kf_widgets.lessons.progress import progress
from kf_widgets.matches.saved import SavedMatches

FIGHTING, ESSENTIALS = chapter_named("07-fighting"), SHORT_TRACK[1]


def ways():
    return [(way.chapter.name, *way.query.values()) for way in ways_on()]


def finish(*lessons):
    for lesson in lessons:
        progress().finish(lesson)


def an_hour_ago():
    bookmark().change(lambda old: old._replace(time=old.time - 3600))


def test_a_new_learner_has_one_way_and_choosing_a_language_is_no_beginning():
    bookmark().change(lambda old: old._replace(language="pl"))
    assert not has_begun()
    assert ways() == [("01-start", "first-turn/three-keys")]


def test_the_lesson_that_was_open_comes_first_and_the_tracks_next_lesson_second():
    note_place(FIGHTING, "armor/two-hits")
    assert has_begun()
    assert ways() == [("07-fighting", "armor/two-hits"), ("02-setup", "setup/lay-the-table")]


def test_a_lesson_that_was_finished_leads_to_the_next_but_one_that_is_being_repeated_stays():
    note_place(FIGHTING, "armor/two-hits")
    finish("armor/two-hits")
    assert ways()[0] == ("07-fighting", "armor/wear-it-down")
    note_place(FIGHTING, "armor/two-hits")
    assert ways()[0] == ("07-fighting", "armor/two-hits")


def test_the_first_chapter_ends_at_the_choice_of_a_track():
    finish(*START.lesson_ids)
    note_place(START, "")
    assert ways()[0] == ("01-start", "end")


def test_the_short_track_leads_to_the_first_game_the_kitchen_table_and_then_the_puzzles():
    finish(*START.lesson_ids, *ESSENTIALS.lesson_ids)
    note_place(ESSENTIALS, "")
    assert ways() == [("14-first-game", "first-game/guided")]
    finish("first-game/guided")
    assert ways() == [("14-first-game", "first-game/second")]
    finish("first-game/second")
    assert ways() == [("18-kitchen-table", "kitchen/kit")]
    finish(*SHORT_TRACK[-1].lesson_ids)
    assert ways() == [("15-puzzles", "puzzles/quiet-house")]


def test_a_look_at_the_puzzles_does_not_change_the_track():
    note_place(ESSENTIALS, "house/choose")
    note_place(chapter_named("15-puzzles"), "puzzles/knock-twice")
    assert ways() == [("15-puzzles", "puzzles/knock-twice"), ("short-track", "house/choose")]


def test_without_a_bookmark_the_finished_lessons_tell_the_track():
    finish(*START.lesson_ids, "house/choose")
    assert ways() == [("short-track", "play/four-types")]


def test_the_first_game_in_progress_comes_first_and_says_how_it_stands():
    finish(*START.lesson_ids)
    note_place(START, "")
    an_hour_ago()
    kf.exercise("first-game/guided").press("deal")
    assert ways()[0] == ("14-first-game", "first-game/guided")
    assert ways_on()[0].detail.endswith("keys 0–0")


def test_a_game_or_a_lesson_comes_first_by_which_is_later(home):
    kf.play(kf.random_deck(1), kf.random_deck(2), "person", seed=1).game.choose("Keep this hand")
    (saved,), _ = SavedMatches().listed()
    note_place(FIGHTING, "fight/wounded")
    an_hour_ago()
    assert ways()[:2] == [("17-full-game", saved.id), ("07-fighting", "fight/wounded")]
    os.utime(home / saved.name, (1e9, 1e9))
    assert ways()[:2] == [("07-fighting", "fight/wounded"), ("17-full-game", saved.id)]


@pytest.mark.parametrize("change", [{"chapter": "99-later"}, {"track": "later"}, {"lesson": []}, {"version": 2}])
def test_a_bookmark_that_cannot_be_used_still_leaves_a_way_on(home, change):
    note_place(START, "first-turn/three-keys")
    path = home / ".kf-widgets/bookmark.json"
    path.write_text(json.dumps(json.loads(path.read_bytes()) | change))
    assert ways() == [("01-start", "first-turn/three-keys")]
