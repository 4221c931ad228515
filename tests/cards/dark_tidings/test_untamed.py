import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import pile, pools


def test_all_tide_up_pays_at_high_tide():
    game = kf.scenario(hand=["All Tide Up"], tide="high")
    game.play("All Tide Up")
    assert pools(game) == (1 + 1, 0)


def test_assert_dominance_readies_a_creature_to_fight_unharmed():
    game = kf.scenario([kf.exhausted("Groke")], ["Troll"], hand=["Assert Dominance"])
    game.play("Assert Dominance")
    assert (game.find("Groke").damage, game.find("Troll").damage) == (0, 5)


@pytest.mark.parametrize(("tide", "zone"), [("high", "battleline"), ("low", "discard")])
def test_myliobe_has_skirmish_at_high_tide(tide, zone):
    game = kf.scenario(["Myliobe"], ["Troll"], tide=tide)
    game.fight("Myliobe")
    assert game.find("Myliobe").zone == zone


def test_ol_paddy_plays_the_creatures_among_three_cards_at_high_tide():
    game = kf.scenario(["ol-paddy"], deck=["Groke", "Troll", "Punch", "Anger"], tide="high")
    game.reap("ol-paddy", "right")
    assert (lines(game)[0][1:], pile(game, "deck")) == (["Troll"], ["Groke"])


@pytest.mark.parametrize(("tide", "left", "survivors"), [("high", 1, []), ("low", 3, ["Troll"])])
def test_ol_paddys_twin_destroys_a_creature_of_a_discarded_house(tide, left, survivors):
    game = kf.scenario(["ol-paddy-evil-twin"], ["Troll"], opponent_deck=["Fear", "Punch", "Fear", "Fear"], tide=tide)
    game.reap("ol-paddy-evil-twin")
    assert (len(pile(game, "deck", 1)), lines(game)[1]) == (left, survivors)


def test_the_mysticeti_gets_three_counters_for_each_creature_exhausted():
    game = kf.scenario(["Dust Pixie", "Knoxx", "The Mysticeti"])
    game.action("The Mysticeti", "Dust Pixie", "Knoxx", 0)
    assert (lines(game)[0][0], game.find("The Mysticeti").power) == ("The Mysticeti", 6)


def test_the_twin_witch_of_the_dawn_trades_one_creature_for_another_and_uses_it():
    game = kf.scenario(["Groke"], hand=["witch-of-the-dawn-evil-twin"], discard=["Troll"])
    game.play("witch-of-the-dawn-evil-twin", "left", "right")
    assert (pile(game, "discard"), game.find("Troll").exhausted, pools(game)) == (["Groke"], True, (1, 0))


def test_youngest_bear_has_a_neighbor_reap():
    game = kf.scenario(["youngest-bear", "Groke"])
    game.reap("youngest-bear", "Groke")
    assert pools(game) == (2, 0)


def test_infighting_strikes_rightward_all_at_once():
    game = kf.scenario(["Krump", "Umbra", "Troll"], ["Groke"], hand=["Infighting"])
    game.play("Infighting")
    assert lines(game) == [["Krump", "Troll"], ["Groke"]]
    assert [game.find(card).damage for card in ("Krump", "Troll", "Groke")] == [0, 2, 0]


def test_infighting_does_nothing_where_no_creature_has_a_neighbor():
    game = kf.scenario(["Krump"], ["Groke"], hand=["Infighting"])
    game.play("Infighting")
    assert [game.find(card).damage for card in ("Krump", "Groke")] == [0, 0]
