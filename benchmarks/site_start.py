"""From asking for a page to its first board, on the static site and on the local live page, in headless Chromium.

Run it from the checkout: python -m benchmarks.site_start
"""

import gzip
import shutil
import statistics
import tempfile
import time
from collections import defaultdict
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from benchmarks.first_board import READING_MS, seconds_to_board, wait_for_board
from tests.browser.conftest import CHROMIUM_NAMES, ONLY_THIS_MACHINE
from tests.browser.jupyter import Course
from tests.browser.static_site import SUB_FOLDER, StaticHost, built_site

ROUNDS = 5
FIRST, LATER = "tutorials/en/01-start.ipynb", "tutorials/en/07-fighting.ipynb"
GO_ON = """(address) => {
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href: address }));
    document.querySelector("#rendered_cells").replaceChildren();
    link.click();
}"""


def megabytes(paths):
    return sum(len(gzip.compress(path.read_bytes())) for path in paths) / 1e6


def visits(page, address_of, times, after_first=lambda: None):
    """A browser that has nothing stored; the same page afresh, twice over; and a link to another chapter."""
    times["cold"].append(seconds_to_board(page, address_of(FIRST)))
    after_first()
    for case, notebook in (("warm", FIRST), ("warm, a chapter of many lessons", LATER)):
        page.wait_for_timeout(READING_MS)
        page.goto("about:blank")
        times[case].append(seconds_to_board(page, address_of(notebook)))
    page.wait_for_timeout(READING_MS)
    start = time.perf_counter()
    page.evaluate(GO_ON, address_of(FIRST))
    wait_for_board(page)
    times["going on to another page"].append(time.perf_counter() - start)


def on_site(browser, folder, times):
    """Gives the files that were asked for before the first board."""
    early = set()
    with StaticHost(folder) as site, browser.new_page() as page:
        visits(page, site.address_of, times, lambda: early.update(site.requested))
    return [folder / urlsplit(path).path.removeprefix(SUB_FOLDER) for path in early]


def locally(browser, times):
    with tempfile.TemporaryDirectory() as base, Course(Path(base)) as course, browser.new_page() as page:
        visits(page, lambda name: f"{course.origin}/voila/render/{name}?token={course.token}", times)


if __name__ == "__main__":
    site_times, local_times = defaultdict(list), defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = built_site(Path(scratch))
        chromium = next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)
        browser = playwright.chromium.launch(executable_path=chromium, args=ONLY_THIS_MACHINE)
        for _ in range(ROUNDS):
            early = on_site(browser, folder, site_times)
            locally(browser, local_times)
        whole = [path for path in folder.rglob("*") if path.is_file()]
        print(f"gzipped: {megabytes(early):.1f} MB before the first board, {megabytes(whole):.1f} MB in all")
    for case, seconds in site_times.items():
        print(f"{case}: site {statistics.median(seconds):.2f} s, local {statistics.median(local_times[case]):.2f} s")
