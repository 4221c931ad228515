"""On a busy computer, Jupyter's widget manager can put "model not found" in the place of a board (rescue.js)."""

import os
import shlex
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.clicking import card, move
from tests.browser.conftest import window
from tests.browser.jupyter import COMMAND, Course

BOARDS = ["import kf_widgets as kf", *["kf.scenario(you=['Troll'], house='brobnar')"] * 3]
NICE = ("nice", "-n", "7")
SLOW_MS = 240_000
# The page loses the processor just as the kernel's widgets arrive, until the manager's two seconds are over.
STALL = """
window.givenUp = 0;
const complain = console.error;
console.error = (cause) => { givenUp += String(cause).includes("model not found"); complain(cause); };
const parse = JSON.parse;
JSON.parse = (text, ...rest) => {
  if (String(text).includes('"update_states"')) for (const end = Date.now() + 2100; Date.now() < end; );
  return parse(text, ...rest);
};
"""


def assert_alive(board, creature):
    move(board, creature, "reap")
    expect(card(board, creature).locator("[data-token=exhausted]")).to_have_count(1)


def test_a_page_that_stalls_as_its_widgets_arrive_still_draws_them(course, page):
    page.add_init_script(STALL)
    boards = page.locator("[data-kf=board]")
    name = course.write_notebook("stalled.ipynb", BOARDS)
    # If the kernel is slower than the two seconds, the manager waits properly, and the stall shows nothing.
    for _ in range(5):
        course.open_live(page, name)
        expect(boards).to_have_count(3)
        if page.evaluate("givenUp"):
            break
    else:
        pytest.fail("The manager never gave up. If it has been mended, rescue.js can go.")
    expect(page.get_by_text("model not found")).to_have_count(0)
    assert_alive(boards.last, "troll")


@contextmanager
def every_core_busy():
    spin = (sys.executable, "-c", f"import time\nend = time.time() + {SLOW_MS / 1000}\nwhile time.time() < end: pass")
    others = [subprocess.Popen(spin) for _ in range(2 * (os.cpu_count() or 1))]
    try:
        yield
    finally:
        for other in others:
            other.kill()
            other.wait()


@pytest.mark.skipif(sys.platform == "win32", reason="It needs nice.")
def test_pages_come_alive_while_other_programs_take_nine_tenths_of_the_processor(browser, chromium, tmp_path):
    starved = tmp_path / "chromium"
    starved.write_text(f'#!/bin/sh\nexec {shlex.join([*NICE, chromium])} "$@"\n')
    starved.chmod(0o755)
    with (
        browser.browser_type.launch(executable_path=starved, args=["--disable-background-networking"]) as slow_browser,
        window(slow_browser, 1280, 720) as page,
        Course(tmp_path, command=(*NICE, *COMMAND)) as course,
    ):
        page.set_default_timeout(SLOW_MS)
        boards = page.locator("[data-kf=board]")
        with every_core_busy():
            course.open_live(page, "tutorials/en/07-fighting.ipynb")
            expect(boards).to_have_count(8, timeout=SLOW_MS)
            course.open_live(page, course.write_notebook("own.ipynb", BOARDS))
            expect(boards).to_have_count(3, timeout=SLOW_MS)
        expect(page.get_by_text("model not found")).to_have_count(0)
        assert_alive(boards.last, "troll")
