"""The lines of play that a game has been through."""

import pytest

import kf_widgets as kf
from kf_widgets.lab.branches import Branches
from kf_widgets.lab.editing import Editor


@pytest.fixture
def game():
    return kf.scenario(you=["Troll", "Krump"], opponent=["Dodger", "Sequis"])


def labels(branches, line=None):
    return [decision.label for decision in branches.decisions(line)]


def test_another_move_from_an_earlier_decision_keeps_the_first_line(game):
    branches = Branches(game)
    game.reap("Krump")
    game.fight("Troll", "Dodger")
    first = game.position()
    branches.go_to(1)
    game.fight("Troll")
    game.choose("Sequis")
    assert repr(branches).splitlines() == [
        *("Line 1", "  0. Start", "  1. Reap: Krump", "  2. Fight: Troll → Dodger"),
        *("Line 2", "  0. Start", "  1. Reap: Krump", "  2. Fight: Troll", "> 3. Sequis"),
    ]
    assert branches.fork_of(1) == 2
    branches.go_to(line=1)
    assert game.position() == first


def test_redo_follows_the_line_that_was_gone_back_in(game):
    branches = Branches(game)
    game.reap("Krump")
    game.reap("Troll")
    branches.go_to(0)
    game.redo()
    game.redo()
    assert (game.players[0].aember, len(branches), branches.position) == (2, 1, 2)


def test_the_same_move_made_again_is_no_new_line(game):
    branches = Branches(game)
    game.reap("Krump")
    game.undo()
    game.reap("Krump")
    assert len(branches) == 1


def test_a_run_of_edits_is_one_decision_and_one_taken_back_is_no_line(game):
    branches, editor = Branches(game), Editor(game)
    editor.add("Urchin")
    editor.change("Troll", damage=1)
    editor.undo()
    editor.set_side("you", aember=3)
    assert (len(branches), labels(branches)) == (1, ["Start", "Changed: Urchin, Æmber"])


def test_a_decision_or_a_line_that_does_not_exist_is_refused(game):
    branches = Branches(game)
    with pytest.raises(kf.KeyForgeError, match=r"decision.*0 to 0"):
        branches.go_to(1)
    with pytest.raises(kf.KeyForgeError, match=r"line.*1 to 1"):
        branches.go_to(line=2)


@pytest.mark.parametrize("built", [["Urchin"], ["Urchin", "Groke", "Umbra", "Knoxx"]])
def test_an_edit_made_from_the_start_keeps_what_was_built(game, built):
    branches, editor = Branches(game), Editor(game)
    for card in built:
        editor.add(card)
    first = game.position()
    branches.go_to(0)
    editor.add("Foozle")
    branches.go_to(line=1)
    assert (len(branches), game.position()) == (2, first)


def test_several_edits_taken_back_stay_as_a_line(game):
    branches, editor = Branches(game), Editor(game)
    editor.add("Urchin")
    editor.add("Groke")
    editor.undo()
    editor.undo()
    game.reap("Troll")
    assert [labels(branches, line)[-1] for line in (1, 2)] == ["Changed: Urchin, Groke", "Reap: Troll"]


@pytest.mark.parametrize("back", [lambda branches: branches.go_to(0), lambda branches: branches.game.undo()])
def test_a_fight_that_waits_at_its_question_stays_as_a_line(game, back):
    branches = Branches(game)
    game.fight("Troll")
    back(branches)
    game.reap("Troll")
    assert [labels(branches, line)[-1] for line in (1, 2)] == ["Fight: Troll", "Reap: Troll"]


def test_edits_in_the_middle_of_a_move_make_no_new_line(game):
    branches, editor = Branches(game), Editor(game)
    game.fight("Troll")
    editor.change("Dodger", damage=1)
    editor.change("Dodger", damage=2)
    assert (len(branches), labels(branches)) == (1, ["Start", "Changed: Dodger", "Fight: Troll"])
