"""The tide and prophecies."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import PROPHECIES, lines, restored, table
from tests.support import moves, pass_turn, pile, pools

# The tide


@pytest.mark.parametrize(("now", "can_raise"), [(None, False), ("neutral", True), (0, False), (1, True)])
@pytest.mark.rule("tide.high-and-low")
def test_the_tide_can_be_raised_if_the_game_has_one_and_it_is_not_high(now, can_raise):
    assert ("tide" in moves(restored(table(tide=now)))) == can_raise


@pytest.mark.rule("tide.raise")
def test_raising_the_tide_costs_three_chains():
    game = table(tide="neutral")
    game.raise_tide()
    assert (restored(game).tide, game.players[0].chains) == (0, 3)


@pytest.mark.parametrize(("now", "aember"), [("neutral", 1), (1, 1), (0, 2)])
def test_all_tide_up_gains_one_at_high_tide_and_otherwise_raises_it_for_free(now, aember):
    game = table(hand=["All Tide Up"], tide=now)
    game.play("All Tide Up")
    assert (game.tide, pools(game), game.players[0].chains) == (0, (aember, 0), 0)


def test_abyssal_zealot_captures_as_you_raise_the_tide_and_gives_it_up_as_they_do():
    game = table([kf.placed("Abyssal Zealot", aember=1)], opponent_aember=3, tide="neutral")
    game.raise_tide()
    assert (game.find("Abyssal Zealot").aember, pools(game)) == (3, (0, 1))
    pass_turn(game)
    game.raise_tide()
    assert (game.find("Abyssal Zealot").aember, pools(game)) == (1, (0, 1))


def test_a_scenario_has_a_tide_if_a_card_asks_about_it():
    tides = [kf.scenario(["Troll"]), kf.scenario(["Photic Raider"]), kf.scenario(["Photic Raider"], tide="none")]
    assert [restored(game).tide for game in (*tides, kf.scenario(tide="low"))] == [None, "neutral", None, 1]


def test_a_creature_that_loses_power_with_the_tide_is_destroyed():
    game = kf.scenario([], [kf.placed("Photic Raider", damage=3)], tide="low")
    game.raise_tide()
    assert lines(game) == [[], []]


def test_trial_by_water_stops_both_the_move_and_the_cards():
    game = kf.scenario(hand=["Trial by Water"], opponent_hand=["All Tide Up"], tide="low")
    game.play("Trial by Water")
    pass_turn(game, "untamed")
    assert "Trial by Water" in game.why_not("tide")[0].text
    game.play("All Tide Up")
    assert game.tide == "neutral"


# Prophecies


def foretold(prophecy, *in_play, under="Punch", **words):
    """The opponent's Brobnar turn, with your prophecy active."""
    game = table(*in_play, hand=[under], prophecies=[prophecy], opponent_houses=["brobnar"], **words)
    game.prophesy(prophecy)
    pass_turn(game, "brobnar")
    game = restored(game)
    assert not is_fulfilled(game)
    return game


def is_fulfilled(game):
    return "Punch" in pile(game, "discard")


def prophecies_on_offer(game):
    return {move.card.id for move in game.legal_moves() if move.kind == "prophecy"}


@pytest.mark.rule("prophecy.activate")
def test_one_prophecy_a_turn_is_made_active_and_then_its_other_side_is_out_of_reach():
    game = table(hand=["Punch", "Troll"], prophecies=PROPHECIES)
    assert prophecies_on_offer(game) == set(PROPHECIES)
    game.prophesy("Overreach", "Punch")
    game = restored(game)
    assert (prophecies_on_offer(game), pile(game, "hand")) == (set(), ["Troll"])
    pass_turn(game)
    pass_turn(game)
    assert prophecies_on_offer(game) == set(PROPHECIES[2:])


def test_the_opponent_is_not_told_which_card_lies_under_a_prophecy():
    game = table(hand=["Punch"], prophecies=PROPHECIES)
    game.prophesy("Overreach")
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


@pytest.mark.rule("prophecy.fulfill")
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


def test_a_fate_cannot_fulfill_its_own_prophecy_again():
    prophecies = [kf.placed("Wounds into Wisdom", under="coup-de-grace")]
    game = kf.scenario(["Troll"], ["Krump"], hand=["Punch"], opponent_prophecies=prophecies)
    game.play("Punch", "Krump")
    assert (game.find("Troll").damage, len(game.players[1].discard)) == (4, 1)


def test_a_fate_can_put_its_own_card_into_play_for_the_active_player():
    game = kf.scenario(["Troll"], opponent_prophecies=[kf.placed("Overreach", under="Fallen Sovereign")])
    game.reap("Troll", "left")
    assert (lines(restored(game)), game.players[1].discard) == ([["Fallen Sovereign", "Troll"], []], ())


def test_a_flipped_prophecy_keeps_its_card_and_is_not_asked_to_flip_back():
    game = kf.scenario(prophecies=[kf.placed("heads-i-win", under="Punch"), "tails-you-lose"])
    game.end_turn("yes")
    assert game.choice is None
    assert game.position()["players"][0]["prophecies"][1] == {
        "card": "tails-you-lose",
        "active": True,
        "under": ["punch"],
    }


def test_trust_your_feelings_waits_for_the_named_house():
    game = kf.scenario(hand=["Punch"], prophecies=["Trust Your Feelings"], opponent_houses=["dis", "logos", "mars"])
    game.prophesy("Trust Your Feelings", "mars")
    pass_turn(game, "dis")
    pass_turn(game)
    game = restored(game)
    assert not is_fulfilled(game)
    pass_turn(game, "mars")
    assert is_fulfilled(game)


def test_ask_again_later_follows_the_choice_of_a_house():
    words = {"deck": ["Troll"], "active": "opponent", "step": "house", "opponent_houses": ["dis", "logos", "mars"]}
    game = kf.scenario(prophecies=[kf.placed("Ask Again Later", under="Punch")], houses=["brobnar", "dis"], **words)
    assert game.choice is None
    wrong = game.fork()
    game.choose_house("mars", "brobnar")
    wrong.choose_house("mars", "dis")
    assert (is_fulfilled(game), is_fulfilled(wrong)) == (False, True)


def test_both_sides_of_a_prophecy_cannot_be_active():
    with pytest.raises(kf.KeyForgeError, match="only one side"):
        kf.scenario(prophecies=[kf.placed(side, under="Punch") for side in PROPHECIES[:2]])
