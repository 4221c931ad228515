"""The built site as a whole: every page opens, every link leads somewhere, and a first visit fetches little."""

import gzip
import html
import json
import os
import re
import subprocess
import sys
import zipfile
from urllib.parse import unquote, urljoin, urlsplit

import pytest
from playwright.sync_api import expect

from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS
from kf_widgets.launcher import content
from kf_widgets.site.building.command import usual_downloads
from kf_widgets.site.building.downloads import downloads
from tests.browser.jupyter import wait_until
from tests.browser.static_site import DESCRIBED, LIVE, SUB_FOLDER, THIS_MACHINE

MOST_BYTES_TO_START = 10_000_000
# The page waits for this request, so all that the server hears after it was asked for after the board.
MARK_THE_FIRST_BOARD = """new MutationObserver((_, observer) => {
    if (!document.querySelector("[data-kf=board] [data-card]")) return;
    observer.disconnect();
    const request = new XMLHttpRequest();
    request.open("GET", "/first-board", false);
    request.send();
}).observe(document, { childList: true, subtree: true })"""
# Short tables, by which the package knows a language and understands its names in any other.
NAMES_IN_POLISH = {"language", "in_browser", "seats", "title_forms", "titles", "words"}
FOLLOW_A_LINK = """(href) => {
    document.getElementById("rendered_cells").remove();
    document.body.appendChild(Object.assign(document.createElement("a"), { href })).click();
}"""
LINKS = "() => [...document.querySelectorAll('a[href]')].map((link) => link.href)"


def file_at(folder, address):
    path = unquote(urlsplit(address).path)
    return folder / (path.removeprefix(SUB_FOLDER) or "index.html") if path.startswith(SUB_FOLDER) else None


def is_there(folder, address):
    return bool(file := file_at(folder, address)) and file.is_file()


def files_in(folder):
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def pages_to_open():
    """Each page in one language, turn about. The rulings' pages come from one tool, so a fifth stand for them."""
    english = sorted(name for name in content.shipped_notebooks() if "/en/" in name)
    rulings = [name for name in english if re.match(r"rules_examples/en/\d", name)]
    pages = [name for name in english if name not in rulings or name in rulings[::5]]
    return [name.replace("/en/", "/pl/") if at % 2 else name for at, name in enumerate(pages)]


@pytest.mark.with_offline_copy
def test_the_pages_open_in_one_tab_and_their_widgets_link_only_to_what_is_there(site, page):
    workers, links = [], set()
    page.on("worker", lambda worker: workers.append(worker))
    site.open_live(page, "tutorials/en/map.ipynb")
    for name in pages_to_open():
        page.evaluate(FOLLOW_A_LINK, site.address_of(name))
        page.locator(LIVE).wait_for()
        expect(page.locator("main .kf-output > div:empty")).to_have_count(0)
        assert page.locator("[data-part=page-notice], .kf-failure").all_text_contents() == [], name
        assert page.url.startswith(site.address_of(name))
        links.update(link for link in page.evaluate(LINKS) if link.startswith(site.origin))
    assert len(workers) == 1
    assert len(links) > len(pages_to_open())
    assert [link for link in links if not is_there(site.folder, link)] == []


def test_every_file_that_a_page_or_a_style_sheet_names_is_in_the_site(site_folder):
    named = set()
    for path in (*site_folder.rglob("*.html"), *site_folder.rglob("*.css")):
        text, own = path.read_text("utf-8"), SUB_FOLDER + path.relative_to(site_folder).as_posix()
        if parts := DESCRIBED.match(text):
            page = json.loads(parts[2])
            notebooks = [*page["twins"].values(), *(place["path"] for place in page["places"])]
            named.update((own, SUB_FOLDER + each.replace(".ipynb", ".html")) for each in notebooks)
            text = "".join([parts[1], parts[3], *(cell.get("html", "") for cell in page["cells"])])
        # 404.html is shown at any address, so its script makes these into links.
        text = text.replace('href="/" data-home=', "href=")
        for link in re.findall(r'(?:\b(?:href|src)="|\burl\("?)([^")]+)', text):
            if not urlsplit(link).scheme:
                named.add((own, urljoin(own, html.unescape(link))))
    assert len(named) > 10 * len(content.shipped_notebooks())
    assert sorted(pair for pair in named if not is_there(site_folder, pair[1])) == []


