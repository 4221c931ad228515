"""The main path in Firefox, which Playwright can't drive as Debian builds it."""

import shutil
import socket
import subprocess

import pytest
from marionette_driver import By, Wait
from marionette_driver.errors import ElementNotInteractableException, NoSuchElementException, StaleElementException
from marionette_driver.marionette import Marionette

from tests.browser.conftest import missing
from tests.browser.jupyter import PATIENCE_SECONDS, Course

BOARD = "[cell-index]:not([hidden]) [data-kf=board]"
NOT_YET = (NoSuchElementException, StaleElementException, ElementNotInteractableException)


@pytest.fixture
def firefox(tmp_path):
    program = shutil.which("firefox-esr") or shutil.which("firefox") or missing("There is no Firefox.")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    profile = tmp_path / "profile"
    profile.mkdir()
    # Without names to look up, Firefox can't call its makers' hosts as it starts.
    settings = {"marionette.port": port, "network.dns.disabled": "true"}
    (profile / "user.js").write_text("".join(f'user_pref("{name}", {value});\n' for name, value in settings.items()))
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", profile, "--window-size", "1280,860"]
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    try:
        driver = Marionette("127.0.0.1", port=port)
        driver.raise_for_port(PATIENCE_SECONDS)
        driver.start_session()
        yield driver
        driver.delete_session()
    finally:
        process.terminate()
        process.wait(PATIENCE_SECONDS)


def test_a_learner_does_a_lesson_switches_language_and_finds_the_lab_and_their_place(firefox, tmp_path):
    def until(condition, what):
        return Wait(firefox, PATIENCE_SECONDS, ignored_exceptions=NOT_YET).until(lambda _: condition(), message=what)

    def find(selector):
        return until(lambda: firefox.find_element(By.CSS_SELECTOR, selector), selector)

    def click(selector):
        until(lambda: firefox.find_element(By.CSS_SELECTOR, selector).click() or True, selector)

    with Course(tmp_path) as course:
        firefox.navigate(course.address)
        find(f"{BOARD} [data-card=groke]")
        firefox.navigate(f"{course.origin}/voila/render/tutorials/en/07-fighting.ipynb")
        click(f"{BOARD} button[data-card=foozle]")
        click(f"{BOARD} [data-move=fight]")
        click(f"{BOARD} [data-card=mighty-tiger][data-state=target]")
        click(f"{BOARD} [data-guide=onward]")
        find("[data-lesson='fight/wounded'][aria-current]")
        assert firefox.execute_script(
            f"return document.querySelector('{BOARD}').getBoundingClientRect().bottom <= innerHeight"
        )

        click("[data-language=pl]")
        find(f"{BOARD}[lang=pl]")
        click("[data-goto=lab]")
        find("[data-lab][lang=pl]")
        click("[data-goto=learn]")
        assert "Kontynuuj: Walka" in find("[data-continue='0']").text

        firefox.navigate(f"{course.origin}/voila/render/tutorials/pl/cards.ipynb?open=card/troll")
        click("[data-kf=sheet] [data-action=back]")
        until(lambda: not firefox.find_elements(By.CSS_SELECTOR, "[data-kf=sheet]"), "the sheet to close")

        name = course.write_notebook(
            "own.ipynb", ["import kf_widgets as kf\nkf.scenario(you=['Troll'], house='brobnar')"]
        )
        firefox.navigate(f"{course.origin}/voila/render/{name}")
        click("button[data-card=troll]")
        click("[data-move=reap]")
        find("[data-card=troll] [data-token=exhausted]")
