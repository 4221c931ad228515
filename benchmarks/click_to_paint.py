"""From a click to its paint, in real JupyterLab, at the table of `kf.play()` with 12 creatures a side.

Run it from the checkout: python -m benchmarks.click_to_paint
"""

import shutil
import statistics
import tempfile
from pathlib import Path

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
  window.painted = new Promise((resolve) => board.addEventListener("click", ({ timeStamp }) => {
    const before = board.dataset.revision;
    const watcher = new MutationObserver(() => {
      if (board.dataset.revision === before) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - timeStamp)));
    });
    watcher.observe(board, { attributeFilter: ["data-revision"] });
  }, { once: true, capture: true }));
}"""
PAUSE_MS = 400


def timed_click(board, target):
    board.page.wait_for_timeout(PAUSE_MS)
    board.evaluate(TIME_THE_NEXT_CLICK)
    target.click()
    return board.page.evaluate("window.painted")


def measure(course, page):
    course.open_lab(page, course.write_notebook("crowded.ipynb", [CELL]))
    board, reaps, undos = page.locator("[data-kf=board]"), [], []
    for _ in range(ROUNDS):
        for _ in range(CREATURES):
            board.locator("[data-zone=battleline] [data-state=able]").first.click()
            reaps.append(timed_click(board, board.locator("[data-move=reap]")))
        undos += [timed_click(board, board.locator("[data-action=undo]")) for _ in range(CREATURES)]
    return {"reap": reaps, "undo": undos, "all": reaps + undos}


def main():
    with tempfile.TemporaryDirectory() as folder, Course(Path(folder)) as course, sync_playwright() as playwright:
        chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        results = measure(course, browser.new_page(viewport={"width": 1280, "height": 720}))
        browser.close()
    for name, times in results.items():
        print(f"{name}: median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms, {len(times)} clicks")


if __name__ == "__main__":
    main()
