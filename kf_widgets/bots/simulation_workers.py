"""The processes that play a simulation's games.

A worker is a fresh interpreter, on every system. Unlike one of `multiprocessing`, it never runs the caller's script
again, so a script needs no `__main__` guard; and if the caller is killed, its next report fails and it ends.
"""

from __future__ import annotations

import io
import json
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Generator, Iterator
from contextlib import ExitStack, closing, redirect_stdout, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Any

from kf_widgets.bots.entrants import BotFailed
from kf_widgets.bots.series import Row, Series
from kf_widgets.cards.packing import packed, unpack
from kf_widgets.decks.deck import Deck
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say, settings

COMMAND = (sys.executable, "-P", "-c", f"from {__name__} import work; work()")
REPORT, FINISHED = b"result ", b"finished"
# Windows notices Ctrl+C only between waits.
WAIT_SECONDS = 0.1

# A `row` with what the bots `printed`, a bot's `failure`, or that the worker is `unable` to play these games.
Report = dict[str, Any]


class WorkerDied(KeyForgeError, RuntimeError):
    pass


def rows(series: Series, workers: int) -> Generator[Row, None, None]:
    """In the order in which the games end. Closing the generator ends every process.

    What the workers leave unplayed is played here. So is a game in which a bot has failed, for the sake of its
    traceback, and after the games before it, so that it is the same failure with any number of processes.
    """
    left = dict.fromkeys(range(series.games))
    failure: Report = {}
    if workers > 1 and all(bot.can_travel for bot in series.bots):
        with closing(_reports(series, workers)) as reports:
            for report in reports:
                if "row" not in report:
                    failure = report
                    break
                print(report["printed"], end="")
                del left[report["row"]["number"]]
                yield report["row"]
    for number in left:
        row = series.row(number)
        if number == failure.get("number"):
            raise BotFailed(failure["failure"]) from RuntimeError(failure["traceback"])
        yield row


def work() -> None:
    for report in _work():
        sys.stdout.buffer.write(b"\n%s%s\n" % (REPORT, json.dumps(report).encode()))
        sys.stdout.buffer.flush()
    sys.stdout.buffer.write(FINISHED)


def _work() -> Iterator[Report]:
    try:
        series, share, settings.language, house_rules = pickle.loads(sys.stdin.buffer.read())
        unpack(house_rules)
        # A card or a bot's module may exist only in the caller's process.
        for deck, bot in zip(series.decks, series.bots, strict=True):
            Deck(deck.cards)
            bot.unpacked()
    except Exception:
        yield {"unable": True}
        return
    for number in series.share(*share):
        try:
            with redirect_stdout(io.StringIO()) as printed:
                row = series.row(number)
        except BotFailed as failure:
            told = "".join(traceback.format_exception(failure.__cause__ or failure))
            yield {"number": number, "failure": str(failure), "traceback": told}
            return
        except KeyForgeError:  # of a house-rule card, which the caller then meets for itself
            yield {"unable": True}
            return
        yield {"row": row, "printed": printed.getvalue()}


def _reports(series: Series, workers: int) -> Generator[Report, None, None]:
    reports: SimpleQueue[Report | WorkerDied] = SimpleQueue()
    house_rules = packed(card.id for deck in series.decks for card in deck.cards)
    with ExitStack() as cleanup:
        try:
            for worker in range(workers):
                _start(pickle.dumps((series, (worker, workers), settings.language, house_rules)), reports, cleanup)
        except (OSError, RuntimeError):
            return  # there are no processes or no threads, as in a browser
        left = series.games
        while left:
            with suppress(Empty):
                report = reports.get(timeout=WAIT_SECONDS)
                if isinstance(report, WorkerDied):
                    raise report
                left -= 1
                yield report


def _start(job: bytes, reports: SimpleQueue[Report | WorkerDied], cleanup: ExitStack) -> None:
    process = subprocess.Popen(
        COMMAND,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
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


def _listen(process: subprocess.Popen[bytes], job: bytes, reports: SimpleQueue[Report | WorkerDied]) -> None:
    assert process.stdin and process.stdout
    with suppress(OSError), process.stdin:
        process.stdin.write(job)
    other_output, finished = [], False
    with process.stdout:
        for line in process.stdout:
            if line.startswith(REPORT):
                reports.put(json.loads(line.removeprefix(REPORT)))
            elif line.strip() == FINISHED:
                finished = True
            elif line.strip():
                other_output.append(line.decode(errors="replace"))
    if (code := process.wait()) or not finished:
        reports.put(WorkerDied(f"{say('simulation.worker_died', code=code)}\n{''.join(other_output)}".strip()))
