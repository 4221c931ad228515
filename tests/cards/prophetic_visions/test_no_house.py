"""The prophecies: what fulfills them, and what doesn't."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import pile, pools


def foretelling(prophecy):
    return [kf.placed(prophecy, under="Punch"), "Bad Omen"]


@pytest.mark.parametrize(
    ("prophecy", "card", "table"),
    [
        ("Expect the Unexpected", "Eddy of Dis", {"opponent_hand": ["Troll"]}),
        ("The Cards Will Tell", "Belligerent Guard", {}),
        ("Wasteful Regret", "Mind Barb", {"opponent_hand": ["Troll"]}),
        ("It Only Gets Worse", "Gateway to Dis", {"opponent": ["Fallguy"], "aember": 1}),
        ("Forge Ahead With Confidence", "Gateway to Dis", {"opponent": ["Keyfrog"], "opponent_aember": 6}),
    ],
)
def test_what_the_opponent_does_on_your_turn_fulfills_nothing(prophecy, card, table):
    game = kf.scenario(hand=[card], prophecies=foretelling(prophecy), **table)
    game.play(card)
    assert (game.choice, game.find("Punch").zone) == (None, "under")


@pytest.mark.parametrize(
    ("prophecy", "card", "theirs", "zone"),
    [
        ("Expect the Unexpected", "Windrow Composting", [], "discard"),
        ("The Cards Will Tell", "Brillix Ponder", [], "discard"),
        ("The End is Nigh", "Gateway to Dis", ["Troll", "Groke", "Umbra"], "discard"),
        ("The End is Nigh", "Gateway to Dis", ["Troll", "Groke"], "under"),
    ],
)
def test_a_prophecy_waits_for_what_it_foretells(prophecy, card, theirs, zone):
    game = kf.scenario([], theirs, hand=[card], opponent_prophecies=foretelling(prophecy))
    (game.discard if card == "Brillix Ponder" else game.play)(card)
    assert game.find("Punch").zone == zone


@pytest.mark.parametrize(("house", "zone"), [("dis", "discard"), ("brobnar", "under")])
def test_outlook_not_so_good_waits_for_a_house_with_no_card_in_play(house, zone):
    game = kf.scenario(["Troll"], hand=["Gub"], step="house", opponent_prophecies=foretelling("Outlook Not So Good"))
    game.choose_house(house)
    assert game.find("Punch").zone == zone


@pytest.mark.parametrize(
    ("prophecy", "creature", "use", "answers"),
    [("Overreach", "Aerial Pedlar", "reap", ["left"]), ("Go Forth and Conquer", "Balaenora", "fight", [])],
)
def test_a_creature_that_you_use_and_give_away_does_not_fulfill_your_prophecy(prophecy, creature, use, answers):
    game = kf.scenario([creature], ["Dust Pixie"], prophecies=foretelling(prophecy))
    getattr(game, use)(creature, *answers)
    assert (lines(game)[1], game.choice, game.find("Punch").zone) == ([creature], None, "under")


@pytest.mark.parametrize("prophecy", ["Wounds into Wisdom", "The End is Nigh"])
def test_creatures_that_you_hurt_on_your_own_turn_do_not_fulfill_your_prophecy(prophecy):
    game = kf.scenario(["Troll", "Umbra", "Urchin", "Dust Pixie"], hand=["Ballcano"], prophecies=foretelling(prophecy))
    game.play("Ballcano")
    assert (lines(game)[0], game.find("Troll").damage, game.find("Punch").zone) == (["Troll"], 4, "under")


@pytest.mark.parametrize("prophecy", ["look-how-far-youve-come", "heads-i-win", "tails-you-lose"])
def test_a_creature_of_the_opponents_that_you_play_does_not_fulfill_your_prophecy(prophecy):
    game = kf.scenario(["Troll"], hand=["Talent Scout"], opponent_hand=["Groke"], prophecies=foretelling(prophecy))
    game.play("Talent Scout", "right", "left")
    assert (lines(game)[0], game.choice, game.find("Punch").zone) == (["Groke", "Troll"], None, "under")


def test_fate_laughs_at_your_plans_ignores_archives_that_you_hand_to_the_opponent():
    prophecies = foretelling("Fate Laughs at Your Plans")
    game = kf.scenario(hand=["Cultural Exchange"], opponent_archives=["Troll"], prophecies=prophecies)
    game.play("Cultural Exchange")
    assert (pile(game, "hand", 1), game.find("Punch").zone) == (["Troll"], "under")


@pytest.mark.parametrize(("taking", "zone"), [("yes", "discard"), ("no", "under")])
def test_fate_laughs_at_your_plans_when_you_take_your_archives(taking, zone):
    game = kf.scenario(archives=["Troll"], step="house", opponent_prophecies=foretelling("Fate Laughs at Your Plans"))
    game.choose_house("brobnar")
    game.choose(taking)
    assert game.find("Punch").zone == zone


@pytest.mark.parametrize(("first", "under"), [(0, "Sir Jaune"), (1, "Strug")])
def test_a_prophecy_looks_at_the_pools_as_an_earlier_fate_has_left_them(first, under):
    omen, signs = kf.placed("Bad Omen", under="Strug"), kf.placed("Signs Point to Yes", under="Sir Jaune")
    game = kf.scenario(aember=6, opponent_prophecies=[omen, "Overreach", signs, "Stars Aligned"])
    game.end_turn()
    game.choose(game.choice.options[first])
    assert (pools(game), game.find(under).zone) == ((4, 0), "under")
