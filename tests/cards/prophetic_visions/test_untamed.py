"""The Untamed cards of Prophetic Visions: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile, pools


@pytest.mark.rule("ability.if-you-do")
@pytest.mark.parametrize(("enemies", "recruits"), [([], ["Groke"]), (["Gub"], ["Groke", "Umbra"])])
def test_resonant_orb_repeats_only_after_destroying_an_enemy(enemies, recruits):
    game = kf.scenario(["Resonant Orb"], enemies, deck=["Groke", "Umbra", "Foozle"])
    game.reap("Resonant Orb", *["right"] * len(recruits))
    assert pile(game, "battleline") == ["Resonant Orb", *recruits]


def fated(card, you=(), opponent=(), **sides):
    """A game in which your Umbra has just reaped and met this fate."""
    prophecies = [placed("Overreach", under=card), "Wasteful Regret", "Bad Omen", "The Early Bird"]
    game = kf.scenario(["Umbra", *you], opponent, house="shadows", opponent_prophecies=prophecies, **sides)
    game.reap("Umbra")
    return game


def test_the_fate_of_crystalline_harvest_taxes_your_actions():
    game = fated("Crystalline Harvest", hand=["Hit and Run"], aember=2)
    game.play("Hit and Run")
    assert pools(game) == (2 + kf.card("Hit and Run").aember, 0)


def test_the_fate_of_envious_venomite_gives_enemy_creatures_poison():
    game = fated("Envious Venomite", [placed("Groke", house="shadows")], ["Toad"])
    game.fight("Groke", "Toad")
    assert pile(game, "discard") == ["Groke"]


def test_the_fate_of_lambent_mycelium_gives_taunt_to_all_the_strongest_enemies():
    game = fated("Lambent Mycelium", [], ["Groke", "Toad", "Foozle"])
    assert ["taunt" in dict(each.keywords) for each in game.players[1].battleline] == [True, False, True]


def test_the_fate_of_mogg_stuns_your_big_creatures():
    game = fated("Mogg", ["Groke"], ["Foozle"])
    assert [game.find(each).stunned for each in ("Umbra", "Groke", "Foozle")] == [False, True, False]


def test_the_fate_of_prince_bufo_forges_a_key_for_its_owner():
    game = fated("Prince Bufo", opponent_aember=7)
    assert (game.players[1].keys, pools(game)) == (1, (1, 1))


@pytest.mark.parametrize(("option", "enemies", "aember"), [(0, 3, 3), (1, 5, 1)])
def test_penance_of_balance_goes_by_the_creatures_in_excess_of_the_pool(option, enemies, aember):
    game = kf.scenario([], ["Groke"] * 5, hand=["Penance of Balance"], opponent_aember=3)
    game.play("Penance of Balance")
    game.choose(game.choice.options[option])
    while game.choice:
        game.choose(game.choice.options[0])
    assert (len(pile(game, "battleline", 1)), pools(game)[1]) == (enemies, aember)


def test_resonant_orb_stops_at_a_card_that_is_no_creature():
    game = kf.scenario(["Resonant Orb"], ["Groke"], deck=["Punch", "Zorg"])
    game.reap("Resonant Orb")
    assert (pile(game, "discard"), pile(game, "battleline", 1)) == (["Punch"], ["Groke"])


@pytest.mark.rule("timing.open-window")
def test_the_fate_of_crystalline_harvest_taxes_the_action_that_brought_it_about():
    prophecies = [placed("Treat Each Action as Your Last", under="Crystalline Harvest"), "Bad Omen"]
    game = kf.scenario(hand=["Virtuous Works"] * 2, opponent_prophecies=prophecies)
    game.play("Virtuous Works")
    game.play("Virtuous Works")
    assert pools(game) == (3 + 3 - 1, 0)


def test_mogg_hits_only_creatures_with_at_least_5_power():
    game = kf.scenario([], ["Groke", "Umbra"], hand=["Mogg"])
    game.play("Mogg")
    assert [game.find(title).damage for title in ("Groke", "Umbra", "Mogg")] == [4, 0, 0]


def test_the_fate_of_mogg_stuns_only_creatures_with_at_least_5_power():
    game = fated("Mogg", ["Groke"])
    assert [game.find(title).stunned for title in ("Groke", "Umbra")] == [True, False]
