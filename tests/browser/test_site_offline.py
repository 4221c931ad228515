"""The static site is installed, works offline, and changes to a new version without harm to an open game."""

import json
import re
import shutil
import struct
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from kf_widgets.site.building.versions import seal
from tests.browser import static_site
from tests.browser.clicking import press
from tests.browser.conftest import ONLY_THIS_MACHINE, THRIFTY
from tests.browser.jupyter import PATIENCE_SECONDS
from tests.browser.static_site import SUB_FOLDER, watch_for_faults
from tests.browser.test_site_pages import go_to

OFFLINE, NEW_VERSION = "[data-part=works-offline]", "[data-part=new-version]"
CARDS, MAP = "tutorials/en/cards.html", "tutorials/en/map"
# It gives the state in which the attempt ends.
STORE = """async (root) => {
    const registration = await navigator.serviceWorker.register(root + "service_worker.js");
    const worker = registration.installing ?? (await registration.update()).installing;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((go) => (worker.onstatechange = go));
    return worker.state;
}"""


class TidyAddresses(static_site.Files):
    """It redirects `x.html` to `x` and `index.html` to its folder, and answers a wrong address with 404.html."""

    def do_GET(self):
        address = urlsplit(self.path)
        tidy = re.sub(r"((?<=/)index)?\.html$", "", address.path)
        if tidy == address.path:
            return super().do_GET()
        self.send_response(308)
        self.send_header("Location", address._replace(path=tidy).geturl())
        return self.end_headers()

    def translate_path(self, path):
        file = Path(super().translate_path(path))
        return str(file if file.exists() else file.with_suffix(".html"))

    def send_error(self, code, *_):
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.end_headers()
        self.wfile.write((self.server.host.folder / "404.html").read_bytes())


@pytest.fixture
def tidy_site(monkeypatch, request):
    monkeypatch.setattr(static_site, "Files", TidyAddresses)
    return request.getfixturevalue("site")


@pytest.fixture
def own_phone(browser, chromium, faults, tmp_path):
    """Not a private window, which installs nothing and has no room for Pyodide among its downloads."""
    whole = shutil.which("chromium") or chromium
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    screen = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
    launch = browser.browser_type.launch_persistent_context
    flags = [*ONLY_THIS_MACHINE, *THRIFTY]
    with launch(tmp_path / "profile", executable_path=whole, args=flags, reduced_motion="reduce", **screen) as context:
        context.set_default_timeout(PATIENCE_SECONDS * 1000)
        yield watch_for_faults(context, faults).pages[0]


@pytest.fixture(scope="module")
def second_version(site_folder, tmp_path_factory):
    folder = shutil.copytree(site_folder, tmp_path_factory.mktemp("second") / "site")
    (folder / CARDS).write_text((folder / CARDS).read_text("utf-8").replace("Look up", "Seek out"), "utf-8")
    seal(folder, version_of(folder))
    return folder


def version_of(folder):
    return next(folder.glob("app-*")).name


def stored_versions(page):
    return [name.rpartition(" ")[2] for name in page.evaluate("caches.keys()")]


def come_back_to(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def test_after_one_visit_every_page_works_with_no_server(tidy_site, own_phone):
    site, phone = tidy_site, own_phone
    phone.goto(site.address)
    expect(phone.locator(OFFLINE)).to_be_visible()
    expect(phone).to_have_url(re.compile(r"01-start\.html"))
    large = Counter(path for path in site.requested if path.endswith((".wasm", ".mjs", ".zip")))
    assert set(large.values()) == {1}
    site.stop()

    go_to(phone, "ask")
    phone.click("[data-language=pl]")
    phone.get_by_role("searchbox").fill("troll vs bad penny")
    phone.get_by_role("searchbox").press("Enter")
    expect(phone.locator("[data-attack]").first).to_contain_text("Ginie Zła Grosia")
    phone.reload()
    expect(phone.locator("[data-attack]").first).to_contain_text("Ginie Zła Grosia")
    phone.goto(site.address + "?from=a-chat")
    phone.get_by_role("link", name="Licencje").wait_for()
    expect(phone.locator(OFFLINE)).to_have_count(0)

    phone.get_by_role("link", name="Licencje").tap()
    for name, words in {"kf-widgets": "MIT", "Pyodide": "Mozilla", "Python 3": "PSF", "traitlets": "BSD"}.items():
        expect(phone.locator("details", has=phone.locator("summary", has_text=name))).to_contain_text(words)


@pytest.mark.with_offline_copy
def test_a_page_that_was_loading_while_the_site_was_stored_works_offline_too(site, page):
    other, held = page.context.new_page(), []
    other.goto(site.address + "licences.html")
    page.route("**/map.html", lambda route: held.append(route), times=1)
    with page.expect_request("**/map.html"):
        page.evaluate("(address) => void setTimeout(() => location.assign(address))", site.address_of(MAP))
    assert other.evaluate(STORE, SUB_FOLDER) == "activated"
    held[0].fulfill(path=site.folder / f"{MAP}.html")

    expect(page.locator(OFFLINE)).to_be_visible()
    site.stop()
    page.evaluate("window.isTheSameDocument = true")
    go_to(page, "cards")
    assert page.evaluate("window.isTheSameDocument")


def test_it_can_be_installed_in_each_language(site, own_phone):
    own_phone.route("**/site.js", lambda route: route.abort())
    tools = own_phone.context.new_cdp_session(own_phone)
    for language, name in {"en": "Learn KeyForge", "pl": "Naucz się KeyForge"}.items():
        own_phone.goto(site.address_of(f"tutorials/{language}/map"))
        found = tools.send("Page.getAppManifest")
        assert (found["errors"], found["manifest"]["name"]) == ([], name)
        assert {found["manifest"][key] for key in ("id", "scope", "startUrl")} == {site.address}
        for icon in json.loads(found["data"])["icons"]:
            assert icon["sizes"] == "{}x{}".format(
                *struct.unpack_from(">II", (site.folder / icon["src"]).read_bytes(), 16)
            )
        # The headless shell finds any page installable, so what Chromium asks of one is spelt out.
        manifest = json.loads(found["data"])
        assert manifest["display"] == "standalone"
        assert {"192x192", "512x512"} <= {icon["sizes"] for icon in manifest["icons"]}
        assert tools.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}


