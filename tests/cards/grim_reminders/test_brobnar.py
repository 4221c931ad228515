import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import pile, pools


def test_beanstalk_finds_a_giant_in_the_discard_pile():
    game = kf.scenario(["Beanstalk"], deck=["Urchin"], discard=["Troll"])
    game.action("Beanstalk", "Troll")
    assert pile(game, "hand") == ["Troll"]


def test_concussive_transfer_moves_all_damage_past_armor():
    game = kf.scenario([kf.placed("Troll", damage=1)], ["Sequis"], hand=["Concussive Transfer"])
    game.play("Concussive Transfer", "Troll", *["Sequis"] * 4)
    assert (game.find("Troll").damage, lines(game)[1]) == (0, [])


def test_curse_of_cowardice_ends_with_a_turn_that_leaves_no_creature():
    game = kf.scenario(["Curse of Cowardice"], aember=3)
    game.end_turn()
    assert (pools(game), pile(game, "artifacts")) == ((1, 0), [])


@pytest.mark.parametrize(
    ("mine", "answers", "left"),
    [
        (["Umbra"], ["Umbra", "yes"], [[], []]),
        (["Umbra"], ["Umbra", "no"], [["Fiery Jark"], ["Groke"]]),
        ([], [], [[], ["Groke"]]),
    ],
)
def test_fiery_jark_repeats_at_will_while_both_sides_have_creatures(mine, answers, left):
    game = kf.scenario(mine, ["Troll", "Groke"], hand=["Fiery Jark"])
    game.play("Fiery Jark", *["left"] * len(mine), "Troll", *answers)
    assert (lines(game), game.choice) == (left, None)


def test_returning_champion_passes_its_damage_on_while_haunted():
    game = kf.scenario(["Returning Champion"], ["Groke", "Troll"], discard=["Punch"] * 10)
    game.fight("Returning Champion", "Groke")
    assert (game.find("Returning Champion").damage, game.find("Troll").damage) == (0, 5)


def test_a_scrapped_rorag_screamer_takes_elusive_away():
    game = kf.scenario(["Troll"], ["Urchin"], hand=["Rorag Screamer"])
    game.discard("Rorag Screamer", "Urchin")
    game.fight("Troll")
    assert lines(game)[1] == []


def test_the_skirmish_of_fight_to_the_end_outlasts_the_turn():
    game = kf.scenario(["Troll"], ["Gub", "Groke"], hand=["Fight to the End"], discard=["Punch"] * 10)
    game.play("Fight to the End", "Gub")
    game.end_turn()
    game.choose_house("brobnar")
    game.end_turn()
    game.choose_house("brobnar")
    game.fight("Troll", "Groke")
    assert (pile(game, "battleline", 1), game.find("Troll").damage) == ([], 0)


def test_fiery_jark_cannot_repeat_once_the_last_enemy_has_fallen():
    game = kf.scenario(["Umbra", "Urchin"], ["Troll"], hand=["Fiery Jark"])
    game.play("Fiery Jark", "left", "Umbra")
    assert (lines(game), game.choice) == ([["Fiery Jark", "Urchin"], []], None)


def test_a_discarded_fiery_jarks_effect_cannot_repeat_once_your_last_creature_has_fallen():
    game = kf.scenario(["Umbra"], ["Groke", "Troll"], hand=["Missile Officer Myers", "Fiery Jark"])
    game.discard("Missile Officer Myers", "Troll")
    assert (lines(game), game.choice) == ([[], ["Groke"]], None)


@pytest.mark.parametrize(("discarded", "answers", "left"), [(9, ["Troll"], []), (8, [], ["Groke"])])
def test_countryside_crusher_sends_a_neighbor_in_once_the_opponent_is_haunted(discarded, answers, left):
    mine = ["Countryside Crusher", kf.exhausted("Troll")]
    game = kf.scenario(mine, ["Dust Pixie", "Groke"], opponent_discard=["Punch"] * discarded)
    game.fight("Countryside Crusher", "Dust Pixie", *answers)
    assert (lines(game)[1], game.choice) == (left, None)
