"""Fixtures for tests in a real browser.

`course` is a running `kf-widgets`, `site` is the static site, and `host` is each in turn.
`page` and `phone` are windows.
"""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.jupyter import PATIENCE_SECONDS, Course
from tests.browser.static_site import StaticHost, built_site, watch_for_faults

# The first is Chromium without its window, whose toolbars cost each test over a second even where nobody sees them.
CHROMIUM_NAMES = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
ONLY_THIS_MACHINE = [
    "--disable-background-networking",
    "--no-proxy-server",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="module")
def browser(chromium):
    # Not for the session: while Playwright runs, no other test can start an event loop.
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=ONLY_THIS_MACHINE)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        candidates = [*CHROMIUM_NAMES, playwright.chromium.executable_path]
    if found := next(filter(None, map(shutil.which, candidates)), None):
        return found
    return missing("There is no Chromium. Install it, or run: python -m playwright install chromium")


def missing(reason):
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


@pytest.fixture(scope="session")
def course(chromium, tmp_path_factory):
    with Course(tmp_path_factory.mktemp("course")) as running:
        yield running


@pytest.fixture(scope="session")
def site_folder(chromium, tmp_path_factory):
    if not (os.environ.get("KF_TEST_SITE") or (shutil.which("node") and shutil.which("npm"))):
        missing("Building the static site needs Node.js and npm.")
    scratch = tmp_path_factory.getbasetemp()
    return built_site(scratch.parent if "PYTEST_XDIST_WORKER" in os.environ else scratch)


@pytest.fixture
def faults(browser, monkeypatch):
    """What went wrong unseen in any window. The test fails unless it ends empty."""
    found, new_context = [], browser.new_context
    for context in browser.contexts:
        watch_for_faults(context, found)
    monkeypatch.setattr(browser, "new_context", lambda **options: watch_for_faults(new_context(**options), found))
    yield found
    assert found == []


@pytest.fixture
def site(site_folder, faults):
    with StaticHost(site_folder) as host:
        yield host


@pytest.fixture(params=["course", "site"])
def host(request):
    return request.getfixturevalue(request.param)


@contextmanager
def window(browser, width, height, touch=False):
    context = browser.new_context(viewport={"width": width, "height": height}, has_touch=touch, is_mobile=touch)
    context.set_default_timeout(PATIENCE_SECONDS * 1000)
    expect.set_options(timeout=30_000)
    yield context.new_page()
    context.close()


@pytest.fixture
def page(browser):
    with window(browser, 1280, 720) as opened:
        yield opened


@pytest.fixture
def phone(browser):
    with window(browser, 390, 844, touch=True) as opened:
        yield opened
