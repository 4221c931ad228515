"""The games of a simulation, and the processes that play them.

A worker is a fresh interpreter, on every system. Unlike one of `multiprocessing`, it never runs the caller's script
again, so a script needs no `__main__` guard; and if the caller is killed, its next report fails and it ends.
"""

from __future__ import annotations

import hashlib
import json
import os
import subprocess
import sys
from collections.abc import Generator, Iterator
from contextlib import ExitStack, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import NamedTuple

from kf_widgets.bots import BOTS, play_on
from kf_widgets.decks.deck import Deck
from kf_widgets.game.game import Game

COMMAND = (sys.executable, "-P", "-c", f"from {__name__} import work; work()")
REPORT = "result "
# Windows notices Ctrl+C only between waits.
WAIT_SECONDS = 0.1

# Which of the two decks won, or None for a game that was given up.
Winner = int | None


class Series(NamedTuple):
    decks: tuple[Deck, Deck]
    games: int
    seed: int
    bot: str

    def winner(self, number: int) -> Winner:
        """A game depends on its number alone, not on who plays it or when. The decks take turns to go first."""
        seed = int.from_bytes(hashlib.sha256(f"{self.seed} {number}".encode()).digest()[:8])
        first = number % 2
        game = Game(self.decks[first], self.decks[1 - first], seed, first=0)
        seat = play_on(game.moment.bare(), [BOTS[self.bot](seed)] * 2).state.winner
        return None if seat is None else seat ^ first

    def share(self, worker: int, workers: int) -> Iterator[Winner]:
        """Games are shared out in pairs, so that a run that is cut short has still swapped seats evenly."""
        return (self.winner(number) for number in range(self.games) if number // 2 % workers == worker)


def work() -> None:
    job = json.loads(sys.stdin.readline())
    deck, other_deck = map(Deck, job["decks"])
    for winner in Series((deck, other_deck), job["games"], job["seed"], job["bot"]).share(*job["share"]):
        print(f"{REPORT}{json.dumps(winner)}", flush=True)


def winners(series: Series, workers: int) -> Generator[Winner, None, None]:
    """In the order in which the games end. Closing the generator ends every process."""
    if workers == 1:
        yield from series.share(0, 1)
        return
    reports: SimpleQueue[Winner | RuntimeError] = SimpleQueue()
    with ExitStack() as cleanup:
        for worker in range(workers):
            job = series._asdict() | {"decks": [deck.cards for deck in series.decks], "share": (worker, workers)}
            _start(json.dumps(job), reports, cleanup)
        left = series.games
        while left:
            with suppress(Empty):
                report = reports.get(timeout=WAIT_SECONDS)
                if isinstance(report, RuntimeError):
                    raise report
                left -= 1
                yield report


def _start(job: str, reports: SimpleQueue[Winner | RuntimeError], cleanup: ExitStack) -> None:
    process = subprocess.Popen(
        COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        # Ctrl+C is for the caller alone, who then ends the workers.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    listener = Thread(target=_listen, args=(process, job, reports), daemon=True)

    @cleanup.callback
    def end() -> None:
        process.kill()
        process.wait()

    listener.start()


def _listen(process: subprocess.Popen[str], job: str, reports: SimpleQueue[Winner | RuntimeError]) -> None:
    assert process.stdin and process.stdout
    with suppress(OSError), process.stdin:
        process.stdin.write(f"{job}\n")
    other_output = []
    with process.stdout:
        for line in process.stdout:
            if line.startswith(REPORT):
                reports.put(json.loads(line.removeprefix(REPORT)))
            else:
                other_output.append(line)
    if code := process.wait():
        reports.put(RuntimeError(f"A simulation's worker ended with code {code}.\n{''.join(other_output)}"))
