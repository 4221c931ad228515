import gc
import json
import random
import weakref
from statistics import median
from types import SimpleNamespace

import pytest
from ipywidgets import Widget

from kf_widgets.text.language import settings
from kf_widgets.widgets import Board
from kf_widgets.widgets.base import outputs
from kf_widgets.widgets.board.scene import LOG_LINES
from kf_widgets.widgets.display import board_of, game_bundle
from tests.widgets.page import Page, fight, real_game


def open_widgets():
    return len(Widget.get_manager_state()["state"])


def observers(thing, name):
    return len(thing._trait_notifiers.get(name, {}).get("change", []))


@pytest.fixture
def run_cell(monkeypatch):
    """Displays games as one execution of a cell does. JupyterLab gives a cell's id; other clients give None."""
    runs = iter(range(1, 1000))

    def run(cell_id, *games):
        request = {"metadata": {"cellId": cell_id}, "header": {"msg_id": next(runs)}, "content": {"code": "game"}}
        monkeypatch.setattr(outputs, "get_ipython", lambda: SimpleNamespace(parent_header=request))
        for game in games:
            game_bundle(game)
        return [board_of(game) for game in games]

    return run


def test_a_double_or_stale_click_makes_one_move():
    game = fight()
    page = Page(Board(game, reveal=True))
    revision = page.revision
    page.click("move", kind="end")
    after = game.position()
    page.click("move", kind="house", subject="shadows", revision=revision)
    page.click("undo", revision=revision)
    assert game.position() == after
    assert "notice" not in page.parts


def test_500_moves_leave_no_pile_and_messages_stay_small():
    chance, game = random.Random(1), real_game(1)
    page = Page(Board(game, viewer=None))
    widgets, sizes = open_widgets(), []
    for _ in range(500):
        if game.winner is not None:
            game = page.widget.game = real_game(chance.randrange(100))
        page.received.clear()
        if game.can_undo and chance.random() < 0.1:
            page.click("undo")
        else:
            page.click_anything(chance)
        assert "notice" not in page.parts
        sizes.append(sum(map(len, page.received)))
    assert (open_widgets(), observers(game, "moment")) == (widgets, 1)
    assert median(sizes[:100]) < 8000
    assert median(sizes[-100:]) < 8000
    assert page.parts == json.loads(json.dumps(page.widget.get_state()["_parts"]))
    assert page.log == [line.text for line in game.log_for(page.parts["table"]["bottom"])][-LOG_LINES:]
    assert f"log/{len(game.log) - 1}" in page.parts
    assert f"log/{len(game.log)}" not in page.parts


@pytest.mark.parametrize("cell_id", ["cell", None])
def test_showing_one_game_100_times_makes_one_board(run_cell, cell_id):
    game = fight()
    run_cell(cell_id, game)
    widgets = open_widgets()
    for _ in range(100):
        run_cell(cell_id, game)
    assert (open_widgets(), observers(game, "moment")) == (widgets, 1)


@pytest.mark.parametrize(("cell_id", "spared"), [("cell", 0), (None, outputs.SPARED_WITHOUT_CELL_ID)])
def test_showing_a_new_game_100_times_leaves_no_pile(run_cell, cell_id, spared):
    first = weakref.ref(run_cell(cell_id, fight())[0].game)
    widgets, listeners = open_widgets(), observers(settings, "language")
    for _ in range(100):
        run_cell(cell_id, fight())
    gc.collect()
    assert first() is None
    assert open_widgets() == widgets + 2 * spared  # A board has a Layout.
    assert observers(settings, "language") == listeners + spared


def test_a_board_that_another_cell_or_a_page_still_shows_stays_open(run_cell):
    (shared,) = run_cell("a", fight())
    run_cell("b", shared.game)
    (viewed,) = run_cell("a", fight())
    viewed.set_state({"_view_count": 1})
    run_cell("a", fight())
    assert shared.comm
    assert viewed.comm
    viewed.set_state({"_view_count": 0})
    run_cell("b", fight())
    assert not shared.comm
    assert not viewed.comm


def test_one_cell_may_show_many_boards(run_cell):
    assert all(board.comm for board in run_cell(None, *(fight() for _ in range(30))))


def test_a_retired_board_comes_back_to_life_when_it_is_displayed_again(run_cell):
    (board,) = run_cell("a", fight())
    run_cell("a", fight())
    assert not board.comm
    board.game.reap("Sir Marrows")
    run_cell("b", board.game)
    page = Page(board)
    assert page.parts["side/0"]["aember"] == 1
    page.click("undo")
    assert page.parts["side/0"]["aember"] == 0


def test_the_code_and_styles_are_sent_once_for_all_boards():
    states = [Board(fight()).get_state() for _ in range(10)]
    assert len({state["_assets"] for state in states}) == 1
    assert all(len(state["_esm"]) + len(state.get("_css", "")) < 2500 for state in states)
