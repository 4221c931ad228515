"""The Dis cards of Mass Mutation: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import pile, pools


@pytest.mark.rule("ability.for-each")
@pytest.mark.parametrize(("second", "enraged"), [("Groke", 1), ("Foozle", 2)])
def test_wrath_may_pick_the_same_creature_for_each_sin(second, enraged):
    game = kf.scenario(["Wrath", "Pride"], ["Groke", "Foozle", "Toad"])
    game.fight("Wrath", "Toad")
    game.choose("Groke", second)
    assert sum("enraged" in each for each in game.position()["players"][1]["battleline"]) == enraged


@pytest.mark.parametrize(("victim", "exhausted"), [("Gub", False), ("Umbra", True)])
def test_bonesaw_arrives_ready_only_after_a_friend_has_fallen(victim, exhausted):
    game = kf.scenario(
        ["Hystricog", kf.placed("Gub", damage=1, power_counters=2)], [kf.placed("Umbra", damage=1)], hand=["Bonesaw"]
    )
    game.action("Hystricog", victim)
    game.play("Bonesaw", "left")
    assert game.find("Bonesaw").exhausted == exhausted


def test_pride_wards_only_your_sins():
    game = kf.scenario(["Pride", "Greed", "Gub"], ["Envy"])
    game.reap("Pride")
    lines = (side["battleline"] for side in game.position()["players"])
    assert [each["card"] for line in lines for each in line if each.get("warded")] == ["pride", "greed"]


@pytest.mark.parametrize(("reaps", "aember"), [(False, 2), (True, 1)])
def test_sloth_pays_for_each_sin_only_if_no_creature_was_used(reaps, aember):
    game = kf.scenario(["Sloth", "Greed", "Gub"], ["Envy"])
    if reaps:
        game.reap("Gub")
    game.end_turn()
    assert pools(game) == (aember, 0)


def test_the_pale_star_levels_all_creatures_for_a_turn():
    game = kf.scenario(["The Pale Star", "Sinder"], [kf.placed("Groke", damage=1), "Narp"])
    game.action("The Pale Star")
    assert [(game.find(each).power, game.find(each).armor) for each in ("Sinder", "Narp")] == [(1, 0), (1, 0)]
    assert pile(game, "discard", 1) == ["Groke"]
    game.end_turn()
    assert (game.find("Sinder").power, game.find("Sinder").armor) == (6, 2)


def test_xeno_fiend_keeps_one_of_three_and_buries_another():
    game = kf.scenario(["Xeno-Fiend"], ["Subtle Otto"], deck=["Groke", "Umbra", "Knoxx", "Foozle"])
    game.fight("Xeno-Fiend", "Subtle Otto", "Umbra", "Groke")
    assert (pile(game, "hand"), pile(game, "deck")) == (["Umbra"], ["Knoxx", "Foozle", "Groke"])


@pytest.mark.parametrize(
    ("house", "answers", "zone"), [("dis", ["yes"], "hand"), ("dis", ["no"], "discard"), ("brobnar", [], "discard")]
)
def test_relentless_creeper_may_leave_the_discard_pile_when_you_choose_dis(house, answers, zone):
    game = kf.scenario(["Troll"], discard=["Relentless Creeper"], step="house")
    game.choose_house(house)
    for answer in answers:
        game.choose(answer)
    assert (game.find("Relentless Creeper").zone, game.choice) == (zone, None)
