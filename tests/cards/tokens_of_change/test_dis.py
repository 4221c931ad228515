"""Dis in Tokens of Change: rulings and rare branches."""

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import moves, pile


def test_beyond_all_darkness_makes_a_token_for_each_creature_of_either_side():
    game = kf.scenario(["Dust Imp"], ["Umbra"], hand=["Beyond All Darkness"], token="Facet")
    game.play("Beyond All Darkness")
    game.fight("Dust Imp", "Umbra")
    while game.choice:
        game.choose(game.choice.options[0])
    assert lines(game) == [["Facet", "Facet"], []]


def test_gate_warden_bars_no_reaping_without_a_token():
    assert "reap groke" in moves(kf.scenario(["Groke"], ["Gate Warden"]))


def test_unbinding_is_archived_after_a_friendly_creature_fell():
    game = kf.scenario(["Dust Imp"], ["Troll"], hand=["Unbinding"], token="Facet")
    game.fight("Dust Imp", "Troll")
    game.play("Unbinding")
    assert (lines(game)[0], pile(game, "archives")) == (["Facet"], ["Unbinding"])
