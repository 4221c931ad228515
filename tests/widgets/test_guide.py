import pytest

import kf_widgets as kf
from kf_widgets.widgets import Board
from tests.widgets.page import Page, fight

GUIDE = {
    "title": "Armor",
    "paragraphs": [{"text": "How much **damage** stays?", "tone": "task", "rule": "armor.per-turn"}],
    "answers": [{"id": "one", "label": "1"}],
    "controls": [
        {"id": "armor", "label": "Armor", "value": 2, "max": 3},
        {"id": "poison", "label": "P", "value": False},
    ],
    "buttons": [{"id": "next", "label": "Next", "disabled": True}],
}


@pytest.fixture
def heard():
    return []


@pytest.fixture
def page(heard):
    page = Page(Board(fight(), guide=GUIDE, locked=True))
    page.widget.on_guide(lambda *event: heard.append(event))
    return page


def test_answers_and_controls_reach_python_even_on_a_locked_board(page, heard):
    page.click("press", id="one")
    page.click("adjust", id="armor", value=3)
    page.widget.adjust("poison", True)
    assert heard == [("one", None), ("armor", 3), ("poison", True)]
    assert [control["value"] for control in page.parts["guide"]["controls"]] == [3, True]


def test_a_paragraph_brings_its_rule_along(page):
    assert page.parts["rule/armor.per-turn"]["title"] == kf.RULES["armor.per-turn"].title


def test_a_click_meant_for_an_earlier_guide_is_dropped(page, heard):
    stale = page.revision
    page.widget.guide = GUIDE | {"title": "Next question"}
    page.click("press", id="one", revision=stale)
    assert heard == []


def test_all_that_a_callback_changes_is_drawn_at_once(page):
    def next_lesson(*_):
        board = page.widget
        board.game, board.locked, board.guide, board.spotlight = fight(), False, {"title": "Go"}, ["keys"]

    page.widget.on_guide(next_lesson)
    serial = page.parts["serial"]
    page.click("press", id="one")
    assert (page.parts["serial"], page.parts["status"]["spotlight"]) == (serial + 1, ["keys"])


def test_an_error_in_a_guide_callback_is_shown(page):
    page.widget.on_guide(lambda *_: [][0])
    page.click("press", id="one")
    assert "IndexError" in page.widget.notice


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda board: board.press("next"), "It has: one"),
        (lambda board: board.adjust("armor", 4), "0–3"),
        (lambda board: board.adjust("poison", 1), "True, False"),
        (lambda board: board.adjust("power", 1), "armor, poison"),
    ],
)
def test_what_the_guide_does_not_offer_is_refused(page, heard, call, message):
    with pytest.raises(kf.KeyForgeError, match=message):
        call(page.widget)
    assert heard == []


@pytest.mark.parametrize(
    ("guide", "message"),
    [
        ({"titel": "x"}, "titel"),
        ({"buttons": [{"id": "a"}]}, "label"),
        ({"paragraphs": [{"text": "x", "tone": "angry"}]}, "angry"),
        ({"paragraphs": [{"text": "x", "rule": "armor.per-trun"}]}, "armor.per-turn"),
    ],
)
def test_a_faulty_guide_is_refused_and_the_old_one_stays(page, guide, message):
    with pytest.raises(kf.KeyForgeError, match=message):
        page.widget.guide = guide
    assert page.widget.guide["title"] == "Armor"
