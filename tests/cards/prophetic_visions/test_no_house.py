"""The prophecies: what fulfills them, and what doesn't."""

import pytest

import kf_widgets as kf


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
