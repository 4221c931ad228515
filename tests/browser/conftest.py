"""Fixtures for tests in a real browser.

`course` is a running `kf-widgets`, `site` is the static site, and `host` is each in turn.
`page` and `phone` are windows. Animations and the site's offline copy cost much processor time, so a window has them
only in a test that is marked `with_motion` or `with_offline_copy`.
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
# Most tests' Python ends before the optimizing of its WebAssembly has paid off.
THRIFTY = ["--disable-gpu", "--js-flags=--liftoff-only --min-semi-space-size=32"]


def pytest_configure(config):
    config.addinivalue_line("markers", "with_motion: the test's windows play animations")
    config.addinivalue_line("markers", "with_offline_copy: the test's windows let the site's service worker run")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


@pytest.fixture(scope="package")
def browser(chromium):
    # Not for the session: while Playwright runs, no other test can start an event loop.
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=[*ONLY_THIS_MACHINE, *THRIFTY])
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def chromium():
    if found := next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None):
        return found
    with sync_playwright() as playwright:
        found = shutil.which(playwright.chromium.executable_path)
    return found or missing("There is no Chromium. Install it, or run: python -m playwright install chromium")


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
def window(browser, width, height, touch=False, marks=()):
    context = browser.new_context(
        viewport={"width": width, "height": height},
        has_touch=touch,
        is_mobile=touch,
        reduced_motion="no-preference" if "with_motion" in marks else "reduce",
        service_workers="allow" if "with_offline_copy" in marks else "block",
    )
    context.set_default_timeout(PATIENCE_SECONDS * 1000)
    expect.set_options(timeout=30_000)
    yield context.new_page()
    context.close()


@pytest.fixture
def page(browser, request):
    with window(browser, 1280, 720, marks=request.keywords) as opened:
        yield opened


@pytest.fixture
def phone(browser, request):
    with window(browser, 390, 844, touch=True, marks=request.keywords) as opened:
        yield opened
