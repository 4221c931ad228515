"""The command that mines puzzles and proves them: its arguments and what it prints."""

from __future__ import annotations

import argparse
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from kf_widgets.cards.sets import houses, set_codes
from kf_widgets.decks.loading import load_decks
from kf_widgets.puzzles.collection import OWN_FILE, SHIPPED_FILE, shipped
from kf_widgets.puzzles.goals import KINDS
from kf_widgets.puzzles.mining import mine_in_steps
from kf_widgets.puzzles.proving import NoPuzzle
from kf_widgets.puzzles.rechecking import recheck
from kf_widgets.puzzles.record import FORMAT, PuzzleRecord, Records
from kf_widgets.storage.documents import Document
from kf_widgets.storage.folder import FolderStore, home
from kf_widgets.storage.formats import DamagedFile, FromNewerVersion
from kf_widgets.storage.paths import path_of
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.text.terminal import speak_as_asked

DEFAULT_COUNT, MOST_PUZZLES = 10, 5000
GAMES_FOR_A_PUZZLE = 20
INTERRUPTED = 130


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parse(argv)
    try:
        return _mine(arguments) if arguments.verb == "mine" else _prove(arguments.file)
    except KeyForgeError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        _tell("interrupted")
        return INTERRUPTED


def _mine(arguments: argparse.Namespace) -> int:
    path: Path = (arguments.out or home() / OWN_FILE).absolute()
    with warnings.catch_warnings(record=True, action="always") as notes:
        decks = load_decks(arguments.deck) if arguments.deck else []
    for note in notes:
        print(note.message, file=sys.stderr)
    # Read here first, since a document would set aside a file that is not one of puzzles.
    known = {**shipped(), **_read(path, may_be_missing=True)}
    document = Document[Records](FolderStore(path.parent), path.name, FORMAT, {})
    count, games = arguments.count, arguments.games or GAMES_FOR_A_PUZZLE * arguments.count
    _tell("mining", n=count, games=games, path=path)
    kinds, found = arguments.kind or KINDS, []
    steps = mine_in_steps(count, games, arguments.seed, kinds, decks, arguments.set, arguments.house, known.values())
    for record in (step.record for step in steps if step.record):
        _keep(document, record)
        found.append(record.id)
        _tell("found", n=len(found), total=count, id=record.id, difficulty=record.difficulty)
    if len(found) < count:
        _tell("too_few", n=len(found), total=count, games=games)
    if found:
        _tell("how_to_play" if path == home() / OWN_FILE else "how_to_use", id=found[0], name=OWN_FILE, folder=home())
    return 0 if found else 1


def _keep(document: Document[Records], record: PuzzleRecord) -> None:
    if not document.change(lambda old: {**old, record.id: record}):
        raise KeyForgeError(document.take_news())


def _prove(path: Path) -> int:
    records, failures = _read(path), 0
    for puzzle_id, record in records.items():
        try:
            recheck(puzzle_id, record)
        except (NoPuzzle, KeyForgeError) as error:
            failures += 1
            _tell("flawed", id=puzzle_id, cause=error)
    _tell("proved", n=len(records) - failures, total=len(records))
    return 1 if failures else 0


def _read(path: Path, may_be_missing: bool = False) -> Records:
    try:
        data = FolderStore(path.parent).read(path.name, FORMAT.most_bytes + 1)
        if data is None and not may_be_missing:
            raise KeyForgeError(say("puzzles.command.no_file", path=path))
        return {} if data is None else FORMAT.decode(data)
    except DamagedFile as cause:
        raise KeyForgeError(say("puzzles.command.not_puzzles", path=path, cause=cause)) from None
    except FromNewerVersion:
        raise KeyForgeError(say("puzzles.file.newer", path=path)) from None
    except OSError as error:
        raise KeyForgeError(say("puzzles.file.unreadable", path=path, cause=error.strerror or error)) from None


def _parse(argv: Sequence[str] | None) -> argparse.Namespace:
    program = "python -m kf_widgets.puzzles"
    speak_as_asked(program, argv)
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--lang", type=str.lower, choices=LANGUAGES, help=_help("lang"))
    common.add_argument("-h", "--help", action="help", help=say("cli.help.help"))
    parser = argparse.ArgumentParser(prog=program, description=_help("about"), parents=[common], add_help=False)
    verbs = parser.add_subparsers(dest="verb", required=True, metavar="{mine,prove}")
    mining, proving = (
        verbs.add_parser(verb, help=_help(verb), description=_help(verb), parents=[common], add_help=False)
        for verb in ("mine", "prove")
    )
    add = mining.add_argument
    add("--count", type=_count, default=DEFAULT_COUNT, metavar="N", help=_help("count", n=DEFAULT_COUNT))
    add("--seed", type=int, default=0, metavar="N", help=_help("seed"))
    add("--kind", type=str.lower, choices=KINDS, action="append", help=_help("kind"))
    add("--house", type=str.lower, choices=houses(), action="append", default=[], help=_help("house"))
    add("--deck", metavar="FILE", help=_help("deck"))
    add("--set", type=str.lower, choices=set_codes(), action="append", default=[], help=_help("set"))
    add("--games", type=_games, metavar="N", help=_help("games", n=GAMES_FOR_A_PUZZLE))
    add("--out", type=path_of, metavar="FILE", help=_help("out", name=OWN_FILE))
    proving.add_argument("file", nargs="?", type=path_of, default=SHIPPED_FILE, metavar="FILE", help=_help("file"))
    return parser.parse_args(argv)


def _count(text: str, most: int = MOST_PUZZLES) -> int:
    if not text.isdecimal() or len(text) > len(str(most)) or not 1 <= int(text) <= most:
        raise argparse.ArgumentTypeError(say("puzzles.command.bad_number", text=shortened(text), most=most))
    return int(text)


def _games(text: str) -> int:
    return _count(text, GAMES_FOR_A_PUZZLE * MOST_PUZZLES)


def _help(name: str, /, **values: object) -> str:
    return say(f"puzzles.command.help.{name}", **values)


def _tell(message: str, /, **values: object) -> None:
    print(say(f"puzzles.command.{message}", **values), flush=True)
