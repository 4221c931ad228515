"""The Untamed cards of Grim Reminders: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import pile, pools


def ghosts(haunted):
    return ["Punch"] * (10 if haunted else 5)


@pytest.mark.parametrize(("theirs", "after"), [(6, (1, 5)), (5, (0, 5))])
def test_bog_spitters_scrap_steals_only_from_six_aember(theirs, after):
    game = kf.scenario(hand=["Bog Spitter"], opponent_aember=theirs)
    game.discard("Bog Spitter")
    assert pools(game) == after


@pytest.mark.parametrize(("haunted", "left"), [(True, ["Umbra", "Groke"]), (False, ["Groke"])])
def test_choking_ivy_strikes_twice_unless_you_are_haunted(haunted, left):
    game = kf.scenario([], ["Toad", "Umbra", "Groke"], hand=["Choking Ivy"], discard=ghosts(haunted))
    game.play("Choking Ivy")
    assert pile(game, "battleline", 1) == left


@pytest.mark.parametrize(("haunted", "left"), [(True, 1), (False, 3)])
def test_lost_in_the_wild_strikes_twice_if_you_are_haunted(haunted, left):
    game = kf.scenario([], ["Groke"] * 5, hand=["Lost in the Wild"], discard=ghosts(haunted))
    game.play("Lost in the Wild")
    assert len(pile(game, "battleline", 1)) == left


@pytest.mark.parametrize(("haunted", "left"), [(True, ["Groke"]), (False, [])])
def test_ghost_tree_deals_no_damage_while_you_are_haunted(haunted, left):
    game = kf.scenario(["Ghost Tree"], ["Groke"], discard=ghosts(haunted))
    game.fight("Ghost Tree", "Groke")
    assert pile(game, "battleline", 1) == left


@pytest.mark.parametrize(("haunted", "zone"), [(True, "archives"), (False, "discard")])
def test_grave_pixie_is_archived_if_you_are_haunted(haunted, zone):
    game = kf.scenario(["Grave Pixie"], ["Groke"], discard=ghosts(haunted))
    game.fight("Grave Pixie", "Groke")
    assert "Grave Pixie" in pile(game, zone)


@pytest.mark.parametrize("haunted", [True, False])
def test_haunting_witch_and_skeletal_murmook_work_while_you_are_haunted(haunted):
    game = kf.scenario(["Haunting Witch", "Skeletal Murmook"], hand=["Toad"], discard=ghosts(haunted))
    game.play("Toad", flank="left")
    assert pools(game)[0] - kf.card("Toad").aember == haunted
    assert [side.key_cost for side in game.table().sides] == [6, 8 if haunted else 6]


def test_jervi_fetches_any_card_and_her_scrap_archives_a_discarded_one():
    game = kf.scenario(["Jervi"], deck=["Groke", "Zorg"])
    game.reap("Jervi", "Zorg")
    assert pile(game, "hand") == ["Zorg"]
    game = kf.scenario(hand=["Jervi"], discard=["Groke"])
    game.discard("Jervi", "Groke")
    assert pile(game, "archives") == ["Groke"]


def test_rotfeast_pays_for_each_creature_that_is_dealt_damage():
    game = kf.scenario(["Ghost Tree"], ["Groke"], hand=["Rotfeast"])
    game.play("Rotfeast")
    before = pools(game)[0]
    game.fight("Ghost Tree", "Groke")
    assert pools(game)[0] == before + 2


def test_spoo_key_charge_forges_before_the_shuffle_ends_the_haunting():
    game = kf.scenario(hand=["spoo-key-charge"], aember=6, discard=ghosts(True))
    game.play("spoo-key-charge")
    assert (game.players[0].keys, len(pile(game, "discard"))) == (1, 1)


def test_werewolf_curse_splashes_once_and_goes_to_the_archives():
    game = kf.scenario([placed("Ghost Tree", upgrades=["Werewolf Curse"])], ["Toad", "Groke"])
    game.fight("Ghost Tree", "Toad")
    assert (game.find("Groke").damage, pile(game, "archives")) == (3, ["Werewolf Curse"])


@pytest.mark.parametrize(("line", "hand"), [(["Toad", "Witch Queen"], ["Haunting Witch"]), (["Witch Queen"], [])])
def test_witch_queen_in_the_center_sends_destroyed_witches_to_hand(line, hand):
    game = kf.scenario([*line, "Haunting Witch"], hand=["Gateway to Dis"])
    game.play("Gateway to Dis")
    assert pile(game, "hand") == hand


def test_came_back_wrong_is_not_attached_to_a_creature_that_comes_back_as_an_upgrade():
    game = kf.scenario(["Troll"], hand=["Came Back Wrong"], discard=["Pupgrade"], house="untamed")
    game.play("Came Back Wrong", "upgrade")
    assert (game.find("Troll").power, pile(game, "discard")) == (11, ["Came Back Wrong"])


def test_a_search_tries_one_order_of_many_gains_from_rotfeast():
    game = kf.scenario([], ["Troll"] * 6, hand=["Rotfeast", kf.placed("Poison Wave", house="untamed")])
    game.play("Rotfeast")
    before = game.players[0].aember + kf.card("Poison Wave").aember
    game.play("Poison Wave")
    while game.choice:
        (only,) = game.choice.options
        game.choose(only)
    assert game.players[0].aember == before + 6


def test_flying_broomstick_sweeps_aember_into_the_common_supply():
    laden = kf.placed("Groke", aember=2, damage=1, power_counters=1)
    game = kf.scenario([kf.placed("Troll", upgrades=["Flying Broomstick"])], [laden])
    game.reap("Troll", "Groke")
    groke = game.find("Groke")
    assert (groke.aember, groke.damage, groke.power, pools(game)) == (0, 0, 5, (1, 0))


@pytest.mark.parametrize(("right", "gained"), [(["Troll"], {"skirmish", "elusive", "poison"}), ([], set())])
def test_witch_queen_in_the_center_gives_keywords_to_other_witches_alone(right, gained):
    game = kf.scenario(["Hunting Witch", "Witch Queen", *right])
    assert [set(dict(card.keywords)) for card in game.players[0].battleline] == [gained, set()] + [set()] * len(right)
