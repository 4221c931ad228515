"""The Saurian cards of Prophetic Visions: their rulings and their rare branches."""

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import lines
from tests.support import moves, pass_turn, pile


def test_gaius_wards_your_other_creatures_that_hold_aember():
    game = kf.scenario([placed("Gaius", aember=1), placed("Groke", aember=1), "Foozle"], [placed("Zorg", aember=1)])
    game.reap("Gaius")
    assert [each for each in ("Gaius", "Groke", "Foozle", "Zorg") if "warded" in dict(game.find(each).tokens)] == [
        "Groke"
    ]


def test_governor_gridelk_takes_the_creature_that_it_has_just_destroyed():
    game = kf.scenario(["Governor Gridelk"], ["Toad"], opponent_discard=["Zorg"])
    game.fight("Governor Gridelk", "Toad", "right")
    assert (pile(game, "battleline"), pile(game, "discard", 1)) == (["Governor Gridelk", "Toad"], ["Zorg"])


def test_the_fate_of_publius_scipio_hurts_the_neighbors_of_each_creature_that_you_use():
    prophecies = [placed("look-how-far-youve-come", under="Publius Scipio"), "Overreach", "Bad Omen", "The Early Bird"]
    game = kf.scenario(["Groke"], hand=["Foozle"], opponent_prophecies=prophecies)
    game.play("Foozle", flank="right")
    game.reap("Groke")
    assert (game.find("Groke").damage, game.find("Foozle").damage) == (0, 4)


def test_salvatorem_can_be_discarded_but_not_played():
    assert moves(kf.scenario(hand=["Salvatorem"])) == {"discard salvatorem", "end"}


def test_governor_gridelk_passes_over_the_animated_artifact_that_it_has_destroyed():
    game = kf.scenario(["Auto-Legionary"], ["Governor Gridelk"], discard=["Troll"])
    game.action("Auto-Legionary")
    pass_turn(game, "saurian")
    game.fight("Governor Gridelk", "Auto-Legionary", "left")
    assert lines(game) == [[], ["Troll", "Governor Gridelk"]]
