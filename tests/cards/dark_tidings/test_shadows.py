"""The Shadows cards of Dark Tidings: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import lines
from tests.support import pools


@pytest.mark.parametrize(("aember", "answers", "left", "upgrades"), [(3, ["yes"], (1, 2), 0), (1, [], (1, 0), 1)])
def test_only_the_whole_ransom_can_be_paid(aember, answers, left, upgrades):
    game = kf.scenario([kf.placed("Troll", upgrades=["Ransom"])], aember=aember, active="opponent")
    game.end_turn(*answers)
    assert (pools(game), len(game.find("Troll").upgrades), game.choice) == (left, upgrades, None)


def test_blatant_thievery_takes_all_the_aember_off_the_creature_that_it_enrages():
    game = kf.scenario([], [placed("Groke", aember=3)], hand=["Blatant Thievery"])
    game.play("Blatant Thievery")
    assert (pools(game)[0] - kf.card("Blatant Thievery").aember, game.find("Groke").aember) == (3, 0)


def test_captain_no_beard_gives_its_neighbors_taunt_and_captures_as_it_reaps():
    game = kf.scenario(["captain-no-beard", "Groke", "Foozle"], opponent_aember=2)
    game.reap("captain-no-beard")
    assert ["taunt" in dict(each.keywords) for each in game.players[0].battleline] == [False, True, False]
    assert (pools(game), game.players[0].battleline[0].aember) == ((1, 1), 1)


@pytest.mark.parametrize(("toads", "is_exhausted", "left"), [(6, False, 0), (5, False, 4), (6, True, 4)])
def test_dead_mans_chest_opens_for_the_active_player_if_ready_when_six_have_fallen(toads, is_exhausted, left):
    chest = placed("dead-mans-chest", aember=4, exhausted=is_exhausted)
    game = kf.scenario(["Toad"] * toads, [chest], hand=["Gateway to Dis"])
    game.play("Gateway to Dis")
    assert (pools(game), game.players[1].artifacts[0].aember) == ((4 - left, 0), left)


def test_easy_marks_exalts_only_damaged_enemies():
    game = kf.scenario([placed("Groke", damage=1)], [placed("Foozle", damage=1), "Zorg"], hand=["Easy Marks"])
    game.play("Easy Marks")
    assert [game.find(each).aember for each in ("Groke", "Foozle", "Zorg")] == [0, 1, 0]


@pytest.mark.parametrize(
    ("card", "tide", "after"),
    [
        ("freebooter-faye-evil-twin", "high", (1, 2)),
        ("freebooter-faye-evil-twin", "low", (0, 3)),
        ("one-eyed-willa-evil-twin", "high", (0, 1)),
        ("one-eyed-willa-evil-twin", "neutral", (0, 3)),
    ],
)
def test_fighters_that_need_a_high_tide(card, tide, after):
    game = kf.scenario([card], ["Toad"], tide=tide, opponent_aember=3)
    game.fight(card, "Toad")
    assert pools(game) == after


def test_hand_cannon_gives_skirmish_and_takes_an_aember_off_the_target():
    game = kf.scenario([placed("Toad", upgrades=["Hand Cannon"])], [placed("Groke", aember=2)])
    game.fight("Toad", "Groke")
    assert (pools(game), game.find("Groke").aember, game.find("Toad").zone) == ((1, 0), 1, "battleline")


def test_hard_simpsons_evil_twin_has_a_damaged_creature_capture_from_its_own_side():
    game = kf.scenario(["hard-simpson-evil-twin"], [placed("Groke", damage=1), "Zorg"], tide="high", opponent_aember=2)
    game.reap("hard-simpson-evil-twin")
    assert (pools(game), game.find("Groke").aember) == ((1, 1), 1)


@pytest.mark.parametrize(("theirs", "after"), [(1, (1, 0)), (2, (0, 2))])
def test_hobnobbers_evil_twin_steals_only_a_lone_aember(theirs, after):
    game = kf.scenario(["hobnobber-evil-twin"], opponent_aember=theirs)
    game.action("hobnobber-evil-twin")
    assert pools(game) == after


@pytest.mark.parametrize("tide", ["high", "low"])
def test_one_eyed_willa_is_elusive_and_skirmishes_at_high_tide(tide):
    game = kf.scenario(["one-eyed-willa"], tide=tide)
    assert set(dict(game.players[0].battleline[0].keywords)) == ({"elusive", "skirmish"} if tide == "high" else set())


@pytest.mark.parametrize("tide", ["high", "low"])
def test_submersible_makes_your_thieves_elusive_at_high_tide(tide):
    game = kf.scenario(["Submersible", "hobnobber", "Groke"], ["hobnobber"], tide=tide)
    creatures = [*game.players[0].battleline, *game.players[1].battleline]
    assert ["elusive" in dict(each.keywords) for each in creatures] == [tide == "high", False, False]


def test_walk_the_plank_deals_damage_when_there_is_nothing_to_steal():
    game = kf.scenario([], ["Groke"], hand=["Walk the Plank"])
    game.play("Walk the Plank")
    assert game.find("Groke").damage == 4


def test_stir_up_trouble_has_two_neighbors_strike_each_other_at_once():
    game = kf.scenario([], ["Krump", "Troll", "Umbra"], hand=["Stir Up Trouble"])
    game.play("Stir Up Trouble", "Troll", "Krump")
    assert (lines(game)[1], game.find("Troll").damage) == (["Troll", "Umbra"], 6)


def test_stir_up_trouble_does_nothing_to_a_creature_that_stands_alone():
    game = kf.scenario([], ["Troll"], hand=["Stir Up Trouble"])
    game.play("Stir Up Trouble")
    assert (game.find("Troll").damage, game.choice) == (0, None)


@pytest.mark.parametrize(("damage", "after"), [(2, (1, 2)), (3, (0, 3))])
def test_hard_simpson_has_to_survive_the_damage_of_a_destroyed_ability_too(damage, after):
    simpson = placed("Hard Simpson", damage=damage)
    game = kf.scenario([simpson], ["Dark Minion"], hand=["Draining Touch"], opponent_aember=3)
    game.play("Draining Touch", "Dark Minion")
    assert pools(game) == after
