"""Skipped steps, extra turns, and effects that last beyond this turn."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import restored
from tests.support import moves, pass_turn, pile, pools


def key_costs(game):
    return [side.key_cost for side in game.table().sides]


@pytest.mark.rule("turn.extra")
def test_an_extra_turn_is_a_whole_turn_and_then_the_opponent_has_theirs():
    game = kf.scenario(["Tachyon Manifold"], aember=6)
    game.action("Tachyon Manifold")
    game = restored(game)
    game.end_turn()
    assert (game.active_player, game.step, game.players[0].keys, len(pile(game, "hand"))) == (0, "house", 1, 6)
    game.choose_house("ekwidon")
    game.end_turn()
    assert game.active_player == 1


def test_an_effect_for_the_opponents_next_turn_waits_through_an_extra_turn_and_one_until_yours_ends():
    hand = [kf.placed(card, house="ekwidon") for card in ("Lash of Broken Dreams", "Trial by Water")]
    game = kf.scenario(["Tachyon Manifold", hand[0]], hand=hand[1:], house="ekwidon")
    game.action("Lash of Broken Dreams")
    game.play("Trial by Water")
    game.action("Tachyon Manifold")
    assert "tide" not in moves(game)
    pass_turn(game, "ekwidon")
    assert (key_costs(game), "tide" in moves(game)) == ([6, 6], True)
    game.end_turn()
    assert key_costs(game)[1] == 9


def test_we_can_all_win_lasts_through_your_next_turn():
    game = kf.scenario(hand=["we-can-all-win"])
    game.play("we-can-all-win")
    costs = []
    for _ in range(3):
        pass_turn(game)
        game = restored(game)
        costs.append(key_costs(game))
    assert costs == [[4, 4], [4, 4], [6, 6]]


def test_mark_of_dis_on_your_own_creature_binds_your_next_turn_and_not_the_opponents():
    game = kf.scenario(["Troll"], hand=["Mark of Dis"], opponent_houses=["brobnar", "dis", "logos"])
    game.play("Mark of Dis")
    game.end_turn()
    game = restored(game)
    assert len(game.legal_moves()) == 3
    game.choose_house("dis")
    game.end_turn()
    assert [move.house for move in game.legal_moves()] == ["brobnar"]


@pytest.mark.rule("turn.skipped-step")
def test_a_skipped_draw_step_draws_nothing_and_sheds_no_chain():
    game = kf.scenario([kf.placed("The Constant", time=2)], house="brobnar", chains=2)
    game.end_turn()
    assert (pile(game, "hand"), game.players[0].chains) == ([], 2)


def test_a_fate_makes_the_active_player_skip_their_ready_step():
    game = kf.scenario(["Troll"], opponent_prophecies=[kf.placed("Overreach", under="Poised Strike")])
    game.reap("Troll")
    game = restored(game)
    game.end_turn()
    assert game.find("Troll").exhausted


def test_ending_the_turn_skips_readying_and_drawing_but_not_the_end_of_the_turn():
    game = kf.scenario(["book-of-leq", "Shaffles"], deck=["CALV-1N"], opponent_aember=2)
    game.action("book-of-leq")
    assert (game.active_player, game.find("book-of-leq").exhausted) == (1, True)
    assert (pile(game, "hand"), pools(game)) == ([], (0, 1))
