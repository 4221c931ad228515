import json
import sys

import pytest
from nbformat.v4 import new_markdown_cell
from playwright.sync_api import expect

from kf_widgets.launcher.notebooks import WIDGET_VIEW
from tests.browser.jupyter import LAB_NOTEBOOK, Course, lab_state, wait_until, write_notebook

START = "tutorials/en/01-start.ipynb"
COUNTER = '''\
import anywidget, traitlets

class Counter(anywidget.AnyWidget):
    _esm = """export default { render({ model, el }) {
        const button = el.appendChild(document.createElement("button"));
        const draw = () => (button.textContent = "count " + model.get("n"));
        button.onclick = () => model.send({});
        model.on("change:n", draw);
        draw();
    } }"""
    n = traitlets.Int(0).tag(sync=True)

counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "n", counter.n + 1))
counter'''
SLOW_COUNTER = COUNTER.replace("export default", "await new Promise((done) => setTimeout(done, 2500)); export default")
# The real command, with a small course in place of the real one.
SMALL_COURSE = """\
import pathlib, sys
from kf_widgets import cli
from kf_widgets.launcher import content
content.ROOT = pathlib.Path("package").resolve()
sys.exit(cli.main())"""
# Ends an abandoned kernel in seconds, not minutes. It is not for live pages: on a busy machine, they connect later.
IMPATIENCE = "from kf_widgets.launcher import kernels; kernels.CHECK_SECONDS = 0.75\n"


def small_course(base, settings=""):
    english = new_markdown_cell("# The *first* fight\n\n[Po polsku](../pl/01-start.ipynb)")
    long_ending = new_markdown_cell("More.\n\n" * 60)
    write_notebook(base / "package" / START, [english, COUNTER, long_ending, "'the end'"])
    polish = [new_markdown_cell("# Pierwsza walka"), "1 / 0", COUNTER]
    write_notebook(base / "package/tutorials/pl/01-start.ipynb", polish)
    return Course(base, command=(sys.executable, "-c", settings + SMALL_COURSE))


@pytest.fixture(scope="module")
def course(chromium, tmp_path_factory):
    with small_course(tmp_path_factory.mktemp("launcher")) as running:
        yield running


@pytest.fixture
def impatient_course(chromium, tmp_path):
    with small_course(tmp_path, IMPATIENCE) as running:
        yield running


def assert_counter_is_alive(page):
    page.get_by_role("button", name="count 0").click()
    expect(page.get_by_role("button", name="count 1")).to_be_visible()


def test_a_widget_that_is_slow_to_start_still_comes_alive(course, page):
    course.open_live(page, course.write_notebook("slow.ipynb", [SLOW_COUNTER]))
    assert_counter_is_alive(page)


def test_the_printed_address_is_a_live_page_whose_link_opens_it_live_in_jupyterlab(course, page):
    requested = []
    page.context.on("request", lambda request: requested.append(request.url))
    page.goto(course.address)
    assert_counter_is_alive(page)
    expect(page).to_have_title("The first fight")
    expect(page.get_by_text("import anywidget")).to_have_count(0)

    with page.expect_popup() as popup:
        page.get_by_role("link", name="Open in JupyterLab").click()
    lab = popup.value
    # JupyterLab first restores the notebooks that were open before.
    expect(lab.locator(".lm-DockPanel-tabBar .lm-mod-current")).to_have_text("01-start.ipynb")
    expect(lab.locator("[data-kf-state=live]")).to_have_count(1)
    expect(lab.get_by_role("heading", name="The first fight")).to_be_in_viewport()
    assert_counter_is_alive(lab)
    # Notebook 7 is installed for the tests, and would add a button that leads nowhere.
    expect(lab.locator("[data-kf-state=live] .jp-NotebookPanel-toolbar")).not_to_contain_text("Notebook")
    assert [url for url in requested if not url.startswith((course.origin, "blob:", "data:"))] == []


def test_a_linked_page_is_live_in_its_own_language_and_shows_its_errors(course, page):
    course.open_live(page, START)
    page.get_by_role("link", name="Po polsku").click()
    assert_counter_is_alive(page)
    expect(page.get_by_role("link", name="Otwórz w JupyterLabie")).to_be_visible()
    expect(page.get_by_text("division by zero")).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", "pl")


def test_a_live_page_follows_the_systems_theme(course, page):
    course.open_live(page, course.write_notebook("theme.ipynb", ["1"]))
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).not_to_have_css("background-color", "rgb(255, 255, 255)")
    expect(page.locator("body")).to_have_attribute("data-jp-theme-light", "false")


def test_a_saved_notebook_is_live_after_a_reload_and_on_the_next_day(impatient_course, page):
    course = impatient_course
    course.open_lab(page, START)
    assert_counter_is_alive(page)
    # Autosave makes the same call.
    page.evaluate("jupyterapp.shell.currentWidget.context.save()")
    saved = json.loads((course.folder / START).read_bytes())["cells"][1]["outputs"][0]["data"]
    assert "text/plain" in saved
    assert WIDGET_VIEW not in saved

    page.reload()
    assert lab_state(page) == "live"
    assert_counter_is_alive(page)

    page.goto("about:blank")
    wait_until(lambda: not course.kernels(), "the closed tab's kernel to end")
    course.open_lab(page, START)
    assert_counter_is_alive(page)
    expect(page.get_by_text("model not found")).to_have_count(0)


def test_code_that_we_did_not_ship_runs_only_when_asked_and_its_slow_widget_comes_alive(course, page):
    name = course.write_notebook("tutorials/en/mine.ipynb", [SLOW_COUNTER, "open('ran.txt', 'w').close()"])
    page.goto(f"{course.origin}/lab/tree/{name}?token={course.token}&reset")
    assert lab_state(page) == "offered"
    expect(page.locator(f"{LAB_NOTEBOOK} .jp-CodeCell .jp-InputPrompt")).to_have_text(["[ ]:", "[ ]:"])
    assert not (course.folder / "tutorials/en/ran.txt").exists()
    page.get_by_role("button", name="Run it", exact=True).click()
    assert_counter_is_alive(page)
    wait_until((course.folder / "tutorials/en/ran.txt").exists, "the last cell")


def test_leaving_a_live_page_ends_its_kernel(course, page):
    others = course.kernels()
    course.open_live(page, START)
    assert_counter_is_alive(page)
    (kernel,) = course.kernels() - others
    with page.expect_response("**/voila/api/shutdown/*") as shutdown:
        page.evaluate("dispatchEvent(new Event('beforeunload'))")
    assert shutdown.value.ok
    assert kernel not in course.kernels()


def test_a_second_copy_on_the_same_port_and_folder_works_beside_the_first(course, page):
    course.open_live(page, START)
    with Course(course.base, "--port", str(course.port), command=(sys.executable, "-c", SMALL_COURSE)) as second:
        assert second.port != course.port
        other_page = page.context.new_page()
        other_page.goto(second.address)
        assert_counter_is_alive(other_page)
    assert_counter_is_alive(page)
