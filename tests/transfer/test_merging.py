"""An import adds, and loses nothing on either side."""

import os
import random
import shutil
from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.cards.house_rules import DECLARED
from kf_widgets.decks.shelf import shelf
from kf_widgets.house_rules import declare
from kf_widgets.lessons.bookmark import Bookmark, bookmark
from kf_widgets.lessons.progress import progress
from kf_widgets.matches import saved
from kf_widgets.puzzles.collection import own_puzzles, shipped
from kf_widgets.puzzles.rated_try import begun_tries
from kf_widgets.transfer.export import export
from tests.support import random_game
from tests.transfer.devices import (
    NOTES,
    NOTHING_NEW,
    add,
    begin_match,
    edited,
    exported,
    files_in,
    go_on_with,
    matches,
    move,
    on,
    tables,
)

PUZZLES = list(shipped().items())[:4]


def test_an_import_says_all_that_was_new_and_a_second_changes_nothing(full, here):
    assert move(full, here) == (
        "Added: 5 finished lessons, answers on 1 rule in the review, results of 2 puzzles, 1 day with the daily "
        "puzzle solved, 2 decks, 2 saved games, 1 guided game, 1 lab table, moves in 1 unfinished puzzle, "
        "your place in the course and your choice of language."
    )
    before = files_in(here), files_in(full)
    assert [move(full, here), move(here, full)] == [NOTHING_NEW] * 2
    assert (files_in(here), files_in(full)) == before


def test_the_first_releases_guided_game_comes_back_as_no_second_one(here, there):
    shutil.copytree(Path(__file__).parents[1] / "released/1/home", there)
    assert "1 guided game" in move(there, here)
    assert move(here, there) == NOTHING_NEW


def lengths():
    return sorted(len(each.game["decisions"]) for each in matches())


def test_a_game_that_has_gone_further_takes_the_place_of_the_other(here, there):
    begin_match(decisions=6)
    move(here, there)
    with on(there):
        go_on_with(matches()[0], 3)
    assert move(here, there) == NOTHING_NEW
    assert move(there, here) == "Added: later moves in 1 saved game."
    assert lengths() == [9]


def test_a_game_that_has_parted_is_kept_both_ways_and_each_way_can_go_on(here, there):
    begin_match(decisions=6)
    move(here, there)
    go_on_with(matches()[0], 4, seed=1)
    with on(there):
        go_on_with(matches()[0], 5, seed=2)
    assert [move(there, here), move(here, there)] == ["Added: 1 saved game."] * 2
    with on(there):
        go_on_with(min(matches(), key=lambda each: len(each.trail())), 3)
    move(there, here)
    assert lengths() == [11, 13]


def test_a_further_game_whose_moves_do_not_replay_replaces_none(here, there):
    begin_match(decisions=6)
    spoilt = edited(exported(here), lambda parts: parts["games"][0]["file"]["game"]["decisions"].append({"move": 1}))
    further = edited(spoilt, lambda parts: parts["games"][0]["file"]["game"]["position"]["players"][0].update(keys=2))
    assert [add(further), add(further), lengths()] == ["Added: 1 saved game.", NOTHING_NEW, [6, 7]]


def test_a_table_that_is_open_cannot_overwrite_the_further_game(here, there):
    table = kf.play(kf.random_deck(1), kf.random_deck(2), "person", seed=1)
    table.game.choose("keep")
    move(here, there)
    with on(there):
        go_on_with(matches()[0], 8)
    move(there, here)
    table.game.choose("keep")
    assert lengths() == [2, 9]


def test_games_keep_the_times_at_which_they_were_played(here, there):
    with on(there):
        begin_match(seed=1)
        os.utime(there / matches()[0].name, (1000, 1000))
    begin_match(seed=2)
    move(there, here)
    assert [each.time == 1000 for each in matches()] == [False, True]


def test_imported_games_neither_fall_to_the_limit_on_finished_ones_nor_push_others_out(here, there, monkeypatch):
    monkeypatch.setattr(saved, "MOST_FINISHED", 2)
    over = kf.Game.from_position(list(random_game(7))[-1].position())

    def finish(name):
        saved.Slot(saved.SavedMatches()).write(over, NOTES._replace(decks=(name, name)))

    finish("own")
    with on(there):
        finish("first")
        finish("second")
    move(there, here)
    finish("later")
    assert sorted(each.notes.decks[0] for each in matches()) == ["first", "later", "own", "second"]


