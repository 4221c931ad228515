import pytest

import kf_widgets as kf
from kf_widgets.widgets import Board
from kf_widgets.widgets.base.address import QUERY_VARIABLE, asked


@pytest.fixture
def board():
    board = Board(kf.scenario(you=["Troll"]))
    yield board
    board.close()


def order(widget, **message):
    widget._on_message(widget, message, [])


def test_a_visit_opens_a_widget_and_returning_closes_it(board):
    order(board, do="visit", to="card/troll")
    visited, sheet = board.visited, board._parts["sheet"]
    assert "Troll" in repr(visited)
    assert sheet["widget"] == visited.model_id
    order(board, do="return", id=sheet["id"])
    assert visited.comm is None
    assert "sheet" not in board._parts


def test_a_double_click_visits_once_and_a_late_return_closes_no_later_sheet(board):
    order(board, do="visit", to="card/troll")
    first = board._parts["sheet"]
    order(board, do="visit", to="card/troll")
    assert board._parts["sheet"] == first
    order(board, do="visit", to="card/groke")
    order(board, do="return", id=first["id"])
    assert "Groke" in repr(board.visited)


def test_a_visited_widget_can_leave_and_closes_with_its_visitor(board):
    board.visit("rule/keyword.taunt")
    board.visited.leave_sheet()
    assert board.visited is None
    lab = kf.Lab()
    board.visit(lab)
    board.close()
    assert lab.comm is None


@pytest.mark.parametrize("name", ["nowhere/at-all", "card/no-such-card", "ruling/no-such-ruling", "rule/no.such"])
def test_a_bad_name_in_a_link_is_named(board, name):
    order(board, do="visit", to=name)
    assert board.visited is None
    assert name.partition("/")[2] in board._parts["sheet"]["trouble"]


def test_the_address_is_read_as_text(monkeypatch):
    monkeypatch.setenv(QUERY_VARIABLE, "game=a%20b&x=%FF&&=")
    assert (asked("game"), asked("absent")) == ("a b", None)
