"""Ekwidon in Grim Reminders: rulings and rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import lines
from tests.support import moves, pile, pools

HAUNTING = ["Punch"] * 10


def test_bonded_auctioneer_pays_the_controller_of_the_artifact():
    game = kf.scenario(["Bonded Auctioneer"], ["Skeleton Key"])
    game.reap("Bonded Auctioneer")
    assert (pile(game, "discard", 1), pools(game)) == (["Skeleton Key"], (1, 1))


def test_elenya_costs_her_controller_their_strongest_creature_after_a_key():
    game = kf.scenario([], ["Troll"], hand=["Elenya the Charming"], opponent_aember=6)
    game.play("Elenya the Charming", flank="left")
    game.end_turn()
    assert lines(game) == [["Troll"], ["Elenya the Charming"]]


def test_a_scrapped_sapper_trades_an_artifact_for_an_enemy_one():
    game = kf.scenario(["World Tree"], ["Skeleton Key"], hand=["gegrrokuu-sapper"])
    game.discard("gegrrokuu-sapper")
    assert [game.find(each).zone for each in ("World Tree", "Skeleton Key")] == ["discard", "discard"]


def test_a_scrapped_incarnation_pod_purges_the_bottom_of_both_decks():
    game = kf.scenario(hand=["Incarnation Pod"], deck=["Groke", "Umbra"], opponent_deck=["Troll", "Gub"])
    game.discard("Incarnation Pod")
    assert (pile(game, "purged"), pile(game, "purged", 1)) == (["Umbra"], ["Gub"])


@pytest.mark.parametrize(("haunted", "usable"), [("discard", False), ("opponent_discard", True)])
def test_phobivore_goes_by_whether_the_creatures_controller_is_haunted(haunted, usable):
    game = kf.scenario([placed("Troll", upgrades=["Phobivore"])], **{haunted: HAUNTING})
    assert ("reap troll" in moves(game)) is usable


@pytest.mark.parametrize(
    ("card", "keywords"), [("Ravening Morphazoid", {"poison", "skirmish"}), ("Siphonapterian", {"taunt"})]
)
def test_keywords_that_come_only_with_being_haunted(card, keywords):
    assert set(dict(kf.scenario([card], discard=HAUNTING).find(card).keywords)) == keywords
    assert not kf.scenario([card], discard=HAUNTING[1:]).find(card).keywords


def test_sandwyrm_returns_to_the_deck_after_a_fight():
    game = kf.scenario(["Sandwyrm"], ["Troll"], deck=[])
    game.fight("Sandwyrm", "Troll")
    assert (lines(game), pile(game, "deck")) == ([[], []], ["Sandwyrm"])
