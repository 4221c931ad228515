"""The table changes at the click, even while Python is slow to make the move."""

from playwright.sync_api import expect

from tests.browser.clicking import card
from tests.browser.jupyter import wait_until

# Python tells of each preview in a file, and makes no move while another file exists.
GAME = """import pathlib, time
import kf_widgets as kf
table = kf.play(kf.random_deck(1), kf.random_deck(2), seed=2, coach=False)
table.game.move_to(kf.scenario(you=["Troll", "Groke"], opponent=["Umbra"], house="brobnar").moment)
board, send, receive = table.board, table.board.send, table.board._receive

def tell(news):
    send(news)
    if "preview" in news:
        pathlib.Path("previewed").touch()

def hold_up(message):
    while pathlib.Path("held").exists():
        time.sleep(0.02)
    receive(message)

board.send, board._receive = tell, hold_up
table"""


def test_a_press_moves_nothing_and_its_click_is_drawn_before_python_answers(course, page):
    course.open_live(page, course.write_notebook("previews/game.ipynb", [GAME]))
    board = page.locator("[data-kf=board]")
    aember, reap = board.locator("[data-player='0'] [data-count=aember]"), board.locator("[data-move=reap]")
    previewed, held = course.folder / "previews/previewed", course.folder / "previews/held"

    def press_reap(card_id):
        card(board, card_id).click()
        reap.hover()
        page.mouse.down()
        wait_until(previewed.exists, "the preview")
        previewed.unlink()

    press_reap("groke")
    board.locator("[data-part=prompt]").hover()
    page.mouse.up()
    expect(reap).to_have_count(0)
    expect(aember).to_have_text("0")

    revision = board.get_attribute("data-revision")
    held.touch()
    press_reap("troll")
    page.mouse.up()
    expect(aember).to_have_text("1")
    expect(card(board, "troll").locator("[data-token=exhausted]")).to_be_visible()
    card(board, "groke").click()
    reap.click()
    assert board.get_attribute("data-revision") == revision
    held.unlink()
    expect(aember).to_have_text("2")
    expect(board.locator("[data-event=reaped]")).to_have_count(2)
    expect(board.locator("[data-part=spoken]")).to_contain_text("Groke")
