"""The Shadows cards of Mass Mutation: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile, pools


@pytest.mark.parametrize(
    ("line", "target", "eludes"),
    [
        (["Boss Zarek", placed("Foozle", aember=1)], "Foozle", True),
        (["Boss Zarek", "Foozle"], "Foozle", False),
        ([placed("Foozle", upgrades=["Opportunist"])], "Foozle", True),
        (["The Shadowsmith", "Infomorph"], "Infomorph", True),
        (["The Shadowsmith", "Foozle"], "Foozle", False),
    ],
)
def test_the_gifts_of_elusive(line, target, eludes):
    game = kf.scenario(["Umbra"], line)
    game.fight("Umbra", target)
    assert game.find(target).damage == (0 if eludes else 2)


def test_doom_sigil_poisons_both_sides_and_goes_with_the_last_creature():
    game = kf.scenario(["Narp", "Doom Sigil"], ["Subtle Otto"])
    game.fight("Narp", "Subtle Otto")
    assert (game.find("Narp").zone, game.find("Doom Sigil").zone) == ("battleline", "artifacts")

    game = kf.scenario(["Groke", "Doom Sigil"], ["Subtle Otto"])
    game.fight("Groke", "Subtle Otto")
    assert sorted(pile(game, "discard")) == ["Doom Sigil", "Groke"]


@pytest.mark.parametrize(("fighter", "stolen"), [("Johnny Longfingers", 1), ("Infomorph", 1), ("Foozle", 0)])
def test_johnny_longfingers_steals_for_a_fallen_mutant(fighter, stolen):
    line = ["Johnny Longfingers", "Infomorph", "Foozle"]
    game = kf.scenario(line, [kf.made_up(20, title="Ogre")], opponent_aember=3, house=kf.card(fighter).house)
    game.fight(fighter, "Ogre")
    assert pools(game) == (stolen, 3 - stolen)


def test_shadowsaurus_buys_a_creature_with_its_own_aember():
    game = kf.scenario(["Shadowsaurus"], [placed("Foozle", aember=2)])
    game.action("Shadowsaurus", "right")
    game.reap("Foozle")
    assert (pools(game), pile(game, "battleline")) == ((1, 2), ["Shadowsaurus", "Foozle"])


def test_a_creature_that_shadowsaurus_took_has_its_own_house_again_once_it_goes_back():
    game = kf.scenario(["Shadowsaurus"], [placed("Foozle", aember=2)], hand=[placed("Exile", house="shadows")])
    game.action("Shadowsaurus", "right")
    game.play("Exile", "Foozle")
    assert game.find("Foozle").house == "brobnar"


def test_shadowsaurus_takes_no_creature_without_aember():
    game = kf.scenario(["Shadowsaurus"], ["Foozle"])
    game.action("Shadowsaurus")
    assert pile(game, "battleline", 1) == ["Foozle"]


def test_vandalize_discards_one_of_their_top_three_and_orders_the_others():
    game = kf.scenario(hand=["Vandalize"], opponent_deck=["Groke", "Umbra", "Knoxx", "Foozle"])
    game.play("Vandalize", "Umbra", "Knoxx")
    assert (pile(game, "deck", 1), pile(game, "discard", 1)) == (["Knoxx", "Groke", "Foozle"], ["Umbra"])


def test_xeno_thief_keeps_one_of_three_and_buries_another():
    game = kf.scenario(["Xeno-Thief"], ["Subtle Otto"], deck=["Groke", "Umbra", "Knoxx", "Foozle"])
    game.fight("Xeno-Thief", "Subtle Otto", "Umbra", "Groke")
    assert (pile(game, "hand"), pile(game, "deck")) == (["Umbra"], ["Knoxx", "Foozle", "Groke"])


def test_look_over_there_steals_nothing_without_a_creature():
    game = kf.scenario(hand=["look-over-there"], opponent_aember=2)
    game.play("look-over-there")
    assert pools(game)[1] == 2
