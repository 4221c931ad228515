"""The main path in Firefox, which Playwright can't drive as Debian builds it."""

import shutil
import socket
import subprocess

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import ElementNotInteractableException, NoSuchElementException, StaleElementException
from marionette_driver.marionette import Marionette

from tests.browser.conftest import missing
from tests.browser.jupyter import PATIENCE_SECONDS, Course, wait_until
from tests.browser.static_site import StaticHost

BOARD = "[cell-index]:not([hidden]) [data-kf=board]"
IS_KEPT = "return navigator.serviceWorker.controller !== null"
NOT_YET = (NoSuchElementException, StaleElementException, ElementNotInteractableException)


class Firefox(Marionette):
    """It waits for what it looks for."""

    def until(self, condition, what):
        return Wait(self, PATIENCE_SECONDS, ignored_exceptions=NOT_YET).until(lambda _: condition(), message=what)

    def find(self, selector):
        return self.until(lambda: self.find_element(By.CSS_SELECTOR, selector), selector)

    def click(self, selector):
        self.until(lambda: self.find_element(By.CSS_SELECTOR, selector).click() or True, selector)


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or missing("There is no Firefox.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    profile = tmp_path / "profile"
    profile.mkdir()
    # Without names to look up, Firefox can't call its makers' hosts as it starts.
    settings = {"marionette.port": port, "network.dns.disabled": "true"}
    # As in Chromium, optimizing Python's WebAssembly would cost more than it saves.
    settings["javascript.options.wasm_optimizingjit"] = "false"
    (profile / "user.js").write_text("".join(f'user_pref("{name}", {value});\n' for name, value in settings.items()))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile, "--window-size", "1280,860"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        driver = Firefox("127.0.0.1", port=port)
        driver.raise_for_port(PATIENCE_SECONDS)
        driver.start_session()
        yield driver
        driver.delete_session()
    finally:
        process.terminate()
        process.wait(PATIENCE_SECONDS)


def do_a_lesson_switch_language_and_find_the_lab_and_your_place(firefox, host):
    firefox.navigate(host.address)
    firefox.find(f"{BOARD} [data-card=groke]")
    firefox.navigate(host.address_of("tutorials/en/07-fighting.ipynb"))
    firefox.click(f"{BOARD} button[data-card=foozle]")
    firefox.click(f"{BOARD} [data-move=fight]")
    firefox.click(f"{BOARD} [data-card=mighty-tiger][data-state=target]")
    firefox.click(f"{BOARD} [data-guide=onward]")
    firefox.find("[data-lesson='fight/wounded'][aria-current]")
    firefox.find(BOARD)
    fits = f"return document.querySelector('{BOARD}').getBoundingClientRect().bottom <= innerHeight"
    wait_until(lambda: firefox.execute_script(fits), "the board to fit the window")

    firefox.click("[data-language=pl]")
    firefox.find(f"{BOARD}[lang=pl]")
    firefox.click("[data-goto=lab]")
    firefox.find("[data-lab][lang=pl]")
    firefox.click("[data-goto=learn]")
    assert "Kontynuuj: Walka" in firefox.find("[data-continue='0']").text

    firefox.navigate(host.address_of("tutorials/pl/cards.ipynb", open="card/troll"))
    firefox.click("[data-kf=sheet] [data-action=back]")
    firefox.until(lambda: not firefox.find_elements(By.CSS_SELECTOR, "[data-kf=sheet]"), "the sheet to close")


def test_the_course_has_the_main_path_and_shows_a_users_own_notebook(firefox, tmp_path):
    with Course(tmp_path) as course:
        do_a_lesson_switch_language_and_find_the_lab_and_your_place(firefox, course)
        cells = ["import kf_widgets as kf\nkf.scenario(you=['Troll'], house='brobnar')"]
        firefox.navigate(course.address_of(course.write_notebook("own.ipynb", cells)))
        firefox.click("button[data-card=troll]")
        firefox.click("[data-move=reap]")
        firefox.find("[data-card=troll] [data-token=exhausted]")


def test_the_site_has_the_main_path_and_keeps_progress_for_a_visit_with_no_connection(site_folder, firefox):
    with StaticHost(site_folder) as site:
        do_a_lesson_switch_language_and_find_the_lab_and_your_place(firefox, site)
        firefox.until(lambda: firefox.execute_script(IS_KEPT), "the browser to keep the site")

    firefox.navigate(site.address)
    assert "Kontynuuj: Walka" in firefox.find("[data-continue='0']").text
    firefox.click("[data-continue='0']")
    firefox.find("[data-lesson='fight/pick-a-target'][data-done=true]")
    firefox.find(f"{BOARD}[lang=pl]")
    firefox.click("[data-goto=puzzles]")
    firefox.find("[data-kf=puzzles]")
