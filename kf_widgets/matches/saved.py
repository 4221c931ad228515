"""Matches kept in the user's folder. Each open table writes a file of its own, so none can overwrite another's."""

from __future__ import annotations

import hashlib
import posixpath
import time
import warnings
from collections.abc import Sequence
from itertools import count
from typing import Any, NamedTuple

from kf_widgets.bots import BOTS
from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Game
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.saving.files import MOST_BYTES
from kf_widgets.game.saving.record import HistoryLost, read_game, write_game
from kf_widgets.game.saving.trails import Trail, check_position, replays, trail_of_game
from kf_widgets.matches.seats import checked_opponent
from kf_widgets.storage.documents import Document
from kf_widgets.storage.folder import users_store
from kf_widgets.storage.formats import Fields, Format
from kf_widgets.storage.game_files import FILE_ID, SHARED_DIGITS, checked_id, new_id, unsaved_in, write_dated
from kf_widgets.storage.store import PRIVATE_FOLDER
from kf_widgets.text.errors import HouseRuleNeeded, KeyForgeError, UnknownName
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

MOST_FINISHED = 10
# The id of a match from another device ends so. `MOST_FINISHED` neither counts nor deletes such a one.
IMPORTED = "000"


class Notes(NamedTuple):
    """What a match is besides its moves. `seed` is the bots', and `explained` the rules that the coach has told."""

    opponent: str
    decks: tuple[str, str]
    seed: int
    coach: bool
    explained: tuple[str, ...] = ()
    games_played: int = 0
    """In a series, how many games were finished before this one."""
    own_bot: str = ""
    """The name of the user's own bot, if that is who plays. `opponent` is then the bot that can stand in for it."""


class SavedMatch(NamedTuple):
    """`game` stays JSON data until the match is resumed, so that a list of matches replays none."""

    notes: Notes
    turn: int
    keys: tuple[int, int]
    over: bool
    game: Any
    name: str = ""
    time: float = 0

    @property
    def id(self) -> str:
        return _id_of(self.name)

    def trail(self) -> Trail:
        return trail_of_game(Field(self.game, "game"), [self.notes.opponent, self.notes.own_bot])

    def is_whole(self) -> bool:
        return replays(lambda: read_game(Field(self.game, "game")))

    def arriving(self, id: str, time: float) -> SavedMatch:
        """Checked, as one from another device must be."""
        check_position(Field(self.game, "game"))
        self.trail()
        return self._replace(name=checked_id(id), time=time)


def _id_of(name: str) -> str:
    return posixpath.basename(name).removesuffix(".json")


def find_match(id: str, listed: Sequence[SavedMatch]) -> SavedMatch | None:
    """The one with this id, or else the latest to which that game has since moved."""
    moved = (each for each in listed if len(each.id) == len(id) and each.id[:SHARED_DIGITS] == id[:SHARED_DIGITS])
    return min(moved, key=lambda each: each.id != id, default=None)


def read_match(fields: Fields) -> SavedMatch:
    record = Field(fields, "")
    deck, other_deck = (shortened(each.value) for each in record["decks"])
    keys, other_keys = (each.number() for each in record["keys"])
    notes = Notes(
        opponent=checked_opponent(record["opponent"].value),
        decks=(deck, other_deck),
        seed=record["seed"].number(most=2**64),
        coach=record["coach"].flag(),
        explained=tuple(str(each.value) for each in record["explained"]),
        games_played=record["games_played"].number(),
        own_bot=shortened(fields.get("own_bot", "").strip()),
    )
    if notes.own_bot:
        record["opponent"].one_of(BOTS)
    return SavedMatch(notes, record["turn"].number(), (keys, other_keys), record["over"].flag(), fields["game"])


def write_match(saved: SavedMatch) -> Fields:
    notes = saved.notes._asdict()
    for optional in ("games_played", "own_bot"):
        if not notes[optional]:
            del notes[optional]
    return {**notes, "turn": saved.turn, "keys": saved.keys, "over": saved.over, "game": saved.game}


def _write_for_the_most_readers(saved: SavedMatch) -> Fields:
    """Version 2 only adds `own_bot`, so any other match is written as version 1."""
    return write_match(saved) | ({} if saved.notes.own_bot else {"version": 1})


FORMAT = Format(
    version=2,
    most_bytes=MOST_BYTES,
    read=read_match,
    write=_write_for_the_most_readers,
    words="play.saved",
    migrations={1: dict},
)


class Resumed(NamedTuple):
    moment: Moment
    notes: Notes
    slot: Slot
    losses: list[str]
    """What could not be restored, in words."""


