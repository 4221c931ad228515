"""Store files and codes of every format as this version writes them: python -m tools.store_release FOLDER

Run it when a format's version changes, into a new folder in tests/released/. A stored folder never changes.
"""

from __future__ import annotations

import gzip
import json
import os
import random
import shutil
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS, is_later
from kf_widgets.decks.sets import lies_outside
from kf_widgets.decks.shelf import shelf
from kf_widgets.launcher.content import shipped_files
from kf_widgets.launcher.copying import copy_course
from kf_widgets.lessons.bookmark import bookmark
from kf_widgets.lessons.course.outline import START
from kf_widgets.lessons.going_on import note_place
from kf_widgets.lessons.progress import progress
from kf_widgets.lessons.schedule import today
from kf_widgets.puzzles.collection import own_puzzles
from kf_widgets.puzzles.rated_try import RatedTry, begun_tries
from tests.playthroughs.scenes import table
from tests.released.summaries import own, summary
from tests.support import decide, random_game


def with_lasting_effects() -> Iterator[tuple[str, kf.Game]]:
    """Of every card of the first sets, and of every fifth of the others."""
    for at, card in enumerate(kf.CARDS.values()):
        if lies_outside(card.id) or (is_later(card.id) and at % 5):
            continue
        for kind in ("play", "reap", "action") if card.type in ("creature", "artifact") else ("play",):
            dice = random.Random(card.id)
            game = table(card, dice, **{"hand" if kind == "play" else "you": [card.id]})
            moves = {(each.kind, each.subject): each for each in game.legal_moves()}
            if move := moves.get((kind, card.id)):
                game.do(move)
                while game.choice:
                    game.choose(game.choice.options[0])
                if game.table().lasting:
                    yield f"{kind} {card.id}", game


def at_each_kind_of_question() -> Iterator[tuple[str, kf.Game]]:
    asked: list[str] = []
    for seed in range(150):
        for game in random_game(seed):
            if game.choice and asked.count(purpose := game.choice.purpose) < (12 if purpose == "order" else 1):
                asked.append(purpose)
                yield f"{purpose} {asked.count(purpose)}", game.fork()


def edited() -> kf.Game:
    lab = kf.Lab()
    lab.add(kf.made_up(4, 1, ["taunt", "hazardous 2"], title="Wall"), "opponent")
    lab.add(kf.placed("Troll", damage=2, doom=1, power_counters=1, upgrades=["Blood of Titans"]))
    lab.game.fight("Troll", "Wall")
    lab.set_side("you", aember=5)
    return lab.game


def store_games(folder: Path) -> None:
    """Only those that no earlier release has stored just so."""
    whole = {f"game {seed}": list(random_game(seed, 150))[-1] for seed in range(6)} | {"edited": edited()}
    for code in sorted(ALL_SETS.keys() - FIRST_SETS):
        whole[f"game of {code}"] = list(random_game(1, 90, ((code,), (code,))))[-1]
    whole["finished"] = list(random_game(7))[-1]
    records = []
    for name, game in [*whole.items(), *with_lasting_effects(), *at_each_kind_of_question()]:
        forms = {"code": game.code(), "position": game.position()}
        if len(game.log) < 600 or name in whole:
            with tempfile.TemporaryDirectory() as scratch:
                forms["file"] = game.save(Path(scratch, "game.json")).read_text("utf-8")
        if name in whole:
            forms |= {"code_with_history": game.code(history=True), "scenario": str(game.as_scenario())}
        records.append(json.dumps({"name": name, **forms, "summary": summary(game)}))
    earlier = (gzip.decompress(path.read_bytes()).decode() for path in folder.parent.glob("*/games.jsonl.gz"))
    stored = {record for text in earlier for record in text.splitlines()}
    if new := [record for record in records if record not in stored]:
        (folder / "games.jsonl.gz").write_bytes(gzip.compress("\n".join(new).encode(), mtime=0))


def store_home(folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        home = Path(scratch)
        os.environ["KF_WIDGETS_HOME"] = scratch
        copy_course(shipped_files(), home)
        first_game = kf.exercise("first-game/guided")
        while first_game.game.moment.state.turn < 5:
            buttons = [each["id"] for each in first_game.guide["buttons"]]
            first_game.press(next(each for each in ("deal", "do_it", "step", "hint") if each in buttons))
        explained = sorted(first_game.match.coach.novelties.explained)
        expected = {"first_game": summary(first_game.game), "explained": explained, "matches": []}
        for seed, opponent in enumerate(("beginner", "person", "own")):
            match = kf.play(kf.random_deck(1), kf.random_deck(2), own if opponent == "own" else opponent, seed=seed)
            dice = random.Random(seed)
            while match.game.moment.state.turn < 5 + 2 * seed or match.board.delay is not None:
                if match.board.match.covered:
                    match.board.press("ready")
                elif match.board.delay is None:
                    decide(match.game, dice)
                else:
                    match.board.tick()
            expected["matches"].append({"opponent": opponent, "table": summary(match.game)["table"]})
        expected |= fill_progress_and_shelf() | fill_puzzles() | fill_bookmark_and_lab()
        kf.export_all(folder / "export.json")
        kept = shutil.ignore_patterns("*.lock", "tutorials", "rules_examples")
        shutil.copytree(home, folder / "home", ignore=kept)
        (folder / "home.json").write_text(json.dumps(expected) + "\n", "utf-8")


def fill_progress_and_shelf() -> dict[str, object]:
    finished = list(kf.EXERCISES)[:5]
    for lesson in finished:
        progress().finish(lesson)
    progress().miss("armor.per-turn", finished[0])
    progress().recall("armor.per-turn")
    decks = [kf.random_deck(seed) for seed in (3, 4)] + [kf.random_deck(5, set=code) for code in ("woe", "pv", "cc")]
    shelf().add(decks)
    return {"finished": finished, "decks": {deck.name: [card.id for card in deck.cards] for deck in decks}}


def fill_puzzles() -> dict[str, object]:
    solved, failed, begun = list(kf.PUZZLES.values())[:3]
    RatedTry(solved).end(solved=True)
    RatedTry(failed).end(solved=False)
    begun_tries().change(lambda _: {begun.id: begun.record.solution[:1]})
    progress().solve_puzzle_of(today())
    own_puzzles().replace({"mine": solved.record})
    return {
        "own_puzzles": {"mine": solved.id},
        "reviewed_on": today().isoformat(),
        "puzzles": {"tried": {solved.id: True, failed.id: False}, "days": [today().isoformat()], "begun": [begun.id]},
    }


def fill_bookmark_and_lab() -> dict[str, object]:
    note_place(START, START.lesson_ids[1])
    bookmark().change(lambda old: old._replace(language="pl"))
    lab = kf.Lab(kept=True)
    lab.add("Troll")
    lab.add("Urchin", "opponent")
    lab.move("reap", "Troll")
    lab.undo()
    lab.move("fight", "Troll")
    return {"bookmark": bookmark().read()._asdict(), "lab": {"game": summary(lab.game), "lines": len(lab.timeline)}}


if __name__ == "__main__":
    kf.set_language("en")
    target = Path(sys.argv[1])
    target.mkdir(parents=True)
    store_games(target)
    store_home(target)
