"""The chapters on the later sets: what they cover, a deck's path, and that they leave the beginner's course alone."""

import subprocess
import sys

import pytest

import kf_widgets as kf
from kf_widgets.examples.choosing import shown_for
from kf_widgets.game.card_rules import TERMS
from kf_widgets.game.table import KEYWORD_RULES
from kf_widgets.lessons.course.outline import LATER_CHAPTERS, LATER_LESSONS, START
from kf_widgets.lessons.deck_path import lessons_for
from kf_widgets.lessons.progress import progress
from kf_widgets.shell.describing import describe_chapter
from kf_widgets.shell.places import remember_place
from kf_widgets.teach import Exercise
from tests.lessons.lessons import finish

OLD_CARDS = ["Groke"] * 12 + ["Umbra"] * 12 + ["Knoxx"] * 11
ONE_CHAPTER = """
import sys
import kf_widgets as kf
from kf_widgets.lessons.course.outline import chapter_named
from kf_widgets.shell.describing import describe_chapter
kf.course_map().describe()
chapter = chapter_named("07-fighting")
assert describe_chapter(chapter, [("code", f'kf.exercise("{each}")') for each in chapter.lesson_ids])
kf.exercise("fight/pick-a-target")
print([name.split(".")[-1] for name, module in sys.modules.items() if "LESSONS" in getattr(module, "__dict__", ())])
"""
BEGINNER = """
import sys
import kf_widgets as kf
from kf_widgets.lessons.progress import progress

progress().finish("ward/a-free-fight")
kf.course_map().describe(), kf.review(), repr(kf.EXERCISES)
kf.exercise("fight/pick-a-target"), kf.exercise(next(each for each in kf.EXERCISES if each.startswith("first-game/")))
print([name for name in sys.modules if "course.later." in name or "worlds_collide" in name])
"""


def test_the_contents_give_each_lessons_main_rule_and_there_are_40_exercises():
    built = [lesson for chapter in LATER_CHAPTERS for lesson in chapter.lessons]
    assert [(each.id, each.rules[0]) for each in built] == [(each.id, each.rule) for each in LATER_LESSONS.values()]
    assert sum(isinstance(each, Exercise) for each in built) >= 40


def test_each_later_keyword_and_term_opens_a_lesson_that_is_about_it():
    later = [rule for rule in (*KEYWORD_RULES.values(), *TERMS) if kf.RULES[rule].later]
    assert len(later) > 12
    assert [shown_for(rule).rules[0] for rule in later] == later


def test_a_beginners_pages_build_none_of_them():
    run = subprocess.run([sys.executable, "-c", BEGINNER], capture_output=True, text=True, check=False)
    assert run.stdout.strip() == "[]", run.stderr


def test_the_map_and_a_chapters_page_build_only_the_lessons_that_they_show():
    run = subprocess.run([sys.executable, "-c", ONE_CHAPTER], capture_output=True, text=True, check=False)
    # The review's drills borrow the decks of one, and the map looks for saved games of another.
    assert run.stdout.strip() == "['setup', 'first_game', 'fighting']", run.stderr


def test_finishing_one_shows_in_its_own_part_of_the_map_and_nowhere_else():
    remember_place(START.name, START.lesson_ids[1])
    before = kf.course_map().describe()
    remember_place("28-the-tide", "tide/raise-it")
    finish(kf.exercise("tide/raise-it").session)
    after = kf.course_map().describe()
    assert [part for part in after if after[part] != before[part]] == ["later"]
    assert [tile["count"] for tile in after["later"]["tiles"] if tile["n"] == 28] == ["1 of 6 done"]


def test_a_chapters_page_counts_these_chapters_alone_and_leads_to_the_next():
    progress().finish("tide/raise-it")
    progress().finish(START.lesson_ids[0])
    first, last = (
        describe_chapter(chapter, [("code", f'kf.exercise("{each}")') for each in chapter.lesson_ids])
        for chapter in (LATER_CHAPTERS[0], LATER_CHAPTERS[-1])
    )
    assert first["kicker"] == "Chapter 25 of 32"
    assert (first["track"]["done_elsewhere"], first["track"]["total"]) == (1, len(LATER_LESSONS))
    assert [each["path"] for each in first["next"]] == ["tutorials/en/26-center-graft-counters.ipynb"]
    assert last["next"] == []


@pytest.mark.parametrize(
    ("card", "more", "rules"),
    [
        ("Knoxx", {}, []),
        (("Mack the Knife", "untamed"), {}, []),
        (("Imperium", "untamed"), {}, ["ward.protects", "ward.one-effect"]),
        ("Vineapple Tree", {"set": "WC"}, ["token.other-counters"]),
        (("Knoxx", "untamed", ["draw"]), {}, ["icon.kinds", "icon.enhance"]),
        (("Knoxx", "untamed", ["damage", "brobnar"]), {}, ["icon.kinds", "icon.damage", "icon.enhance", "icon.house"]),
        (("Mutant Cutpurse", "untamed"), {"set": "MM"}, ["icon.kinds", "icon.damage", "icon.enhance"]),
        (("Infurnace", "untamed"), {}, []),
        (("Master of the Grey", "untamed"), {"set": "WC"}, []),
        ("Wild Bounty", {"set": "MM"}, ["icon.kinds", "icon.enhance", "icon.changed"]),
        (("Orb of Wonder", "untamed"), {"set": "WC"}, ["house.from-deck"]),
        (("Pestergrove", "untamed"), {}, ["enrage.must-fight"]),
        ("Knoxx", {"set": "DT"}, ["tide.raise", "tide.high-and-low"]),
        ("youngest-bear-evil-twin", {"set": "WC"}, ["card.evil-twin"]),
        ("Knoxx", {"token": "Grunt"}, ["creature.token", "creature.token-leaves", "creature.token-hidden"]),
        (
            "Knoxx",
            {"prophecies": ["Overreach", "Go Forth and Conquer", "The Early Bird", "The Second Mouse"]},
            ["prophecy.activate", "prophecy.fulfill"],
        ),
        ("Knoxx", {"archon_power": "Tinkerer"}, ["setup.archon-power", "win.more-keys"]),
    ],
)
def test_a_decks_path_has_just_the_lessons_that_it_needs_in_the_courses_order(card, more, rules):
    path = lessons_for(kf.Deck([*OLD_CARDS, card], **more))
    assert list(dict.fromkeys(each.rule for each in path)) == rules
    assert path == [each for each in LATER_LESSONS.values() if each.rule in rules]
