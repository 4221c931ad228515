"""Games in files."""

from __future__ import annotations

import json
from pathlib import Path

from kf_widgets.game.game import Game
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.saving.record import read_game, write_game
from kf_widgets.storage.paths import PathLike, path_of, read_file, write_file
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

MOST_BYTES = 10_000_000


def game_to_bytes(game: Game, history: bool = True) -> bytes:
    data = json.dumps(write_game(game, history), separators=(",", ":")).encode() + b"\n"
    # What we write, we must be able to open.
    return game_to_bytes(game, history=False) if history and len(data) > MOST_BYTES else data


def game_from_bytes(data: bytes, name: str, hold: bool = False) -> Game:
    """`name` is what errors call the file."""
    if len(data) > MOST_BYTES:
        raise KeyForgeError(say("saving.too_big", name=name, most=MOST_BYTES // 1_000_000))
    try:
        # Given bytes, json recognises UTF-8, UTF-16 and UTF-32, with or without a byte-order mark.
        record = json.loads(data)
    except json.JSONDecodeError as error:
        key = "saving.damaged" if error.doc.lstrip().startswith("{") else "saving.foreign"
        raise KeyForgeError(say(key, name=name, line=error.lineno, column=error.colno)) from None
    except (ValueError, RecursionError):
        raise KeyForgeError(say("saving.foreign", name=name)) from None
    return read_game(Field(record, name), hold)


def save(game: Game, path: PathLike, history: bool = True) -> Path:
    return write_file(path, game_to_bytes(game, history))


def game_from_file(path: PathLike, hold: bool = False) -> Game:
    return game_from_bytes(read_file(path, MOST_BYTES, "saving"), path_of(path).name, hold)
