import pytest

import kf_widgets as kf
from tests.support import pile, pools


@pytest.mark.parametrize(("answers", "stolen", "zone"), [(["no", "yes"], 1, "purged"), (["yes"], 0, "archives")])
def test_thievery_purges_a_card_only_while_it_is_in_the_discard_pile(answers, stolen, zone):
    game = kf.scenario(hand=["Skreel Swarm"], archon_power="Thievery", opponent_aember=2)
    game.discard("Skreel Swarm", *answers)
    assert (pools(game)[0], game.find("Skreel Swarm").zone) == (stolen, zone)


def test_thievery_sleeps_on_the_opponents_turn():
    game = kf.scenario(hand=["Mind Barb"], opponent_hand=["Punch"], opponent_archon_power="Thievery")
    game.play("Mind Barb")
    assert (pile(game, "discard", 1), game.choice) == (["Punch"], None)


@pytest.mark.parametrize(("color", "stolen"), [("red", 1), ("blue", 0)])
def test_fighting_expertise_steals_by_fighting_once_the_red_key_is_forged(color, stolen):
    game = kf.scenario(["Troll"], ["Umbra"], archon_power="Fighting Expertise", key_colors=[color], opponent_aember=1)
    game.fight("Troll")
    assert pools(game) == (stolen, 1 - stolen)


def test_controling_expertise_makes_the_yellow_key_dearer():
    assert kf.scenario(archon_power="Controling Expertise", key_colors=["red", "blue"]).table().sides[0].key_cost == 7


@pytest.mark.parametrize("power", ["divine-spark", "master-planner", "natures-guardian"])
def test_a_power_that_waits_for_its_house_ignores_another(power):
    game = kf.scenario(["Troll"], archon_power=power, step="house")
    game.choose_house("brobnar")
    assert (pools(game), pile(game, "hand"), pile(game, "archives")) == ((0, 0), [], [])


def test_scheming_expertise_draws_no_more_without_the_blue_key():
    game = kf.scenario(archon_power="Scheming Expertise", key_colors=["red"])
    game.end_turn()
    assert len(pile(game, "hand")) == 6
