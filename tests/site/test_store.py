"""Tabs that each have a mirror of one database. `Database` and `Tab` do what pages/saving*.js do in a browser."""

import json
import random

import pytest

import kf_widgets as kf
from kf_widgets.decks.shelf import shelf
from kf_widgets.lessons.progress import progress
from kf_widgets.matches.coach import Coach
from kf_widgets.matches.saved import SavedMatches
from kf_widgets.site.kernel.store import BrowserStore
from kf_widgets.storage.folder import storing_in
from tests.widgets.page import Page
from tests.widgets.test_lab_keeping import on_the_table, other_tables


class Database:
    def __init__(self):
        self.delete()

    def delete(self):
        self.id, self.files = object(), {}

    def apply(self, writes):
        self.files = {name: file for name, file in (self.files | json.loads(writes)).items() if file}


class Tab:
    def __init__(self, database):
        self.store, self._database = BrowserStore(), database
        self._id, self._seen = None, {}
        self.catch_up()

    def do(self, work):
        """Without a look at the database, as in the middle of a request."""
        with storing_in(self.store):
            return work()

    def catch_up(self):
        anew, files = self._id is not self._database.id, self._database.files
        changed = {name: file for name, file in files.items() if anew or self._seen.get(name) != file}
        self.do(lambda: self.store.take_in(json.dumps({"anew": anew, "names": [*files], "changed": changed})))
        self._id, self._seen = self._database.id, files

    def save(self):
        self.catch_up()
        self._database.apply(self.store.unsaved())
        self.store.mark_saved()
        self._seen = self._database.files

    def finish(self, lesson):
        self.do(lambda: progress().finish(lesson))


@pytest.fixture
def database():
    return Database()


def finished(database):
    return Tab(database).do(lambda: progress().read().finished)


def saved_games(database):
    return Tab(database).do(lambda: SavedMatches().listed()[0])


def test_any_bytes_a_rename_a_date_and_a_removal_reach_the_next_tab(database):
    tab, data = Tab(database), bytes(range(256)) + "żółć".encode()
    for name in ("a/one", "a/two"):
        tab.store.write(name, data)
    tab.save()
    tab.store.rename("a/one", "a/three")
    tab.store.backdate("a/three", 7)
    tab.store.remove("a/two")
    assert tab.store.list("a") == {"a/three": 7}
    tab.save()
    store = Tab(database).store
    assert (store.list("a"), store.read("a/three", 999), store.read("a/one", 9)) == ({"a/three": 7}, data, None)


@pytest.mark.parametrize("seed", range(5))
def test_no_order_of_changes_and_saves_in_three_tabs_loses_a_lesson(database, seed):
    chance, tabs = random.Random(seed), [Tab(database) for _ in range(3)]
    lessons = [f"lesson/{number}" for number in range(30)]
    for lesson in lessons:
        chance.choice(tabs).finish(lesson)
        chance.choice([Tab.save, Tab.catch_up])(chance.choice(tabs))
    for tab in tabs:
        tab.save()
    assert finished(database) == set(lessons)


def test_a_deck_removed_in_one_tab_stays_away_when_another_adds_one(database):
    old, new = kf.random_deck(seed=1), kf.random_deck(seed=2)
    first = Tab(database)
    first.do(lambda: shelf().add([old]))
    first.save()
    second = Tab(database)
    first.do(lambda: shelf().remove(old))
    second.do(lambda: shelf().add([new]))
    first.save()
    second.save()
    assert Tab(database).do(lambda: shelf().decks()) == [new]


def test_setting_a_damaged_file_aside_spares_the_good_one_that_another_tab_has_since_written(database):
    database.files = {"progress.json": {"text": "{", "written": 1}}
    first, second = Tab(database), Tab(database)
    first.finish("a")
    second.do(lambda: progress().read())
    first.save()
    second.save()
    assert (finished(database), database.files["progress.damaged.json"]["text"]) == ({"a"}, "{")


@pytest.mark.parametrize("order", [1, -1])
def test_a_deleted_database_gets_the_latest_that_any_open_tab_has(database, order):
    stale, fresh = Tab(database), Tab(database)
    stale.finish("a")
    stale.save()
    fresh.finish("b")
    fresh.save()
    database.delete()
    stale.catch_up()
    fresh.finish("c")
    for tab in [stale, fresh][::order]:
        tab.save()
    assert finished(database) == {"a", "b", "c"}


def decide(table):
    table.match.press("hint")
    table.match.press("do_it")


def dealt(tab):
    table = tab.do(lambda: kf.play(opponent="person", seed=1))
    tab.do(table.start)
    table.match.press("ready")
    table.match.save(even_unchanged=True)
    tab.save()
    return table


@pytest.mark.parametrize("order", [1, -1])
def test_a_game_played_on_in_two_tabs_at_once_becomes_two(database, order):
    first = Tab(database)
    table = dealt(first)
    second = Tab(database)
    other = second.do(kf.play)
    second.do(lambda: other.resume(other.saved[0]))
    other.match.press("ready")
    second.do(lambda: decide(other))
    first.do(lambda: decide(table))
    for tab in [first, second][::order]:
        tab.save()
    assert sorted(each.id for each in saved_games(database)) == sorted([table.match.slot.id, other.match.slot.id])
    assert table.match.slot.id != other.match.slot.id


def test_the_coach_looks_at_a_move_only_after_it_is_saved(database, monkeypatch):
    tab, checks = Tab(database), []
    table = dealt(tab)
    monkeypatch.setattr(Coach, "check_move", lambda _: checks.append(tab.store.unsaved()))
    tab.do(lambda: decide(table))
    assert (checks, tab.store.unsaved() == "{}") == ([], False)
    tab.save()
    assert tab.store.go_on()
    assert set(checks) == {"{}"}
    assert not tab.store.go_on()


def two_labs(database):
    first = Tab(database)
    lab = first.do(lambda: kf.Lab(kept=True))
    lab.add("Troll")
    first.save()
    second = Tab(database)
    return first, lab, second, second.do(lambda: kf.Lab(kept=True))


def test_a_table_changed_in_two_tabs_at_once_becomes_two_and_the_later_tab_says_so(database):
    first, lab, second, other = two_labs(database)
    lab.add("Krump")
    other.add("Groke")
    other.add("Bumpsy")
    first.save()
    second.save()
    assert ("two tables" in other.message, lab.message) == (True, None)
    assert Page(other).parts["address"] != Page(lab).parts["address"]
    other.add("Umbra")
    second.save()
    again = Tab(database).do(lambda: kf.Lab(kept=True))
    assert (on_the_table(again), [*other_tables(again)]) == (on_the_table(other), ["Troll, Krump"])


def test_a_write_that_was_confirmed_too_late_is_not_taken_for_another_tabs(database):
    first, lab, _, _ = two_labs(database)
    lab.add("Krump")
    database.apply(first.store.unsaved())
    first.save()
    assert (len(database.files), lab.message) == (1, None)
