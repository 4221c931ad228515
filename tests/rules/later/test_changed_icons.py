"""Abilities that count, repeat, replace or forbid bonus icons, and setting icons up in a scenario."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import enhanced, restored
from tests.support import offered, pile, pools


def log(game):
    return [line.text for line in game.log_for(0)]


@pytest.mark.rule("icon.enhance")
def test_enhance_is_in_the_text_and_does_nothing_in_a_game():
    game = kf.scenario(hand=["Chronus"])
    game.play("Chronus")
    assert pile(game, "hand") == []
    assert "2 draw icons" in str(kf.card("Chronus").text)


@pytest.mark.rule("icon.kinds")
def test_an_icon_that_finds_no_card_says_so():
    game = kf.scenario(hand=[enhanced("Fogbank", "capture")])
    game.play("Fogbank")
    assert "The capture icon on Fogbank does nothing, since you have no creature." in log(game)


@pytest.mark.rule("icon.damage")
def test_a_damage_icon_hits_your_own_creature_if_there_is_no_other():
    game = kf.scenario(["Troll"], hand=[enhanced("Fogbank", "damage")])
    game.play("Fogbank")
    assert game.find("Troll").damage == 1


@pytest.mark.rule("icon.changed")
def test_each_icon_is_repeated_before_the_next_and_only_on_the_next_card():
    hand = ["Wild Bounty", enhanced("Knoxx", "draw", "discard"), "Dust Pixie"]
    game = kf.scenario(hand=hand, deck=["Troll", "Krump"])
    game.play("Wild Bounty")
    game = restored(game)
    game.play("Knoxx")
    assert offered(game) == ["Dust Pixie", "Troll", "Krump"]
    game.choose("Troll")
    game.choose("Krump")
    before = pools(game)[0]
    game.play("Dust Pixie", flank="left")
    assert pools(game)[0] == before + 2


@pytest.mark.rule("icon.changed")
def test_an_icon_that_has_become_a_capture_can_become_a_steal():
    game = kf.scenario(["Scrivener Favian", "Amphora Captura"], hand=[enhanced("Troll", "draw")], opponent_aember=2)
    game.play("Troll", flank="left")
    assert offered(game) == ["As a draw icon", "As a capture icon", "Steal instead"]
    game = restored(game)
    game.choose("steal_instead")
    assert (pools(game), pile(game, "hand")) == ((1, 1), [])


def test_icons_resolved_as_if_played_are_repeated_too():
    game = kf.scenario(["Fission Bloom", "Ensign El-Samra"], hand=["Dust Pixie"], house="logos")
    game.action("Fission Bloom")
    game = kf.Game.from_position(game.position() | {"house": "star-alliance"})
    game.action("Ensign El-Samra")
    assert pools(game) == (4, 0)


def test_icons_resolved_as_if_played_are_forbidden_too():
    game = kf.scenario(["Ensign El-Samra"], ["Master of the Grey"], hand=["Dust Pixie"], house="star-alliance")
    game.action("Ensign El-Samra")
    assert pools(game) == (0, 0)


def test_a_house_icon_counts_as_a_bonus_icon():
    game = kf.scenario(hand=["Mindfire"], opponent_hand=[enhanced("Dust Pixie", "mars")], opponent_aember=5)
    game.play("Mindfire")
    assert pools(game)[1] == 2


def test_placed_takes_icons_and_houses_by_name():
    game = kf.scenario(hand=[kf.placed("Troll", enhancements=["draw", "Star Alliance"])])
    you = game.position()["players"][0]
    assert you["hand"] == [{"card": "troll", "enhancements": ["draw", "star-alliance"]}]
    assert "star-alliance" in you["houses"]
    assert "enhancements=['draw', 'star-alliance']" in game.as_scenario()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"enhancements": ["drow"]}, '"draw"'),
        ({"enhancements": 3}, "list"),
        ({"half": "top"}, "not a gigantic creature"),
        ({"half": "left"}, '"bottom"'),
        ({"top_enhancements": "draw"}, "not a gigantic creature"),
    ],
)
def test_what_makes_no_sense_on_a_card_is_refused(words, message):
    with pytest.raises(kf.KeyForgeError, match=message):
        kf.scenario([kf.placed("Troll", **words)])
