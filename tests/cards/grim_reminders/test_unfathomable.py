"""The Unfathomable cards of Grim Reminders: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import moves, pile, pools

HAUNTING = ["Gub"] * 10


@pytest.mark.parametrize(("whose", "discarded"), [("you", [4, 0]), ("opponent", [0, 4])])
def test_arcane_transmitter_mills_either_deck(whose, discarded):
    game = kf.scenario(["Arcane Transmitter"], deck=["Gub"] * 5, opponent_deck=["Gub"] * 5)
    game.action("Arcane Transmitter", whose)
    assert [len(each.discard) for each in game.players] == discarded


def test_bottomless_depths_swallows_your_discards():
    game = kf.scenario(["Bottomless Depths"], hand=["Groke"])
    game.discard("Groke")
    assert (pile(game, "discard"), game.position()["players"][0]["artifacts"][0]["under"]) == ([], ["groke"])


@pytest.mark.parametrize(("discard", "left"), [(HAUNTING, ["Narp"]), (HAUNTING[1:], ["Umbra", "Narp", "Groke"])])
def test_gatewatcher_takes_a_haunted_opponents_flanks_with_it(discard, left):
    game = kf.scenario(["Gatewatcher"], ["Umbra", "Narp", "Groke"], opponent_discard=discard)
    game.fight("Gatewatcher", "Narp")
    assert pile(game, "battleline", 1) == left


def test_ihaka_ignores_what_you_draw_on_the_opponents_turn():
    game = kf.scenario(
        opponent=["Ihaka of the Depths"], hand=["Belligerent Guard"], opponent_discard=["Gub"], opponent_deck=["Umbra"]
    )
    game.play("Belligerent Guard")
    assert (game.choice, pile(game, "hand", 1), pile(game, "discard", 1)) == (None, ["Umbra"], ["Gub"])


def test_mnemoleech_steals_two_from_a_haunted_opponent():
    game = kf.scenario(["Mnemoleech"], opponent_discard=HAUNTING, opponent_aember=3)
    game.reap("Mnemoleech")
    assert pools(game) == (3, 1)


@pytest.mark.parametrize("pile_name", ["discard", "opponent_discard"])
def test_thing_from_the_deep_needs_the_seal_in_your_own_discard_pile(pile_name):
    game = kf.scenario(hand=["Thing from the Deep"], **{pile_name: ["Open the Seal"]})
    assert ("play thing-from-the-deep" in moves(game)) == (pile_name == "discard")


def test_thing_from_the_deep_steals_after_a_fight():
    game = kf.scenario(["Thing from the Deep"], ["Groke"], opponent_aember=3)
    game.fight("Thing from the Deep", "Groke")
    assert pools(game) == (2, 1)


def test_unsettling_ancestry_is_archived_if_you_are_haunted():
    game = kf.scenario(opponent=["Groke"], hand=["Unsettling Ancestry"], discard=HAUNTING)
    game.play("Unsettling Ancestry")
    assert pile(game, "archives") == ["Unsettling Ancestry"]


@pytest.mark.rule("upgrade.grants-text")
@pytest.mark.parametrize(("haunted", "damage"), [("discard", 0), ("opponent_discard", 3)])
def test_your_thoughtswim_on_an_enemy_creature_asks_whether_you_are_haunted(haunted, damage):
    troll = kf.placed("Troll", upgrades=[{"card": "Thoughtswim", "owner": 0}])
    game = kf.scenario([], [troll], hand=["Punch"], **{haunted: HAUNTING})
    game.play("Punch")
    assert game.find("Troll").damage == damage
