"""A scripted move can be made, said in words, and written as the call that makes it."""

import pytest

import kf_widgets as kf
from kf_widgets import teach
from kf_widgets.scripts.moves import discard, end_turn, fight, play, reap


def start():
    return kf.scenario(you=["Groke", kf.made_up(3, title="helper")], opponent=["Umbra"], hand=["Foozle", "Pound"])


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (play("Foozle", flank="left"), "Play Foozle"),
        (play("Pound", "Umbra"), "Play Pound → Umbra"),
        (discard("Pound"), "Discard Pound"),
        (reap("helper"), "Reap with helper"),
        (fight("Groke"), "Fight with Groke"),
        (end_turn(), "End the turn"),
    ],
    ids=repr,
)
def test_a_move_does_what_its_code_does(move, words):
    made, typed = start(), start()
    move.make(made)
    exec(move.code(), {"game": typed})
    assert made.position() == typed.position() != start().position()
    assert move.words() == words


def test_only_a_lessons_play_takes_the_right_flank_unasked():
    asked, placed = start(), start()
    play("Foozle").make(asked)
    teach.play("Foozle").make(placed)
    assert asked.choice
    assert placed.players[0].battleline[-1].title == "Foozle"
