"""From a click to its paint, at the table of `kf.play()` with 12 creatures a side: on the Play page, and in JupyterLab.

    python -m benchmarks.click_to_paint [--against FOLDER] [--rounds N] [--tap]

A click counts as painted when the player's Æmber has changed on the screen, and as answered when the board's revision
has. The two differ where the board draws a preview. With `--tap`, the button is released at once, so there is none.
With `--against`, a checkout of another version gets the same clicks, a round at a time, turn about with this one.
"""

import argparse
import os
import random
import runpy
import shutil
import statistics
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from unittest.mock import patch

from playwright.sync_api import sync_playwright

from tests.browser.conftest import CHROMIUM_NAMES
from tests.browser.jupyter import Course

ROUNDS = 2
CREATURES = 12
CELL = f"""
import kf_widgets as kf
from kf_widgets.matches.coach import Coaching
from kf_widgets.matches.match import Match
from kf_widgets.matches.saved import Notes, SavedMatches, Slot

game = kf.scenario(
    you=["Troll", "Groke", "Foozle", "Brammo"] * {CREATURES // 4},
    opponent=["Umbra", "Redlock", "Charette", "Shooler"] * {CREATURES // 4},
    hand=["Pound", "Tremor", "Knoxx", "Regrowth", "Labwork", "Gub"],
    house="brobnar",
)
table = kf.play()
table._seat(Match(game.moment, Notes("beginner", ("A", "B"), seed=0, coach=True), Slot(SavedMatches()), Coaching()))
table
"""
# A task queued from an animation frame runs once that frame has been painted.
TIME_THE_NEXT_CLICK = """(board) => {
  const untilChanged = (read, since) => new Promise((resolve) => {
    const before = read();
    const watcher = new MutationObserver(() => {
      if (read() === before) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - since)));
    });
    watcher.observe(board, { attributeFilter: ["data-revision"], subtree: true, childList: true, characterData: true });
  });
  const aember = () => board.querySelector("[data-player='0'] [data-count=aember]").textContent;
  window.painted = new Promise((resolve) => board.addEventListener("click", ({ timeStamp }) => {
    resolve(Promise.all([aember, () => board.dataset.revision].map((read) => untilChanged(read, timeStamp))));
  }, { once: true, capture: true }));
}"""
# A game is saved at its first move.
SAVE = "table.game.reap(table.game.players[0].battleline[0]); table.game.undo()"
PAGES = ("The Play page", "JupyterLab")
PAUSE_MS = 400
# How long the button is held: about as long as people do, and ending anywhere within a frame.
PRESS_MS = (60, 77)
# Long enough for one page's animations to end before the other's round.
SETTLE_MS = 1500


def timed_click(board, target, tap):
    """Playwright's own click keeps step with the frames, which would round every time up to a whole number of them."""
    target.hover()
    board.evaluate(TIME_THE_NEXT_CLICK)
    board.page.wait_for_timeout(PAUSE_MS)
    board.page.mouse.down()
    if not tap:
        board.page.wait_for_timeout(random.uniform(*PRESS_MS))
    board.page.mouse.up()
    return board.page.evaluate("window.painted")


def open_board(checkout, kind, browser, running):
    """Each checkout sets the table with its own cell, as that uses private names."""
    cell = runpy.run_path(str(checkout / "benchmarks" / Path(__file__).name))["CELL"]
    folder = Path(running.enter_context(tempfile.TemporaryDirectory()))
    with patch.dict(os.environ, PYTHONPATH=str(checkout.resolve())):
        course = running.enter_context(Course(folder))
    page = browser.new_page(viewport={"width": 1280, "height": 720})
    if kind == "JupyterLab":
        course.open_lab(page, course.write_notebook("crowded.ipynb", [cell]))
    else:
        environment = os.environ | {"PYTHONPATH": str(checkout.resolve()), "KF_WIDGETS_HOME": str(course.folder)}
        subprocess.run([sys.executable, "-P", "-c", cell + SAVE], env=environment, check=True, capture_output=True)
        course.open_live(page, "tutorials/en/17-full-game.ipynb")
        page.get_by_role("button", name="Resume").click()
    board = page.locator("[data-kf=board]")
    board.wait_for()
    return board


def play_round(board, times, tap):
    for _ in range(CREATURES):
        board.locator("[data-zone=battleline] [data-state=able]").first.click()
        times["reap"].append(timed_click(board, board.locator("[data-move=reap]"), tap))
    times["undo"] += [timed_click(board, board.locator("[data-action=undo]"), tap) for _ in range(CREATURES)]
    board.page.wait_for_timeout(SETTLE_MS)


def measure(checkouts, kind, rounds, tap):
    """For each checkout, the milliseconds that each kind of click took to be painted and to be answered."""
    with sync_playwright() as playwright, ExitStack() as running:
        chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        boards = [open_board(checkout, kind, browser, running) for checkout in checkouts]
        results = [{"reap": [], "undo": []} for _ in boards]
        for _ in range(rounds):
            for board, times in zip(boards, results, strict=True):
                play_round(board, times, tap)
        browser.close()
    return [times | {"all": times["reap"] + times["undo"]} for times in results]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--tap", action="store_true")
    args = parser.parse_args()
    checkouts = [Path(__file__).parents[1], *([args.against] if args.against else [])]
    for kind in PAGES:
        print(kind)
        report(*measure(checkouts, kind, args.rounds, args.tap))


def report(here, *there):
    for name, clicks in here.items():
        times, answers = zip(*clicks, strict=True)
        median = statistics.median(times)
        others = [statistics.median(painted for painted, _ in other[name]) for other in there]
        compared = "".join(f", against {other:.0f} ms: {other / median:.2f} times as fast" for other in others)
        print(f"{name}: {len(times)} clicks, slowest {max(times):.0f} ms, median {median:.0f} ms{compared}")
        print(f"  answered after {statistics.median(answers):.0f} ms")


if __name__ == "__main__":
    main()
