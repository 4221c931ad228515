"""The guided game as it stands, kept in the user's folder so that reloading the page doesn't lose it."""

from __future__ import annotations

import json
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from kf_widgets.engine.history import Moment
from kf_widgets.files import PRIVATE_FOLDER, home, set_aside, write_atomically
from kf_widgets.game.game import Game
from kf_widgets.game.positions.writing import write_position
from kf_widgets.text.errors import KeyForgeError

VERSION = 1
MOST_BYTES = 1_000_000


class Unreadable(Exception):
    pass


class KeptGame(NamedTuple):
    moment: Moment
    games_played: int
    explained: list[str]


def kept_game_path() -> Path:
    return home() / PRIVATE_FOLDER / "first-game.json"


def keep(path: Path, game: KeptGame) -> None:
    """Raises OSError if it can't."""
    notes = {"games_played": game.games_played, "explained": game.explained}
    write_atomically(path, json.dumps({"version": VERSION, **notes, "position": write_position(game.moment)}).encode())


def fetch(path: Path) -> KeptGame | None:
    """The kept game, if there is one. A file that makes no sense is set aside, and raises `Unreadable`."""
    try:
        with path.open("rb") as file:
            data = file.read(MOST_BYTES)
    except OSError:
        return None
    with suppress(ValueError, RecursionError, KeyForgeError):
        match json.loads(data):
            case {"version": version, "games_played": int(games), "explained": list(rules), "position": position}:
                if version == VERSION and 0 <= games < 2**32:
                    return KeptGame(Game.from_position(position).moment, games, list(map(str, rules)))
    with suppress(OSError):
        set_aside(path)
    raise Unreadable