@pytest.mark.with_offline_copy
def test_a_new_version_waits_for_each_tab_and_returns_to_the_game(site, page, second_version):
    versions = [version_of(site.folder), version_of(second_version)]
    site.open_live(page, "tutorials/en/17-full-game.ipynb")
    page.locator(OFFLINE).wait_for()
    page.get_by_role("button", name="Start the game").click()
    board = page.locator("[data-kf=board]")
    press(board, "Keep this hand")
    board.locator("[data-move=house]").first.wait_for()
    table = "cards => cards.map((card) => card.dataset.card)"
    cards, address = board.locator("button[data-card]").evaluate_all(table), page.url
    other = page.context.new_page()
    site.open_live(other, "tutorials/en/map.ipynb")
    # A browser joins a new search for a version to one that is under way, as that of the other tab's start may be.
    other.evaluate("async () => void (await (await navigator.serviceWorker.ready).update())")

    site.folder, site.requested = second_version, []
    come_back_to(page)
    for tab in (page, other):
        expect(tab.locator(NEW_VERSION)).to_be_in_viewport(ratio=1)
    notice = page.locator(NEW_VERSION).bounding_box()
    assert notice["y"] + notice["height"] <= page.locator("#kf-bar").bounding_box()["y"]
    assert [path for path in site.requested if "/app-" in path or "/pyodide-" in path] == []
    site.stop()

    with page.expect_navigation():
        page.get_by_role("button", name="Update").click()
    board.locator("[data-move=house]").first.wait_for()
    assert (board.locator("button[data-card]").evaluate_all(table), page.url) == (cards, address)
    go_to(page, "cards")
    expect(page.locator(".kf-prose").first).to_contain_text("Seek out")
    expect(page.locator(NEW_VERSION)).to_have_count(0)

    go_to(other, "cards")
    expect(other.locator(".kf-prose").first).to_contain_text("Look up")
    expect(other.locator(NEW_VERSION)).to_be_visible()
    assert stored_versions(page) == versions
    other.close()
    # The closed tab lets go of its version a moment later.
    for _ in range(40):
        come_back_to(page)
        if stored_versions(page) != versions:
            break
        page.wait_for_timeout(250)
    assert stored_versions(page) == versions[1:]


@pytest.mark.with_offline_copy
def test_a_half_deployed_version_is_not_taken_and_its_download_resumes(site, page, second_version):
    """No page here starts Python."""
    site.written[f"{SUB_FOLDER}club.html"] = "Our club"
    page.goto(site.address + "licences.html")
    assert page.evaluate(STORE, SUB_FOLDER) == "activated"
    old_page = (site.folder / CARDS).read_text("utf-8")
    read = "async (address) => (await fetch(address)).text()"

    site.folder, site.written[SUB_FOLDER + CARDS] = second_version, old_page
    assert page.evaluate(STORE, SUB_FOLDER) == "redundant"
    assert version_of(second_version) not in page.evaluate(read, "index.html")

    del site.written[SUB_FOLDER + CARDS]
    site.requested.clear()
    assert page.evaluate(STORE, SUB_FOLDER) == "activated"
    assert {urlsplit(path).path for path in site.requested} == {SUB_FOLDER + x for x in (CARDS, "service_worker.js")}
    assert "Seek out" in page.evaluate(read, CARDS)

    # Neither another's file nor another copy of the site is answered from the cache.
    site.written[f"{SUB_FOLDER}beta/{CARDS}"] = "Another copy"
    assert [page.evaluate(read, name) for name in ("club.html", f"beta/{CARDS}")] == ["Our club", "Another copy"]


def test_a_wrong_address_leads_home(tidy_site, page):
    page.goto(tidy_site.address + "tutorials/pl/no/such-page.html")
    home = page.get_by_role("link", name="Przejdź do strony głównej")
    expect(home).to_have_attribute("href", tidy_site.address_of("tutorials/pl/map"))
