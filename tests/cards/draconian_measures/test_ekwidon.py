import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import pile, pools, titles


def test_an_exhausted_bypass_burglar_lets_a_neighbor_steal_at_a_price():
    game = kf.scenario(["Groke", kf.exhausted("Bypass Burglar")], opponent_aember=2)
    game.action("Groke")
    assert (pools(game), game.find("Groke").damage) == ((1, 1), 1)


def test_chromatic_guardian_destroys_a_creature_when_overwhelmed():
    game = kf.scenario(["Chromatic Guardian"], ["Troll", "Umbra", "Skeleton Key"])
    game.reap("Chromatic Guardian", "Troll")
    assert pile(game, "discard", 1) == ["Troll"]


def test_even_swap_trades_two_creatures_for_two():
    game = kf.scenario(["Umbra", "Urchin"], ["Troll", "Groke"], hand=["Even Swap"])
    game.play("Even Swap", "Umbra", "right", "right", "Troll", "Groke", "right")
    assert lines(game) == [["Troll", "Groke"], ["Umbra", "Urchin"]]


@pytest.mark.parametrize(("held", "left"), [(2, 1), (9, 4)])
def test_forged_currency_lowers_the_cost_but_not_below_six(held, left):
    game = kf.scenario(
        [kf.placed("Troll", aember=held, power_counters=1)],
        hand=["Forged Currency"],
        aember=10 - kf.card("Forged Currency").aember,
    )
    game.play("Forged Currency")
    assert (game.players[0].keys, pools(game)[0], game.find("Troll").power) == (1, left, 8)


def test_the_golden_queen_earns_for_each_discard_of_another_house():
    game = kf.scenario(["The Golden Queen"], hand=["Hot Bunk"], opponent_hand=["Punch"])
    game.reap("The Golden Queen")
    assert (pools(game), pile(game, "hand"), pile(game, "hand", 1)) == ((1 + 1, 0), [], [])


def test_an_exhausted_waspscream_takes_a_creature_as_your_turn_begins():
    game = kf.scenario([kf.exhausted("Waspscream")], ["Troll"], active="opponent")
    game.end_turn("right")
    assert lines(game) == [["Waspscream", "Troll"], []]


def test_dapper_chapeau_moves_to_a_creature_that_survives_it():
    game = kf.scenario([kf.placed("Groke", upgrades=["Dapper Chapeau"])], ["Troll"])
    game.action("Groke", "Troll")
    troll = game.find("Troll")
    assert (troll.damage, titles(troll.upgrades), titles(game.find("Groke").upgrades)) == (4, ["Dapper Chapeau"], [])


def test_dapper_chapeau_stays_discarded_if_its_wearer_destroys_itself():
    game = kf.scenario([kf.placed("Urchin", upgrades=["Dapper Chapeau"])])
    game.action("Urchin")
    assert (pile(game, "hand"), sorted(pile(game, "discard"))) == ([], ["Dapper Chapeau", "Urchin"])
