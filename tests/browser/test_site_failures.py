"""A failed start says why and can be tried again, and work that takes long can be stopped."""

import re

import pytest
from playwright.sync_api import expect

from kf_widgets.text.language import say, speaking
from tests.browser.jupyter import PATIENCE_SECONDS
from tests.browser.static_site import LIVE

NOTICE = "[data-part=page-notice]"
FIRST = "tutorials/en/01-start.ipynb"
# From then on, every click runs this code instead.
ON_EACH_CLICK = """(code) => {
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (request) {
    postMessage.call(this, request[0] === "tell" ? ["run", { code }] : request);
  };
}"""
ENDLESS = "any(iter(int, 1))"
OVERFLOWING = "import sys; sys.setrecursionlimit(10**6); f = lambda n: list(map(f, [n])); f(0)"


def words(name, language="en"):
    with speaking(language):
        return say(f"site.words.{name}")


def cut_short(route):
    response = route.fetch()
    route.fulfill(response=response, body=response.body()[:5000])


def as_text(route):
    route.fulfill(response=route.fetch(), content_type="text/plain")


def unplugged(route):
    route.abort()


def missing(route):
    route.fulfill(status=404)


def refused(route):
    route.fulfill(status=503)


@pytest.fixture
def page(browser):
    """With no service worker, which would fetch past the test's routes."""
    context = browser.new_context(service_workers="block", reduced_motion="reduce")
    context.set_default_timeout(PATIENCE_SECONDS * 1000)
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    yield context.new_page()
    context.close()


def spoil(page, ending, how):
    page.context.route(re.compile(f"{re.escape(ending)}$"), how)


@pytest.mark.parametrize(
    ("file", "how", "cause"),
    [
        ("/site.js", unplugged, "download_failed"),
        ("/site.js", as_text, "wrong_type"),
        ("/pages.js", missing, "missing_file"),
        ("/site_worker.js", unplugged, "download_failed"),
        ("/contents.json", refused, "server_failed"),
        ("/pyodide.asm.mjs", missing, "missing_file"),
        (".wasm", cut_short, "damaged_file"),
        ("/first.zip", cut_short, "damaged_file"),
    ],
)
def test_a_failed_start_names_its_cause(site, page, file, how, cause):
    spoil(page, file, how)
    page.goto(site.address_of(FIRST))
    expect(page.locator(NOTICE)).to_contain_text(words(cause))


def test_a_script_that_the_browser_cannot_read_is_told(site, page, faults):
    spoil(page, "/site.js", cut_short)
    page.goto(site.address_of(FIRST))
    expect(page.locator(NOTICE)).to_contain_text(words("scripts_failed"))
    assert "Uncaught" in faults.pop()


def test_a_page_opened_from_its_folder_says_that_it_needs_a_server(site_folder, page):
    page.goto((site_folder / "tutorials" / "en" / "map.html").as_uri())
    expect(page.locator(NOTICE)).to_contain_text(words("from_file"))


def test_a_browser_without_webassembly_is_told_so_in_either_language(site, page):
    page.add_init_script("delete window.WebAssembly")
    page.goto(site.address_of(FIRST))
    expect(page.locator(NOTICE)).to_contain_text(words("no_webassembly"))
    page.click("[data-language=pl]")
    expect(page.locator(NOTICE)).to_contain_text(words("no_webassembly", "pl"))


def test_a_stalled_download_is_told(site, page):
    page.clock.install()
    spoil(page, "/contents.json", lambda route: None)
    page.goto(site.address_of(FIRST))
    page.clock.fast_forward("00:30")
    expect(page.locator(NOTICE)).to_contain_text(words("stalled"))


def test_trying_again_works_on_a_host_that_knows_no_types_and_a_later_lack_is_told(site, page):
    spoil(page, ".wasm", unplugged)
    page.goto(site.address_of(FIRST))
    expect(page.locator(NOTICE)).to_contain_text(words("download_failed"))
    page.context.unroute_all()
    spoil(page, "/pages.zip", missing)
    for ending in (".wasm", ".mjs"):
        spoil(page, ending, as_text)
    page.get_by_role("button", name=words("try_again")).click()
    expect(page.locator(f"{LIVE} [data-kf=board]:visible")).to_contain_text("Groke")
    page.click("[data-goto=lab]")
    expect(page.locator(NOTICE)).to_contain_text(words("missing_file"))


def test_endless_work_can_be_stopped_and_a_crash_is_told(site, page):
    site.open_live(page, "tutorials/en/cards.ipynb")
    page.evaluate(ON_EACH_CLICK, ENDLESS)
    page.locator("[data-do=random]").click()
    expect(page.locator(NOTICE)).to_contain_text(words("overdue"))
    with page.expect_navigation():
        page.get_by_role("button", name=words("stop")).click()
    page.locator(f"{LIVE} [data-do=random]").click()
    expect(page.locator("[data-kf=deck]")).to_be_visible(timeout=30_000)
    page.evaluate(ON_EACH_CLICK, OVERFLOWING)
    page.locator("[data-do=trial]").click()
    expect(page.locator(NOTICE)).to_contain_text(words("crashed"))
