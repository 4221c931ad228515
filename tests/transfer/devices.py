"""Devices to move things between, and things to move."""

import json
import random
from contextlib import contextmanager
from functools import cache

import kf_widgets as kf
from kf_widgets.lab.kept_tables import KeptTables
from kf_widgets.matches.saved import Notes, SavedMatches, Slot
from kf_widgets.storage.folder import FolderStore, storing_in
from kf_widgets.transfer.export import export
from kf_widgets.transfer.importing import add_everything
from tests.support import decide

NOTES = Notes("beginner", ("Mine", "Theirs"), seed=1, coach=False)
NOTHING_NEW = "Nothing in this file is new here, so nothing has been added."


@contextmanager
def on(folder):
    with storing_in(FolderStore(folder)):
        yield


def exported(folder):
    with on(folder):
        return export().data


def add(data):
    return " ".join(add_everything(data, "mine.json").lines)


def move(source, target):
    data = exported(source)
    with on(target):
        return add(data)


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.suffix != ".lock")
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in files}


def edited(data, edit):
    fields = json.loads(data)
    edit(fields["parts"])
    return json.dumps(fields).encode()


@cache
def dealt(seed):
    return kf.Game(kf.random_deck(1), kf.random_deck(2), seed=seed)


def played_on(game, decisions, seed=0):
    game, dice = game.fork(), random.Random(seed)
    for _ in range(decisions):
        decide(game, dice)
    return game


def begin_match(seed=0, decisions=6):
    Slot(SavedMatches()).write(played_on(dealt(seed), decisions), NOTES)


def go_on_with(saved, decisions, seed=0):
    moment, notes, slot, losses = SavedMatches().resume(saved)
    assert losses == []
    return slot.write(played_on(kf.Game.at(moment, dealt(0).seating), decisions, seed), notes)


def matches():
    return SavedMatches().listed()[0]


def tables():
    return list(KeptTables().newest_first())
