"""The Mars cards of Draconian Measures: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.rules.later.tables import lines
from tests.support import moves, pools, reloaded


@pytest.mark.parametrize(("line", "damage"), [(["Gub", "Emperor Memrox", "Umbra"], 0), (["Gub", "Emperor Memrox"], 3)])
def test_emperor_memrox_is_invulnerable_only_in_the_center(line, damage):
    game = kf.scenario(opponent=line, hand=["Punch"])
    game.play("Punch", "Emperor Memrox")
    assert game.find("Emperor Memrox").damage == damage


def test_empowered_zark_spends_three_to_ready_all_mars_creatures_but_agents():
    line = [placed("Empowered Zark", aember=1), exhausted("Zorg"), exhausted("Groke")]
    game = kf.scenario(line, ["Gub", exhausted("Lyylyug")], opponent_aember=2)
    game.fight("Empowered Zark", "Gub", "yes")
    assert [each.exhausted for each in game.players[0].battleline] == [True, False, True]
    assert (game.find("Lyylyug").exhausted, game.find("Empowered Zark").aember) == (False, 0)


@pytest.mark.parametrize(("resting", "aember"), [(True, 2), (False, 1)])
def test_golden_k1_tt13_pays_its_neighbors_only_while_exhausted(resting, aember):
    game = kf.scenario(["Groke", placed("golden-k1-tt13", exhausted=resting)])
    game.reap("Groke")
    assert pools(game) == (aember, 0)


def test_an_overwhelmed_ujkyytr_prime_stuns_an_enemy_and_its_neighbors():
    game = kf.scenario(["ujkyytr-prime"], ["Groke", "Umbra", "Foozle", "Gub"])
    game.reap("ujkyytr-prime", "Umbra")
    assert [each.stunned for each in game.players[1].battleline] == [True, True, True, False]


@pytest.mark.parametrize(
    ("friend", "answers", "after"),
    [("Troll", ["right"], [["Arbiter Vyynx", "Umbra"], []]), ("Zorg", [], [["Arbiter Vyynx", "Zorg"], ["Umbra"]])],
)
def test_arbiter_vyynx_trades_a_friend_who_is_not_of_mars_for_an_enemy(friend, answers, after):
    game = kf.scenario(["Arbiter Vyynx", friend], ["Umbra"])
    game.reap("Arbiter Vyynx", *answers)
    assert (lines(game), game.choice) == (after, None)


@pytest.mark.parametrize(("blanked", "can_reap"), [(False, True), (True, False)])
def test_monster_zero_outdates_an_earlier_change_of_house_while_it_has_its_text(blanked, can_reap):
    hand = ["hannibals-mark", "monster-zero", "monster-zero-top", "Fortune Reverser"]
    game = kf.scenario([], ["Troll"], hand=[placed(card, house="mars") for card in hand])
    game.play("hannibals-mark")
    game.play("monster-zero", "left")
    if blanked:
        game.play("Fortune Reverser", "Monster Zero")
    assert ("reap troll" in moves(reloaded(game))) == can_reap