@pytest.mark.with_offline_copy
def test_the_first_board_needs_at_most_10_mb_and_nothing_of_later_sets_or_another_language(site, page):
    page.add_init_script(MARK_THE_FIRST_BOARD)
    page.goto(site.address)
    page.locator(LIVE).wait_for()
    fetched = [file_at(site.folder, each) for each in site.requested[: site.requested.index("/first-board")]]
    assert any(path.suffix == ".wasm" for path in fetched)
    assert sum(len(gzip.compress(path.read_bytes(), 6)) for path in fetched) <= MOST_BYTES_TO_START

    names = [path.as_posix() for path in fetched]
    for pack in (path for path in fetched if path.suffix == ".zip"):
        with zipfile.ZipFile(pack) as archive:
            names += [member.filename for member in archive.infolist() if member.file_size]
    declarations = [name for name in names if not name.endswith("/facts.csv")]
    sets = {each.code for each in ALL_SETS.values() if any(f"/cards/{each.folder}/" in name for name in declarations)}
    assert sets == {"cota", "aoa"}
    assert {name.partition("/pl/")[2].removesuffix(".toml") for name in names if "/pl/" in name} <= NAMES_IN_POLISH


def test_each_later_set_has_a_pack_of_its_own_with_its_declarations_and_texts(site_folder):
    sets_by_pack = {}
    for pack in site_folder.rglob("*.zip"):
        with zipfile.ZipFile(pack) as archive:
            names = [each.filename for each in archive.infolist() if not each.filename.endswith(".csv")]
        sets = {code for code, each in ALL_SETS.items() if any(f"/cards/{each.folder}/" in name for name in names)}
        if sets.difference(FIRST_SETS):
            sets_by_pack[pack.name] = sets
    later = [each for code, each in ALL_SETS.items() if code not in FIRST_SETS]
    assert sets_by_pack == {f"cards-{each.folder}.zip": {each.code} for each in later}


def test_another_builder_gets_the_same_bytes_with_no_path_of_their_own(site_folder, tmp_path):
    home, folder = tmp_path / "Łucja Żak", tmp_path / "moja żółta strona"
    home.mkdir()
    (home / "progress.json").write_text(json.dumps({"version": 1, "finished": ["fight/wounded"], "to_review": {}}))
    theirs = dict.fromkeys(("HOME", "KF_WIDGETS_HOME", "TMPDIR"), str(home))
    theirs |= {"KF_WIDGETS_LANG": "pl", "LANG": "pl_PL.UTF-8", "TZ": "Pacific/Kiritimati"}
    # With another home, pip and npm would lack their settings.
    flags = ["--downloads", kept := usual_downloads().expanduser()]
    downloads(kept)
    subprocess.run([sys.executable, "-m", "kf_widgets.site", folder, *flags], env=os.environ | theirs, check=True)
    first, second = files_in(site_folder), files_in(folder)
    assert sorted(name for name in first | second if first.get(name) != second.get(name)) == []

    for pack in folder.rglob("*.zip"):
        with zipfile.ZipFile(pack) as archive:
            second |= {name: archive.read(name) for name in archive.namelist()}
    paths = [os.fsencode(path) + b"/" for path in (tmp_path, content.ROOT)]
    assert [name for name, data in second.items() if any(path in data for path in paths)] == []


def test_a_request_to_another_host_and_an_uncaught_error_would_fail_a_test(site, faults, page):
    # The same server by another name.
    elsewhere = site.address.replace(THIS_MACHINE, "localhost") + "site.json"
    page.goto(f"{site.address}site.json")
    page.evaluate("(address) => { fetch(address, { mode: 'no-cors' }) }", elsewhere)
    page.evaluate("""new Worker(URL.createObjectURL(new Blob(["throw new Error('in a worker')"])))""")
    wait_until(lambda: page.evaluate("true") and len(faults) >= 2, "both faults")
    assert f"Asked for {elsewhere}" in faults
    assert any("in a worker" in fault for fault in faults)
    faults.clear()
