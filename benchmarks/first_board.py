"""From asking for a chapter to its first board on the screen, in headless Chromium.

Run it from the checkout: python -m benchmarks.first_board [--against FOLDER]
"""

import argparse
import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.conftest import CHROMIUM_NAMES
from tests.browser.jupyter import Course

ROUNDS = 3
CHAPTERS = ("07-fighting", "15-puzzles", "10-elusive-skirmish-taunt", "short-track")
READING_MS = 4000
PAINTED = "new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)))"


def wait_for_board(page):
    page.wait_for_function("document.querySelector('[data-kf=board] [data-card]')?.offsetWidth", polling=10)
    page.evaluate(PAINTED)


def seconds_to_board(page, address):
    start = time.perf_counter()
    page.goto(address, wait_until="commit")
    wait_for_board(page)
    return time.perf_counter() - start


def visit(browser, checkout, times):
    """One start of the command, with a browser that has nothing cached."""
    command = ("env", f"PYTHONPATH={checkout}", sys.executable, "-P", "-m", "kf_widgets")
    with (
        tempfile.TemporaryDirectory() as base,
        browser.new_page() as page,
        Course(Path(base), command=command) as course,
    ):
        times.setdefault("the first page, as soon as its address is printed", []).append(
            seconds_to_board(page, course.address)
        )
        for pause, case in ((READING_MS, "a chapter, after 4 s on the last page"), (0, "a chapter, with no pause")):
            for chapter in CHAPTERS:
                page.wait_for_timeout(pause)
                address = f"{course.origin}/voila/render/tutorials/en/{chapter}.ipynb"
                times.setdefault(case, []).append(seconds_to_board(page, address))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--against", type=Path, metavar="FOLDER", help="another checkout, which takes turns with this one"
    )
    checkouts = {path.resolve(): {} for path in (Path.cwd(), parser.parse_args().against) if path}
    with sync_playwright() as playwright:
        chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-background-networking"])
        for _ in range(ROUNDS):
            for checkout, times in checkouts.items():
                visit(browser, checkout, times)
    ours, *others = checkouts.values()
    for case, seconds in ours.items():
        here = statistics.median(seconds)
        there = [statistics.median(other[case]) for other in others]
        print(f"{case}: {here:.2f} s", *(f"against {each:.2f} s, {each / here:.1f} times as fast" for each in there))
