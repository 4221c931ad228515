"""Matches kept in the user's folder. Each open table writes a file of its own, so none can overwrite another's."""

from __future__ import annotations

import json
import re
import secrets
import warnings
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from kf_widgets.files import PRIVATE_FOLDER, home, locked, set_aside, write_atomically
from kf_widgets.game.game import Game
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.saving.files import MOST_BYTES
from kf_widgets.game.saving.record import HistoryLost, read_game, write_game
from kf_widgets.matches.seats import checked_opponent
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

VERSION = 1
MOST_FINISHED = 10
NAME = re.compile(r"[0-9a-f]{16}\.json")


class Notes(NamedTuple):
    """What a match is besides its moves. `seed` is the bots', and `explained` the rules that the coach has told."""

    opponent: str
    decks: tuple[str, str]
    seed: int
    coach: bool
    explained: tuple[str, ...] = ()


class Saved(NamedTuple):
    path: Path
    content: bytes
    time: float
    notes: Notes
    turn: int
    keys: tuple[int, int]
    over: bool


def folder() -> Path:
    return home() / PRIVATE_FOLDER / "games"


def _lock() -> Any:
    return locked(home() / "games")


class Slot:
    """The file of one open table. A resumed game moves to it, unless its first table has played on meanwhile."""

    def __init__(self, resumed: Saved | None = None) -> None:
        self.path = folder() / f"{secrets.token_hex(8)}.json"
        self._resumed = resumed

    def write(self, game: Game, notes: Notes) -> None:
        """Raises OSError if it can't."""
        state = game.moment.state
        standing = {"turn": state.turn, "keys": [side.keys for side in state.sides], "over": state.winner is not None}
        record = {"version": VERSION, **notes._asdict(), **standing, "game": write_game(game)}
        with _lock():
            write_atomically(self.path, json.dumps(record, separators=(",", ":")).encode())
            if self._resumed:
                _remove_if_unchanged(self._resumed)
                self._resumed = None
        if state.winner is not None:
            for old in [each for each in saved_games(tidy=False)[0] if each.over][MOST_FINISHED:]:
                forget(old)


def forget(saved: Saved) -> None:
    """Raises OSError if it can't."""
    with _lock():
        _remove_if_unchanged(saved)


def _remove_if_unchanged(saved: Saved) -> None:
    with suppress(FileNotFoundError):
        if saved.path.read_bytes() == saved.content:
            saved.path.unlink()


def saved_games(tidy: bool = True) -> tuple[list[Saved], list[str]]:
    """The newest first, and a message for each file that can't be used. With `tidy`, a damaged one is set aside."""
    games, troubles = [], []
    for path in folder().glob("*.json"):
        if NAME.fullmatch(path.name):
            try:
                games.append(_read(path))
            except FileNotFoundError:
                continue
            except (OSError, _Newer) as error:
                troubles.append(say("play.newer" if isinstance(error, _Newer) else "play.unreadable", path=path))
            except (ValueError, RecursionError, KeyForgeError):
                troubles += [_damaged(path)] if tidy else []
    return sorted(games, key=lambda each: -each.time), troubles


class _Newer(Exception):
    pass


def _read(path: Path) -> Saved:
    with path.open("rb") as file:
        content = file.read(MOST_BYTES)
    record = Field(json.loads(content), path.name)
    if record["version"].number(None, least=1) > VERSION:
        raise _Newer
    deck, other_deck = (shortened(each.value) for each in record["decks"])
    keys, other_keys = (each.number() for each in record["keys"])
    seed, explained = record["seed"].number(most=2**64), tuple(str(each.value) for each in record["explained"])
    notes = Notes(
        checked_opponent(record["opponent"].value), (deck, other_deck), seed, record["coach"].flag(), explained
    )
    turn, over = record["turn"].number(), record["over"].flag()
    return Saved(path, content, path.stat().st_mtime, notes, turn, (keys, other_keys), over)


def _damaged(path: Path) -> str:
    with suppress(OSError):
        path = set_aside(path)
    return say("play.damaged", path=path)


def reopened(saved: Saved) -> tuple[Saved, Game]:
    """The game as its file has it now, or as it was listed if another table has since taken the file over."""
    with suppress(OSError, ValueError, RecursionError, KeyForgeError, _Newer):
        saved = _read(saved.path)
    try:
        with warnings.catch_warnings(action="ignore", category=HistoryLost):
            return saved, read_game(Field(json.loads(saved.content), saved.path.name)["game"])
    except KeyForgeError:
        raise KeyForgeError(_damaged(saved.path)) from None
