"""The Shadows cards of Prophetic Visions: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import fated
from tests.support import moves, pile, pools, titles


@pytest.mark.rule("ability.finishes")
def test_a_sleight_that_another_shuffles_away_loses_its_own_ability():
    game = kf.scenario(["Sleight"], ["Sleight", placed("Groke", warded=True)])
    game.fight(game.players[0].battleline[0], game.players[1].battleline[0])
    while game.choice:
        game.choose(game.choice.options[0])
    assert (pile(game, "battleline"), pile(game, "battleline", 1)) == ([], ["Groke"])


def test_bandit_culver_steals_only_for_the_first_shadows_discard():
    game = kf.scenario(["Bandit Culver"], hand=["Urchin", "Fallguy"], opponent_aember=3)
    game.discard("Urchin")
    game.discard("Fallguy")
    assert pools(game) == (1, 2)


def test_bondsman_belvans_fate_gives_away_an_artifact():
    assert fated("Bondsman Belvan", ["Skeleton Key"]).find("Skeleton Key").controller == 1


@pytest.mark.parametrize(("target", "after"), [("Groke", (1, 1)), ("Troll", (0, 2))])
def test_chummy_steals_when_it_attacks_the_weakest_enemy(target, after):
    game = kf.scenario(["Chummy"], ["Groke", "Troll"], opponent_aember=2)
    game.fight("Chummy", target)
    assert pools(game) == after


def test_chummys_fate_makes_you_pay_two():
    assert pools(fated("Chummy", aember=2)) == (1, 2)


@pytest.mark.parametrize(("others", "zone"), [(1, "discard"), (2, "artifacts")])
def test_cursed_loot_goes_when_it_has_emptied_your_hand(others, zone):
    game = kf.scenario(["Cursed Loot"], hand=["Troll", *["Punch"] * others])
    game.play("Troll")
    assert (len(pile(game, "hand")), game.find("Cursed Loot").zone) == (others - 1, zone)


def test_evasive_maneuvers_keep_your_creatures_from_damage():
    game = kf.scenario(["Fallguy"], ["Troll"], hand=["Evasive Maneuvers"])
    game.play("Evasive Maneuvers")
    game.fight("Fallguy", "Troll")
    assert [player.battleline[0].damage for player in game.players] == [0, 2]


def test_the_fate_of_evasive_maneuvers_hits_only_your_creatures():
    game = fated("Evasive Maneuvers", ["Groke"], ["Bumpsy"], "Troll")
    assert [player.battleline[-1].damage for player in game.players] == [2, 0]


def test_the_fate_of_gone_pear_shaped_ends_the_reaping():
    assert "reap groke" not in moves(fated("gone-pear-shaped", ["Groke"]))


def test_sleights_fate_shuffles_in_a_creature_for_each_enemy_of_shadows():
    game = fated("Sleight", ["Groke"], ["Urchin", "Zorg"])
    game.choose("Troll")
    assert (titles(game.players[0].battleline), game.choice) == (["Groke"], None)
    assert "Troll" in pile(game, "deck")


def test_mickey_the_carver_goes_by_the_chosen_house_though_a_fate_changes_it():
    game = kf.scenario(
        [],
        ["Mickey the Carver"],
        step="house",
        aember=3,
        houses=["shadows", "brobnar", "logos"],
        deck=["Dextre"],
        opponent_houses=["shadows", "dis", "brobnar"],
        opponent_deck=["Troll"],
        opponent_prophecies=[placed("Ask Again Later", under="Gleaming the Cube"), "Overreach"],
    )
    game.choose_house("shadows")
    game.choose("dis")
    assert (pile(game, "discard"), pools(game)) == (["Dextre"], (3, 0))
