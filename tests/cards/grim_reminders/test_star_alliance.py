"""The Star Alliance cards of Grim Reminders: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import moves, pile, pools

HAUNTING = ["Gub"] * 10


def test_3ll_i0t_equips_itself_from_the_discard_pile():
    game = kf.scenario(["3ll-i0t", "Groke"], discard=["Prototype Harness"])
    game.reap("3ll-i0t", "Prototype Harness")
    assert game.find("3ll-i0t").power == 10


def test_a_scrapped_3ll_i0t_shuffles_both_players_upgrades_away():
    yours, theirs = placed("Groke", upgrades=["Pentacorder"]), placed("Umbra", upgrades=["Proton Siphon"])
    game = kf.scenario([yours], [theirs], hand=["3ll-i0t"], deck=[], opponent_deck=[])
    game.discard("3ll-i0t")
    assert (pile(game, "deck"), pile(game, "deck", 1)) == (["Pentacorder"], ["Proton Siphon"])


def test_alien_horrors_neighbors_capture_after_its_fight():
    game = kf.scenario(["Groke", "Alien Horror", "Foozle"], ["Umbra"], opponent_aember=3, house="star-alliance")
    game.fight("Alien Horror", "Umbra")
    assert [each.aember for each in game.players[0].battleline] == [1, 0, 1]


def test_a_scrapped_halasta_stuns_the_most_powerful_enemy():
    game = kf.scenario(["Narp"], ["Umbra", "Groke"], hand=["Lieutenant Halasta"])
    game.discard("Lieutenant Halasta")
    assert [game.find(each).stunned for each in ("Narp", "Umbra", "Groke")] == [False, False, True]


def test_a_scrapped_myers_fires_the_play_ability_of_another_discard():
    game = kf.scenario(opponent=["Groke"], hand=["Missile Officer Myers", "Punch"])
    game.discard("Missile Officer Myers")
    assert (game.find("Groke").damage, game.find("Punch").zone, pools(game)) == (3, "discard", (0, 0))


def test_modular_exoskeleton_comes_back_as_your_turn_begins():
    game = kf.scenario(discard=["Modular Exoskeleton"], step="forge")
    game.choose("yes")
    assert pile(game, "hand") == ["Modular Exoskeleton"]


@pytest.mark.parametrize(("neighbor", "survivor"), [("Groke", "Necromorph"), ("Alien Horror", "Alien Horror")])
def test_necromorph_feeds_only_on_a_neighbor_of_another_house(neighbor, survivor):
    game = kf.scenario(["Necromorph", neighbor], ["Narp"])
    game.fight("Necromorph", "Narp")
    assert [(each.title, each.damage) for each in game.players[0].battleline] == [(survivor, 0)]


@pytest.mark.parametrize(("discard", "splashed"), [(HAUNTING, 5), (HAUNTING[1:], 0)])
def test_proton_siphon_splashes_only_while_you_are_haunted(discard, splashed):
    ogre = kf.made_up(9, title="Ogre")
    game = kf.scenario([placed("Groke", upgrades=["Proton Siphon"])], ["Umbra", ogre], discard=discard)
    game.fight("Groke", "Umbra")
    assert game.find("Ogre").damage == splashed


def test_retrotechnician_le_arrives_ready_if_you_are_haunted():
    game = kf.scenario(hand=["Retrotechnician Le"], discard=HAUNTING)
    game.play("Retrotechnician Le")
    assert not game.find("Retrotechnician Le").exhausted


@pytest.mark.parametrize("house", ["star-alliance", "dis"])
def test_rheas_neighbors_serve_only_on_star_alliance_turns(house):
    game = kf.scenario(["Staff Sergeant Rhea", "Groke", "Foozle"], house=house)
    assert ("reap groke" in moves(game), "reap foozle" in moves(game)) == (house == "star-alliance", False)


@pytest.mark.parametrize(("discard", "aember"), [(HAUNTING, 4), (HAUNTING[1:], 1)])
def test_a_haunted_newsome_empties_his_neighbors(discard, aember):
    line = [placed("Groke", aember=2), "Triangulator Newsome", placed("Umbra", aember=1)]
    game = kf.scenario(line, discard=discard, house="star-alliance")
    game.reap("Triangulator Newsome")
    assert pools(game) == (aember, 0)


@pytest.mark.rule("ability.repeat")
def test_an_effect_that_myers_borrows_from_a_discarded_card_still_repeats():
    game = kf.scenario([], ["Troll", "Groke"], hand=["Missile Officer Myers", "Delta P"], house="star-alliance")
    game.discard("Missile Officer Myers", "Troll")
    assert pile(game, "battleline", 1) == []


@pytest.mark.rule("ability.mandatory")
def test_3ll_i0t_may_leave_the_only_upgrade_in_the_discard_pile():
    game = kf.scenario(["3ll-i0t"], discard=["Prototype Harness"])
    game.reap("3ll-i0t", "skip")
    assert (pile(game, "discard"), game.choice) == (["Prototype Harness"], None)


def test_anachronometer_reshuffles_draws_and_discards_as_many_as_the_opponent_has():
    host = kf.placed("Troll", upgrades=["Anachronometer"])
    game = kf.scenario([host], deck=[], discard=["Groke"] * 6, opponent_discard=["Punch"] * 2)
    game.reap("Troll")
    assert [len(pile(game, zone)) for zone in ("hand", "discard", "deck")] == [1, 2, 3]
