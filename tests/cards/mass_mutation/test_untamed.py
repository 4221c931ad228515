"""Untamed in Mass Mutation: rulings and rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import exhausted
from tests.rules.later.tables import lines
from tests.support import offered, pass_turn, pile, pools


@pytest.mark.parametrize(("aember", "stolen"), [(4, 0), (3, 1)])
def test_cephaloist_guards_a_pool_of_four(aember, stolen):
    game = kf.scenario([], ["Cephaloist"], hand=["Urchin"], opponent_aember=aember)
    game.play("Urchin")
    assert pools(game) == (stolen, aember - stolen)


@pytest.mark.parametrize(("card", "aember", "ready"), [("Troll", 4, True), ("Troll", 3, False), ("Knoxx", 4, False)])
def test_fandangle_readies_other_houses_while_you_have_four(card, aember, ready):
    game = kf.scenario(["Fandangle"], hand=[card], aember=aember)
    game.play(card, flank="left")
    assert game.find(card).exhausted is not ready


def test_keyfrog_forges_for_its_controller_on_the_other_turn():
    game = kf.scenario(["Troll"], ["Keyfrog"], opponent_aember=7)
    game.fight("Troll", "Keyfrog")
    assert (game.players[1].keys, pools(game)) == (1, (0, 1))


def test_mercy_readies_a_beast_after_fighting():
    game = kf.scenario(["mercy-malkin-queen", exhausted("Knoxx")], ["Troll"])
    game.fight("mercy-malkin-queen", "Troll")
    assert not game.find("Knoxx").exhausted


def test_mutation_of_cunning_gives_elusive_through_the_other_turn():
    game = kf.scenario(["Knoxx"], ["Troll"], hand=["Mutation of Cunning"])
    game.play("Mutation of Cunning", "Knoxx")
    pass_turn(game, "brobnar")
    game.fight("Troll", "Knoxx")
    assert lines(game) == [["Knoxx"], ["Troll"]]
    assert game.find("Troll").damage == 0


def test_mutation_of_instinct_gives_skirmish():
    game = kf.scenario(["Knoxx"], ["Troll"], hand=["Mutation of Instinct"])
    game.play("Mutation of Instinct", "Knoxx")
    game.fight("Knoxx", "Troll")
    assert (game.find("Knoxx").damage, game.find("Troll").damage) == (0, 3)


def test_niffle_kong_trades_a_niffle_for_damage_a_theft_and_an_artifact():
    game = kf.scenario(["Niffle Kong", "Niffle Ape"], ["Troll", "Skeleton Key"], opponent_aember=2)
    game.reap("Niffle Kong", "Niffle Ape", "Troll")
    assert (game.find("Troll").damage, pools(game)) == (3, (2, 1))
    assert (pile(game, "discard"), pile(game, "discard", 1)) == (["Niffle Ape"], ["Skeleton Key"])


def test_trimble_gives_skirmish_to_enemy_mutants_too():
    game = kf.scenario(["Pismire"], ["Trimble"])
    game.fight("Pismire", "Trimble")
    assert game.find("Pismire").damage == 0


def test_xeno_beast_sorts_the_top_three_cards():
    game = kf.scenario(["Xeno-Beast"], ["Troll"], deck=["Groke", "Umbra", "Gub", "Knoxx"])
    game.fight("Xeno-Beast", "Troll")
    assert offered(game) == ["Groke", "Umbra", "Gub"]
    game.choose("Umbra", "Groke")
    assert (pile(game, "hand"), pile(game, "deck")) == (["Umbra"], ["Gub", "Knoxx", "Groke"])
