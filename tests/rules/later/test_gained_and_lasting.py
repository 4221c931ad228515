"""Which cards a lasting effect covers, and what is left of a creature that has gone."""

import pytest

import kf_widgets as kf
from tests.support import check_wording, pile, pools, reloaded, titles


@pytest.mark.rule("effect.lasting")
def test_charge_gives_nothing_to_a_creature_that_was_already_in_play():
    game = kf.scenario(["Sequis", "Kompsos Haruspex"], ["Troll"], hand=["Charge!"], house="sanctum")
    game.play("Charge!")
    game.reap("Sequis")
    assert (game.choice, game.find("Troll").damage) == (None, 0)


@pytest.mark.rule("effect.lasting")
def test_a_creature_keeps_what_charge_gave_it_but_gains_nothing_from_a_later_one():
    hand = ["Charge!", "Charge!", "Bulwark", "Inspiration"]
    game = kf.scenario(["Kompsos Haruspex"], ["Troll"], hand=hand, house="sanctum")
    game.play("Charge!")
    game.play("Bulwark", "left")
    game.play("Charge!")
    game = reloaded(game)
    game.play("Inspiration", "Bulwark", "reap")
    assert (game.choice, game.find("Troll").damage) == (None, 2 + 2)


@pytest.mark.rule("effect.lasting")
@pytest.mark.parametrize(
    ("card", "house", "changed"),
    [("Phalanx Leader", "saurian", (8 + 2, "brobnar")), ("Martian Propagandist", "mars", (8, "mars"))],
)
def test_an_effect_that_goes_by_its_cards_place_outlives_that_card(card, house, changed):
    hand = [{"card": name, "house": house} for name in ("Nature's Call", "Bumpsy")]
    game = kf.scenario(["Troll", card], hand=hand, house=house)
    game.reap(card)
    game.play("Nature's Call", card, "done")
    game = reloaded(game)
    check_wording(game)
    game.play("Bumpsy", "left")
    newcomer, troll = game.players[0].battleline
    assert ((troll.power, troll.house), newcomer.power) == (changed, 5)
    game.end_turn()
    assert (game.find("Troll").power, game.find("Troll").house) == (8, "brobnar")


@pytest.mark.rule("card.gained-text")
def test_doppelganger_gains_only_the_traits_of_a_blank_text_box():
    blanked = kf.placed("Dew Faerie", upgrades=["Fortune Reverser", "Duskrunner"])
    game = kf.scenario([], [blanked, "Doppelganger"], aember=2)
    game.end_turn()
    game = reloaded(game)
    game.choose_house("Geistoid")
    game.reap("Doppelganger")
    gainer = game.find("Doppelganger")
    assert (pools(game), dict(gainer.keywords), "faerie" in gainer.printed.traits) == ((2, 1), {}, True)


@pytest.mark.rule("card.gained-text")
def test_doppelganger_gains_no_text_from_an_artifact_that_became_a_creature_without_it():
    effigy = kf.placed("Effigy of Melerukh", awakening=5)
    game = kf.scenario(["Troll"], ["Doppelganger", effigy])
    game.reap("Troll", "left")
    game.end_turn()
    assert reloaded(game).find("Doppelganger").text == kf.scenario(["Doppelganger"]).find("Doppelganger").text


@pytest.mark.rule("ruling.overlord-greking", "creature.token-leaves")
@pytest.mark.parametrize(
    ("back", "taken"), [("Troll", True), ("Anger", False), ("Cannon", False), ("Deusillus", False)]
)
def test_greking_takes_a_token_creatures_card_only_if_that_is_a_whole_creature(back, taken):
    game = kf.scenario(["Overlord Greking"], [{"card": back, "token": True}], opponent_token="Grunt")
    game.fight("Overlord Greking", "Grunt", *["right"] * taken)
    assert titles(game.players[0].battleline)[1:] == [back] * taken
    assert pile(game, "discard", 1) == [back] * (not taken)


@pytest.mark.rule("ruling.overlord-greking", "gigantic.playing")
def test_greking_takes_both_halves_of_a_gigantic():
    greking = kf.placed("Overlord Greking", power_counters=20)
    game = kf.scenario([greking], ["Deusillus"])
    game.fight("Overlord Greking", "Deusillus", "right")
    assert (titles(game.players[0].battleline), pile(game, "discard", 1)) == (["Overlord Greking", "Deusillus"], [])
    assert reloaded(game).find("Deusillus").power == 20
