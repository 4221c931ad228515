"""The Dis cards of Æmber Skies: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.rules.later.tables import lines
from tests.support import moves, pass_turn, pools, reloaded


@pytest.mark.parametrize("others", [[], [placed("Groke", warded=True)]])
def test_chauncey_pays_nothing_unless_both_are_destroyed(others):
    game = kf.scenario(["Chauncey", *others])
    game.action("Chauncey")
    assert (game.find("Chauncey").zone, pools(game)) == ("discard", (0, 0))


def test_a_scrapped_infernal_terran_steals_for_the_aember_icons_in_your_hand():
    hand = ["Infernal Terran", "Punch", placed("Groke", enhancements=["aember", "draw"]), "Umbra"]
    game = kf.scenario(hand=hand, opponent_aember=5)
    game.discard("Infernal Terran")
    assert (len(game.players[0].hand), pools(game)) == (0, (2, 3))


def test_pendras_box_exalts_the_reaper_and_its_neighbors():
    game = kf.scenario(["Foozle", placed("Groke", upgrades=["pendras-box"]), "Umbra", "Gub"])
    game.reap("Groke")
    assert [each.aember for each in game.players[0].battleline] == [1, 1, 1, 0]


def test_phantasmaquid_bars_an_empty_battleline_whose_only_place_is_a_right_flank():
    game = kf.scenario(opponent=["Phantasmaquid"], hand=["Groke"])
    assert "play groke" not in moves(game)


def test_phantasmaquid_goes_as_your_turn_ends_with_no_enemy():
    game = kf.scenario(["Phantasmaquid"])
    game.end_turn()
    assert game.find("Phantasmaquid").zone == "discard"


@pytest.mark.parametrize(("named", "playable"), [("brobnar", {"play foozle"}), ("dis", {"play foozle", "play punch"})])
def test_suspendamander_bars_the_named_houses_actions(named, playable):
    game = kf.scenario(["Suspendamander"], ["Umbra"], opponent_hand=["Punch", "Foozle"], opponent_deck=[])
    game.fight("Suspendamander", "Umbra", named)
    game = reloaded(game)
    pass_turn(game, "brobnar")
    assert {each for each in moves(game) if each.startswith("play")} == playable


def test_vapor_imp_bars_the_type_that_it_discards():
    game = kf.scenario(["Vapor Imp"], hand=["Gub"], opponent_hand=["Punch", "Foozle"])
    game.reap("Vapor Imp")
    game = reloaded(game)
    pass_turn(game, "brobnar")
    assert {each for each in moves(game) if each.startswith("play")} == {"play punch"}


def test_phantasmaquid_bars_no_flank_to_your_own_treacherous_creature():
    game = kf.scenario(["Phantasmaquid"], ["Troll"], hand=["Ragatha"])
    game.play("Ragatha", "right")
    assert lines(game)[1] == ["Troll", "Ragatha"]


def test_phantasmaquid_lets_the_opponent_play_a_treacherous_creature_with_no_battleline():
    game = kf.scenario([], ["Phantasmaquid"], hand=["Ragatha"])
    game.play("Ragatha", "right")
    assert lines(game)[1] == ["Phantasmaquid", "Ragatha"]
