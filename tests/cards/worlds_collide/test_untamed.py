"""Untamed in Worlds Collide: rulings and rare branches."""

import kf_widgets as kf
from kf_widgets import exhausted, placed
from tests.rules.later.tables import lines
from tests.support import pile, pools


def test_bramble_lynx_enters_ready_after_a_reap():
    game = kf.scenario(["Knoxx"], hand=["Bramble Lynx"])
    game.reap("Knoxx")
    game.play("Bramble Lynx", flank="left")
    assert not game.find("Bramble Lynx").exhausted


def test_harmonia_counts_itself_and_pays_only_while_you_are_outnumbered():
    game = kf.scenario([], ["Groke", "Umbra"], hand=["Harmonia", "Knoxx"])
    game.play("Harmonia")
    assert pools(game) == (1, 0)
    game.play("Knoxx", flank="left")
    assert pools(game) == (1, 0)


def test_low_dawn_pays_for_three_untamed_creatures_and_shuffles_only_those_in():
    game = kf.scenario(hand=["Low Dawn"], discard=["Knoxx", "Toad", "Mighty Tiger", "Groke", "Regrowth"], deck=[])
    game.play("Low Dawn")
    assert pools(game) == (kf.card("Low Dawn").aember + 2, 0)
    assert sorted(pile(game, "deck")) == ["Knoxx", "Mighty Tiger", "Toad"]


def test_molephin_hits_each_enemy_for_what_was_really_stolen():
    game = kf.scenario(["Troll"], ["Molephin"], hand=["Swindle"], opponent_aember=2)
    game.play("Swindle")
    assert (game.find("Troll").damage, game.find("Molephin").damage) == (2, 0)


def test_moor_wolf_readies_other_wolves_on_both_sides():
    game = kf.scenario([exhausted("Moor Wolf")], [exhausted("Moor Wolf")], hand=["Moor Wolf"])
    game.play("Moor Wolf", flank="right")
    assert [[each.exhausted for each in player.battleline] for player in game.players] == [[False, True], [False]]


def test_unnatural_selection_spares_three_a_side():
    game = kf.scenario(["Troll"], ["Groke", "Umbra", "Knoxx", "Gub"], hand=["Unnatural Selection"])
    game.play("Unnatural Selection", "Groke", "Umbra", "Gub")
    assert lines(game) == [["Troll"], ["Groke", "Umbra", "Gub"]]


def test_vineapple_tree_taxes_one_key_and_is_then_bare():
    game = kf.scenario([placed("Vineapple Tree", growth=2)], opponent_aember=9)
    game.end_turn()
    assert (game.players[1].keys, pools(game), game.table().sides[0].key_cost) == (1, (0, 1), 6)


def test_wild_spirit_captures_after_a_reap():
    game = kf.scenario([placed("Knoxx", upgrades=["Wild Spirit"])], opponent_aember=2)
    game.reap("Knoxx")
    assert (pools(game), game.find("Knoxx").aember) == ((1, 1), 1)


def test_half_of_a_gigantic_creature_cannot_take_gebuks_place():
    game = kf.scenario(["Troll"], ["Gebuk"], opponent_deck=["Deusillus"])
    game.fight("Troll", "Gebuk")
    assert (lines(game)[1], sorted(pile(game, "discard", 1))) == ([], ["Deusillus", "Gebuk"])


def test_creed_of_nature_gives_skirmish_and_assault_equal_to_power():
    game = kf.scenario(["Creed of Nature", "Bumpsy"], [kf.made_up(11, title="Wall")], house="brobnar")
    game.action("Creed of Nature", "Bumpsy")
    game.fight("Bumpsy")
    assert (game.find("Wall").damage, game.find("Bumpsy").damage) == (5 + 5, 0)