def test_a_lab_table_goes_further_in_its_own_file_or_is_kept_both_ways(here, there):
    kf.Lab(kept=True).add("Troll")
    (first,) = tables()
    move(here, there)
    with on(there):
        kf.Lab(kept=True).move("reap", "Troll")
    assert move(there, here) == "Added: later moves on 1 lab table."
    assert [each.id for each in tables()] == [first.id]
    assert kf.Lab(kept=True).game.find("Troll").exhausted
    kf.Lab(kept=True).add("Urchin")
    with on(there):
        kf.Lab(kept=True).add("Krump")
    assert [move(there, here), move(here, there), move(there, here)] == [*["Added: 1 lab table."] * 2, NOTHING_NEW]
    assert {frozenset(each.cards) - {"troll"} for each in tables()} == {frozenset(["urchin"]), frozenset(["krump"])}


def test_a_deck_with_a_house_rule_card_survives_a_device_that_lacks_the_card(here, there, tmp_path):
    def thief():
        return declare("Gentleman Thief", house="Shadows", power=2)

    deck = kf.random_deck(1)
    shelf().add([deck := deck.swapped(deck.cards[0], thief())])
    data = exported(here)
    DECLARED.clear()
    with on(there):
        assert add(data).startswith("Added: 1 deck. 1 deck in the file can't be opened here")
    data = exported(there)
    thief()
    assert add(data) == NOTHING_NEW
    with on(tmp_path / "third"):
        assert (add(data), shelf().decks()) == ("Added: 1 deck.", [deck])


def test_two_puzzles_with_one_id_are_both_kept(here, there):
    for folder, (_, record) in zip((here, there), PUZZLES, strict=False):
        with on(folder):
            own_puzzles().replace({"mine": record})
    added = "Added: 1 puzzle of your own."
    assert [move(there, here), move(here, there), move(there, here)] == [added, added, NOTHING_NEW]
    assert own_puzzles().read() == {"mine": PUZZLES[0][1], "mine-2": PUZZLES[1][1]}


def test_a_try_goes_further_but_is_never_changed_or_reopened(here, there):
    reap, fight = ["reap", "troll"], ["fight", "troll"]
    begun_tries().replace({"further": [reap], "parted": [reap]})
    progress().try_puzzle("over", True, 900)
    with on(there):
        begun_tries().replace({"further": [reap, fight], "parted": [fight, reap], "over": [reap]})
    assert move(there, here).startswith("Added: moves in 1 unfinished puzzle. You began 1 puzzle differently")
    assert begun_tries().read() == {"further": [reap, fight], "parted": [reap]}


@pytest.mark.parametrize(
    ("chapter", "time", "kept"),
    [("01-start", 30.0, "07-fighting"), ("02-setup", 10.0, "07-fighting"), ("02-setup", 30.0, "02-setup")],
)
def test_the_later_place_is_kept_unless_it_is_where_a_new_device_opens(here, there, chapter, time, kept):
    bookmark().replace(Bookmark("en", "", chapter, time=time))
    with on(there):
        bookmark().replace(Bookmark("pl", "whole", "07-fighting", time=20.0))
    move(there, here)
    assert bookmark().read()[:3] == ("en", "whole", kept)


def do_something(dice):
    match dice.choice(["lesson", "deck", "puzzle", "match", "go on", "go on", "go on", "lab", "lab"]):
        case "lesson":
            progress().finish(dice.choice(list(kf.EXERCISES)))
        case "deck":
            shelf().add([kf.random_deck(dice.randrange(4))])
        case "puzzle":
            own_puzzles().replace({**own_puzzles().read(), **dict([dice.choice(PUZZLES)])})
        case "go on" if ours := sorted(matches(), key=lambda each: sorted(each.trail())):
            go_on_with(dice.choice(ours), dice.randint(1, 3), seed=dice.randrange(3))
        case "lab":
            kf.Lab(kept=True).add(dice.choice(["Troll", "Urchin", "Krump"]))
        case _:
            begin_match(dice.randrange(2), dice.randint(3, 6))


def belongings():
    """A game counts as each of its steps, so one that has gone further holds all of one that has not."""
    steps = [(each.id[:8], mark) for each in [*matches(), *tables()] for mark in each.trail()]
    return {*progress().read().finished, *shelf().decks(), *own_puzzles().read(), *steps}


@pytest.mark.parametrize("seed", range(3))
def test_any_moves_between_three_devices_unite_what_they_have_without_duplicates(seed, tmp_path):
    dice, folders = random.Random(seed), [tmp_path / name for name in "abc"]
    for _ in range(12):
        source, target = dice.sample(folders, 2)
        with on(source):
            do_something(dice)
            theirs, data = belongings(), export().data
        with on(target):
            do_something(dice)
            ours = belongings()
            told = add(data)
            assert belongings() == ours | theirs
            assert told != NOTHING_NEW or theirs <= ours
            before = files_in(target)
            assert (add(data), files_in(target)) == (NOTHING_NEW, before)
            for kept in (matches(), tables()):
                assert len({(each.id[:8], each.trail()) for each in kept}) == len(kept)
            assert len(set(shelf().decks())) == len(shelf().decks())
