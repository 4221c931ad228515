import pytest

import kf_widgets as kf
from tests.rules.later.tables import fated, lines, restored
from tests.support import moves, pile, pools


def test_cosmic_recompense_steals_nothing_once_no_enemy_is_left():
    game = kf.scenario([], ["Umbra"], hand=["Cosmic Recompense"], opponent_aember=2)
    game.play("Cosmic Recompense")
    assert pools(game)[1] == 2


def test_cosmic_recompenses_fate_leaves_only_ending_the_turn():
    assert moves(fated("Cosmic Recompense", ["Groke"], [], "Troll", hand=["Punch"])) == {"end"}


def test_ensign_clarks_fate_destroys_one_of_your_artifacts():
    game = fated("Ensign Clark", ["Skeleton Key"], ["Library of Babble"], "Troll")
    assert pile(game, "discard") == ["Skeleton Key"]


def test_kasheek_fall_destroys_each_creature_next_to_a_stronger_one():
    game = kf.scenario(["Umbra", "Groke", "Troll"], ["Groke", "Bumpsy"], hand=["Kasheek Fall"])
    game.play("Kasheek Fall")
    assert lines(game) == [["Troll"], ["Groke", "Bumpsy"]]


def test_sample_42_c_forges_with_its_fourth_aember():
    game = kf.scenario([kf.placed("sample-42-c", aember=3)], opponent_aember=1)
    game.action("sample-42-c")
    assert (game.players[0].keys, game.find("sample-42-c").zone) == (1, "purged")


def test_strategic_feints_fate_bars_the_discarded_type():
    game = fated("Strategic Feint", [], [], "Troll", deck=["Fear"], hand=["Punch", "Groke"])
    assert {"play punch", "play groke"} & moves(game) == {"play groke"}


@pytest.mark.rule("house.active-changes")
def test_the_fate_of_gleaming_the_cube_makes_no_house_active_before_step_2():
    prophecies = [kf.placed("Stars Aligned", under="Gleaming the Cube"), "Bad Omen"]
    game = kf.scenario(opponent_deck=["Dust Imp"], prophecies=prophecies)
    game.end_turn()
    assert (restored(game).house, pile(game, "discard", 1)) == (None, ["Dust Imp"])
    assert "No house is active yet" in str(game.log)
