"""The Saurian cards of Dark Tidings: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import lines
from tests.support import pass_turn, pile, pools


@pytest.mark.rule("ability.do-as-much")
def test_swallow_whole_purges_a_lone_creature():
    game = kf.scenario(["Troll"], hand=["Swallow Whole"], tide="high")
    game.play("Swallow Whole")
    assert pile(game, "purged") == ["Troll"]


def test_swallow_whole_feeds_the_weaker_creature_to_the_stronger():
    game = kf.scenario(["Troll"], [placed("Urchin", power_counters=2)], hand=["Swallow Whole"], tide="high")
    game.play("Swallow Whole")
    assert (pile(game, "purged", 1), game.find("Troll").power) == (["Urchin"], 11)


@pytest.mark.parametrize(("option", "damage", "aember"), [("this_turn", [0, 2], 0), ("exalt", [0, 0], 1)])
def test_ankylo_formation_gives_skirmish_to_one_or_for_an_exalt_to_all(option, damage, aember):
    game = kf.scenario(["Lapisaurus", "Undagnathus"], ["Umbra", "Batdrone"], hand=["Ankylo-Formation"])
    game.play("ankylo-formation", option, "Lapisaurus")
    assert [dict(each.keywords).get("skirmish", 0) for each in game.players[0].battleline] == [1, aember]
    game.fight("Lapisaurus", "Umbra")
    game.fight("Undagnathus", "Batdrone")
    assert ([each.damage for each in game.players[0].battleline], game.find("Lapisaurus").aember) == (damage, aember)


@pytest.mark.parametrize(("holders", "paid"), [(4, 4), (3, 0)])
def test_bracchanalia_pays_a_player_who_begins_with_four_laden_creatures(holders, paid):
    game = kf.scenario([placed("Bracchanalia", aember=4)], [placed("Groke", aember=1)] * holders + ["Umbra"])
    game.end_turn()
    assert (pools(game), game.find("Bracchanalia").aember) == ((0, paid), 4 - paid)


def test_eclectic_ambrosius_turns_three_counters_into_six_aember():
    game = kf.scenario([placed("eclectic-ambrosius", knowledge=4)])
    game.action("eclectic-ambrosius")
    assert (pools(game), dict(game.find("eclectic-ambrosius").tokens)["knowledge"]) == ((6, 0), 1)


def test_the_text_that_ambrosius_evil_twin_blanks_returns_when_the_counter_goes():
    sweeper = placed("Undagnathus", upgrades=["Flying Broomstick"])
    game = kf.scenario(["eclectic-ambrosius-evil-twin", sweeper], ["Umbra"])
    game.reap("eclectic-ambrosius-evil-twin")
    assert game.find("Umbra").blank
    game.reap("Undagnathus", "Umbra")
    assert not game.find("Umbra").blank


def test_a_creature_taken_by_enlist_numeri_is_saurian_only_while_it_is_yours():
    game = kf.scenario([], [placed("Groke", aember=1)], hand=["Enlist Numeri"], opponent_hand=["Hypnobeam"])
    game.play("Enlist Numeri")
    assert game.find("Groke").house == "saurian"
    pass_turn(game, "mars")
    game.play("Hypnobeam")
    assert (lines(game), game.find("Groke").house) == ([[], ["Groke"]], "brobnar")


@pytest.mark.parametrize(("tide", "keys"), [("high", 1), ("neutral", 0), ("low", 0)])
def test_medicus_lacus_lets_creatures_pay_only_at_high_tide(tide, keys):
    game = kf.scenario(["Medicus Lacus", placed("Groke", aember=2)], aember=4, tide=tide, step="forge")
    assert game.players[0].keys == keys


@pytest.mark.rule("use.by-ability")
@pytest.mark.parametrize("exhausted", [True, False])
def test_magistra_vita_takes_the_stun_only_off_a_ready_creature(exhausted):
    game = kf.scenario(["Magistra Vita", placed("Groke", stunned=True, exhausted=exhausted)], house="saurian")
    game.reap("Magistra Vita", "Groke")
    assert (game.find("Groke").aember, game.find("Groke").stunned) == (1, exhausted)
