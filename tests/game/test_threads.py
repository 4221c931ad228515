"""A click arrives on a thread of its own, perhaps while a cell is making a move. Events force each interleaving."""

from threading import Event, Thread, current_thread

import pytest

import kf_widgets as kf
from kf_widgets.game import timeline
from kf_widgets.lab.editing import Editor
from kf_widgets.widgets import Board

# Only a test that fails waits this long.
PATIENCE = 20


@pytest.fixture
def game():
    return kf.scenario(you=["Troll", "Groke", "Krump"], hand=["Brammo"], opponent=["Urchin"], house="brobnar")


def finish(*threads):
    for thread in threads:
        thread.join(PATIENCE)
        assert not thread.is_alive()


def click(board, card):
    message = {"do": "move", "kind": "reap", "subject": card, "revision": board._parts["status"]["revision"]}
    board._on_message(board, message, [])


TYPED = {
    "reap": lambda game: game.reap("Troll"),
    "play": lambda game: game.play("Brammo", flank="left"),
    "fight": lambda game: game.fight("Troll", "Urchin"),
    "set": lambda game: setattr(game.players[1], "aember", 3),
    "undo": lambda game: game.undo(),
    "edit": lambda game: Editor(game).change("Troll", damage=1),
}


@pytest.mark.parametrize("call", TYPED)
def test_a_click_in_the_middle_of_a_typed_move_is_made_after_it(game, call, monkeypatch):
    held_up, lock, move_to = Event(), timeline.Lock, kf.Game.move_to

    class WatchedLock:
        def __init__(self):
            self.lock = lock()

        def __enter__(self):
            if not self.lock.acquire(blocking=False):
                held_up.set()
                self.lock.acquire()

        def __exit__(self, *_):
            self.lock.release()

    def overtaken(*arguments):
        if current_thread() is cell and not held_up.is_set():
            clicker.start()
            assert held_up.wait(PATIENCE)
        move_to(*arguments)

    game.reap("Krump")
    in_order = game.fork()
    TYPED[call](in_order)
    in_order.reap("Groke")

    monkeypatch.setattr(timeline, "Lock", WatchedLock)
    monkeypatch.setattr(kf.Game, "move_to", overtaken)
    game, heard = game.fork(), []
    board = Board(game)
    game.observe(lambda change: heard.append(change.new), "moment")
    cell = Thread(target=TYPED[call], args=[game], daemon=True)
    clicker = Thread(target=lambda: (click(board, "Groke"), held_up.set()), daemon=True)
    cell.start()
    finish(cell, clicker)
    assert game.position() == in_order.position()
    assert heard == [game.moment.parent, game.moment]
    board.close()


def test_a_click_that_holds_the_board_gets_through_while_a_typed_move_waits_to_draw(game):
    announcing = Event()
    game.observe(lambda _: announcing.set(), "moment")
    board = Board(game)
    cell = Thread(target=game.reap, args=["Troll"], daemon=True)

    def clicking():
        with board.hold_sync():
            cell.start()
            announcing.wait(PATIENCE)
            board.move("reap", "Groke")

    clicker = Thread(target=clicking, daemon=True)
    clicker.start()
    finish(clicker, cell)
    assert game.players[0].aember == 2
    board.close()