class SavedMatches:
    """The matches in one of our folders. `also` names files elsewhere that belong with them."""

    def __init__(self, folder: str = "games", format: Format[Any] = FORMAT, also: Sequence[str] = ()) -> None:
        self._store, self.format, self._also = users_store(), format, also
        self._folder = f"{PRIVATE_FOLDER}/{folder}"
        self.unsaved: dict[str, SavedMatch] = unsaved_in(self._store, self._folder)

    def document(self, name: str) -> Document[SavedMatch | None]:
        return Document(self._store, name, self.format, None, lock=self._folder)

    def new_document(self, resumed: SavedMatch | None) -> Document[SavedMatch | None]:
        """A resumed game moves to a new file, with a related id."""
        id = new_id(self._related_id(resumed) if resumed else "")
        return self.document(f"{self._folder}/{id.removesuffix(IMPORTED).ljust(len(id), 'f')}.json")

    def _related_id(self, saved: SavedMatch) -> str:
        """A file from elsewhere has no id, so its game gives it one."""
        return hashlib.sha256(repr(saved.game).encode()).hexdigest()[:16] if saved.name in self._also else saved.id

    def listed(self, tidy: bool = True) -> tuple[list[SavedMatch], list[str]]:
        """The newest first. With `tidy`, a damaged file is set aside, and each that can't be used has a message."""
        try:
            times = self._times()
        except OSError as error:
            return [], [say("play.saved.unreadable", path=self._store.where(self._folder), cause=error.strerror)]
        matches, messages = [], []
        for name in sorted(times, key=times.__getitem__, reverse=True):
            document = self.document(name)
            if saved := document.read() if tidy else document.peek():
                matches.append(saved._replace(name=name, time=times[name]))
            messages += [trouble.text for trouble in document.take_troubles()]
        return matches, messages

    def where(self, saved: SavedMatch) -> str:
        return self._store.where(saved.name)

    def _times(self) -> dict[str, float]:
        own = self._store.list(self._folder)
        times = {name: time for name, time in own.items() if name.endswith(".json") and FILE_ID.fullmatch(_id_of(name))}
        for folder in map(posixpath.dirname, self._also):
            times |= {name: time for name, time in self._store.list(folder).items() if name in self._also}
        return times

    def resume(self, saved: SavedMatch) -> Resumed:
        """The game as its file has it now, or as it was listed if another table has since taken the file over.

        A game that can't be opened may need a later version's cards or rules, so its file is never set aside.
        """
        document = self.document(saved.name)
        saved = (document.peek() or saved)._replace(name=saved.name)
        try:
            with warnings.catch_warnings(record=True, action="always", category=HistoryLost) as caught:
                game = read_game(Field(saved.game, posixpath.basename(saved.name)))
        except HouseRuleNeeded as error:
            raise HouseRuleNeeded(say("house_rules.left_as_it_is", need=error, path=document.where)) from None
        except KeyForgeError as error:
            why = "unknown_name" if isinstance(error, UnknownName) else "cannot_open"
            raise KeyForgeError(say(f"play.saved.{why}", cause=error, path=document.where)) from None
        losses = [str(each.message) for each in caught if issubclass(each.category, HistoryLost)]
        return Resumed(game.moment, saved.notes, Slot(self, saved), losses)

    def forget(self, saved: SavedMatch) -> bool:
        """Delete it, unless another table has played on in it. False if that can't be done."""
        return self.document(saved.name).change(lambda now: None if now and now.game == saved.game else now)

    def by_id(self) -> tuple[dict[str, SavedMatch], list[str]]:
        matches, messages = self.listed()
        return {self._related_id(each): each for each in matches}, messages

    def take_in(self, theirs: SavedMatch, behind: Sequence[SavedMatch]) -> str | None:
        """It gets a new file, since an open table may write to any that is here. Gives None, or why it isn't saved."""
        names = (f"{self._folder}/{new_id(theirs.id)[: -len(IMPORTED)]}{IMPORTED}.json" for _ in count())
        document = next(each for each in map(self.document, names) if not each.peek())
        if not write_dated(self._store, document, theirs, theirs.time):
            return document.cause
        for old in behind:
            self.forget(old)
        return None


class Slot:
    """The file of one open table. A resumed game moves to it, unless its first table has played on meanwhile."""

    def __init__(self, matches: SavedMatches, resumed: SavedMatch | None = None) -> None:
        self._matches, self._resumed = matches, resumed
        self._document = matches.new_document(resumed)
        # Of the file that holds the game, once there is one.
        self.id = resumed.id if resumed else None
        # Whether the latest write found that another table had gone on with this game.
        self.has_parted = False

    def write(self, game: Game, notes: Notes) -> bool:
        """Says whether it is saved."""
        state = game.moment.state
        keys, over = (state.sides[0].keys, state.sides[1].keys), state.winner is not None
        untouched = self._is_as_we_left_it()
        written = self._take(SavedMatch(notes, state.turn, keys, over, write_game(game)))
        self.has_parted = written and not untouched and self._has_a_twin()
        if not written:
            return False
        if over:
            finished = [x for x in self._matches.listed(tidy=False)[0] if x.over and not x.id.endswith(IMPORTED)]
            for old in finished[MOST_FINISHED:]:
                self._matches.forget(old)
        return True

    def holds(self, saved: SavedMatch) -> bool:
        return saved.name in (self._document.name, self._resumed and self._resumed.name)

    def clear(self) -> None:
        self._take(None)

    def _is_as_we_left_it(self) -> bool:
        """No other table writes to our own file, but one that resumes it takes it away."""
        if self.id == _id_of(self._document.name):
            return self._document.peek() is not None
        if not self._resumed:
            return True
        now = self._matches.document(self._resumed.name).peek()
        return now is not None and now.game == self._resumed.game

    def _has_a_twin(self) -> bool:
        others = [each for each in self._matches.listed(tidy=False)[0] if each.name != self._document.name]
        return find_match(_id_of(self._document.name), others) is not None

    def _take(self, saved: SavedMatch | None) -> bool:
        written, id = self._document.replace(saved), _id_of(self._document.name)
        self.id = id if written else self.id
        if saved and not written:
            self._matches.unsaved[id] = saved._replace(time=time.time())
        else:
            self._matches.unsaved.pop(id, None)
        if written and self._resumed and self._matches.forget(self._resumed):
            self._resumed = None
        return written
