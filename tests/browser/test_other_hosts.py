"""The widgets in Jupyter Notebook 7, and the course as one student's server on a JupyterHub."""

import re
import sys

from playwright.sync_api import expect

from tests.browser.clicking import card, click, move
from tests.browser.jupyter import Course, Notebook7, wait_until

BASE = "/user/ala%40school/"
# Stands in for JupyterHub's extension, which also sets the address and who may enter.
HUB_EXTENSION = f"""
def _jupyter_server_extension_points():
    return [{{"module": "jupyterhub"}}]

def _link_jupyter_server_extension(server):
    server.base_url, server.ip, server.port = {BASE!r}, "127.0.0.1", 0

def _load_jupyter_server_extension(server):
    address = "http://127.0.0.1:{{0.port}}{{0.base_url}}?token={{0.identity_provider.token}}"
    server.io_loop.add_callback(lambda: print(address.format(server), flush=True))
"""


def test_in_notebook_7_a_board_takes_a_move_and_a_search_box_keeps_its_keys(page, tmp_path):
    cells = ["import kf_widgets as kf", "game = kf.scenario(['Troll'], ['Dust Pixie'])\ngame", "kf.browse_cards()"]
    with Notebook7(tmp_path) as notebook:
        notebook.open_and_run(page, notebook.write_notebook("mine.ipynb", cells))
        board = page.locator("[data-kf=board]")
        move(board, "troll", "fight")
        click(board, card(board, "dust-pixie"))
        expect(board.locator("[data-zone=battleline] [data-card=dust-pixie]")).to_have_count(0)

        page.get_by_role("searchbox").click()
        # As the notebook's shortcuts, these would add cells, turn one into text, and delete one.
        page.keyboard.type("bad pennydd")
        for _ in "dd":
            page.keyboard.press("Backspace")
        expect(page.get_by_role("searchbox")).to_have_value("bad penny")
        expect(page.locator(".kf-found figure").first).to_have_attribute("data-card", "bad-penny")
        kinds = page.evaluate("jupyterapp.shell.currentWidget.model.sharedModel.cells.map(cell => cell.cell_type)")
        assert kinds == ["code"] * len(cells)


def test_on_a_hub_the_course_lives_under_the_students_own_address(page, tmp_path, monkeypatch):
    (tmp_path / "jupyterhub.py").write_text(HUB_EXTENSION, "utf-8")
    monkeypatch.setenv("JUPYTERHUB_SERVICE_URL", f"http://127.0.0.1:0{BASE}")
    requested = []
    page.on("request", lambda request: requested.append(request.url))
    # A class's Hub may be on plain http, where browsers withhold this.
    page.add_init_script("delete Crypto.prototype.randomUUID")
    with Course(tmp_path, "--hub", command=(sys.executable, "-m", "kf_widgets")) as course:
        own = course.origin + BASE
        page.goto(course.address)
        expect(page.locator("#rendered_cells")).to_have_attribute("data-state", "live")
        page.locator(".kf-language").click()
        expect(page).to_have_url(re.compile(re.escape(f"{own}voila/render/tutorials/pl/01-start.ipynb")))
        links = page.locator("a[href]").evaluate_all("links => links.map(link => link.href)")
        assert any(link.startswith(f"{own}lab/tree/") for link in links)

        name = course.write_notebook("mine.ipynb", ["1"])
        for kind in ("voila/render", "lab/tree"):
            ours = re.findall(r'"([^"]*/kf/static/[^"]*)"', course.fetch(f"{BASE}{kind}/{name}"))
            assert {f"{BASE}kf/static/hosts.js", f"{BASE}kf/static/shell.css"} <= set(ours)
            assert all(each.startswith(BASE) for each in ours)

        kernels = course.fetch(f"{BASE}api/kernels").count('"id"')
        page.goto("about:blank")
        wait_until(lambda: course.fetch(f"{BASE}api/kernels").count('"id"') < kernels, "the page's kernel to end")
    assert [url for url in requested + links if url.startswith("http") and not url.startswith(own)] == []
