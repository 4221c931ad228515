"""The tide and prophecies."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import PROPHECIES, lines, restored, table
from tests.support import moves, pass_turn, pile, pools


def make(game, kind, card=None, *answers):
    game.do(game.named_move(kind, card), *answers)


def tide(game):
    return game.position().get("tide")


# The tide


@pytest.mark.parametrize(("now", "can_raise"), [(None, False), ("neutral", True), (0, False), (1, True)])
def test_the_tide_can_be_raised_if_the_game_has_one_and_it_is_not_high(now, can_raise):
    assert ("tide" in moves(restored(table(tide=now)))) == can_raise


def test_raising_the_tide_costs_three_chains():
    game = table(tide="neutral")
    make(game, "tide")
    assert (tide(restored(game)), game.players[0].chains) == (0, 3)


@pytest.mark.parametrize(("now", "aember"), [("neutral", 1), (1, 1), (0, 2)])
def test_all_tide_up_gains_one_at_high_tide_and_otherwise_raises_it_for_free(now, aember):
    game = table(hand=["All Tide Up"], tide=now)
    game.play("All Tide Up")
    assert (tide(game), pools(game), game.players[0].chains) == (0, (aember, 0), 0)


def test_abyssal_zealot_captures_as_you_raise_the_tide_and_gives_it_up_as_they_do():
    game = table([kf.placed("Abyssal Zealot", aember=1)], opponent_aember=3, tide="neutral")
    make(game, "tide")
    assert (game.find("Abyssal Zealot").aember, pools(game)) == (3, (0, 1))
    pass_turn(game)
    make(game, "tide")
    assert (game.find("Abyssal Zealot").aember, pools(game)) == (1, (0, 1))


# Prophecies


def foretold(prophecy, *in_play, under="Punch", **words):
    """The opponent's Brobnar turn, with your prophecy active."""
    game = table(*in_play, hand=[under], prophecies=[prophecy], opponent_houses=["brobnar"], **words)
    make(game, "prophecy", prophecy)
    pass_turn(game, "brobnar")
    game = restored(game)
    assert not is_fulfilled(game)
    return game


def is_fulfilled(game):
    return "Punch" in pile(game, "discard")


def prophecies_on_offer(game):
    return {move.card.id for move in game.legal_moves() if move.kind == "prophecy"}


def test_one_prophecy_a_turn_is_made_active_and_then_its_other_side_is_out_of_reach():
    game = table(hand=["Punch", "Troll"], prophecies=PROPHECIES)
    assert prophecies_on_offer(game) == set(PROPHECIES)
    make(game, "prophecy", "Overreach", "Punch")
    game = restored(game)
    assert (prophecies_on_offer(game), pile(game, "hand")) == (set(), ["Troll"])
    pass_turn(game)
    pass_turn(game)
    assert prophecies_on_offer(game) == set(PROPHECIES[2:])


def test_the_opponent_is_not_told_which_card_lies_under_a_prophecy():
    game = table(hand=["Punch"], prophecies=PROPHECIES)
    make(game, "prophecy", "Overreach")
    assert "Punch" not in str(game.log_for(1, reveal=False))


def test_an_inactive_prophecy_does_nothing():
    game = table([], ["Troll"], active="opponent", prophecies=PROPHECIES)
    game.reap("Troll")
    assert "Overreach" not in str(game.log)


DEEDS = {
    "reap": lambda game: game.reap("Troll"),
    "fight": lambda game: game.fight("Troll"),
    "creature": lambda game: game.play("Groke", flank="left"),
    "action": lambda game: game.play("Pound", "Akugyo"),
}


@pytest.mark.parametrize("deed", DEEDS)
@pytest.mark.parametrize(
    ("prophecy", "fulfilled_by"),
    [
        ("overreach", {"reap"}),
        ("go-forth-and-conquer", {"fight"}),
        ("look-how-far-youve-come", {"creature"}),
        ("wounds-into-wisdom", {"fight", "action"}),
    ],
)
def test_a_prophecy_is_fulfilled_by_what_it_foretells(prophecy, fulfilled_by, deed):
    game = foretold(prophecy, ["Akugyo"], ["Troll"], opponent_hand=["Groke", "Pound"])
    DEEDS[deed](game)
    while game.choice:
        game.choose(game.choice.options[0])
    assert is_fulfilled(game) == (deed in fulfilled_by)


@pytest.mark.parametrize(
    ("prophecy", "theirs", "fulfilled"),
    [
        ("bad-omen", 5, False),
        ("bad-omen", 6, True),
        ("bad-omen", 7, False),
        ("the-early-bird", 3, False),
        ("the-early-bird", 4, True),
        ("the-second-mouse", 2, True),
        ("the-second-mouse", 3, False),
    ],
)
def test_a_prophecy_about_aember_looks_at_the_end_of_the_opponents_turn(prophecy, theirs, fulfilled):
    game = foretold(prophecy, aember=3)
    game.players[1].aember = theirs
    game.end_turn()
    assert is_fulfilled(game) == fulfilled


def test_agamignus_under_a_prophecy_destroys_all_but_mutants():
    game = foretold("overreach", ["Knoxx"], ["Troll", "Mutant Cutpurse"], under="Agamignus")
    game.reap("Troll")
    assert (lines(game), pile(game, "discard")[0]) == ([[], ["Mutant Cutpurse"]], "Agamignus")
    pass_turn(game)
    assert prophecies_on_offer(game) == {"overreach"}


def test_agamignus_gains_for_each_other_mutant_and_has_no_fate_when_played():
    game = kf.scenario([], ["Troll"], hand=["Agamignus"], opponent_hand=["Mutant Cutpurse", "Umbra"])
    game.play("Agamignus")
    pass_turn(game, "shadows")
    assert pools(game) == (0, 0)
    for card in ("Mutant Cutpurse", "Umbra"):
        game.play(card, flank="left")
    assert (pools(game), len(lines(game)[1])) == ((1, 0), 3)
