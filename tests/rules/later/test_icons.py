"""Bonus icons that enhancements add."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import enhanced, lines, restored
from tests.support import moves, pile, pools


def test_mutant_cutpurse_gets_nothing_from_its_own_enhance():
    game = kf.scenario([], ["Troll"], hand=["Mutant Cutpurse"])
    game.play("Mutant Cutpurse")
    assert (game.choice, game.find("Troll").damage, game.find("Mutant Cutpurse").power) == (None, 0, 3)


def test_each_icon_does_what_the_rulebook_says():
    troll = enhanced("Troll", "aember", "capture", "power", "damage", "draw")
    game = restored(kf.scenario(hand=[troll], deck=["Groke"], opponent_aember=2))
    game.play("Troll")
    troll = restored(game).find("Troll")
    assert (pools(game), troll.aember, troll.power, troll.damage, pile(game, "hand")) == ((1, 1), 1, 9, 1, ["Groke"])


@pytest.mark.parametrize(("icons", "hand"), [(("draw", "discard"), []), (("discard", "draw"), ["Umbra"])])
def test_icons_resolve_from_top_to_bottom(icons, hand):
    game = kf.scenario(hand=[enhanced("Troll", *icons)], deck=["Umbra"])
    game.play("Troll")
    assert pile(game, "hand") == hand


def test_icons_come_before_the_play_ability():
    game = kf.scenario(hand=[enhanced("Urchin", "capture")], opponent_aember=1)
    game.play("Urchin")
    assert (pools(game), game.find("Urchin").aember) == ((0, 0), 1)


def test_damage_icons_are_dealt_one_at_a_time():
    game = kf.scenario([], [kf.placed("Troll", warded=True)], hand=[enhanced("Fogbank", "damage", "damage")])
    game.play("Fogbank")
    assert game.find("Troll").damage == 1


def test_icons_resolve_even_after_one_has_destroyed_their_card():
    game = kf.scenario(hand=[enhanced("Dust Pixie", "damage", "aember")])
    game.play("Dust Pixie")
    assert (lines(game)[0], pools(game)) == ([], (3, 0))


@pytest.mark.parametrize(("house", "allowed"), [("brobnar", True), ("logos", True), ("dis", False)])
def test_a_card_with_a_house_icon_is_played_used_and_discarded_in_either_house(house, allowed):
    game = restored(kf.scenario([enhanced("Groke", "logos")], hand=[enhanced("Troll", "logos")], house=house))
    assert moves(game) - {"end"} == ({"play troll", "discard troll", "reap groke"} if allowed else set())


def test_an_ability_that_names_a_house_finds_a_card_with_its_icon():
    game = kf.scenario([enhanced("Umbra", "brobnar"), "Knoxx"], hand=["Wardrummer"])
    game.play("Wardrummer", flank="left")
    assert pile(game, "hand") == ["Umbra"]
