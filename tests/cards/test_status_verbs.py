"""Stunning, readying and exhausting count only for the creatures that they change, as their texts say."""

import pytest

import kf_widgets as kf
from kf_widgets.engine import vocabulary as v
from kf_widgets.engine.cards import Printed


def aember_after(effect, enemies):
    game = kf.scenario(you=[kf.made_up(1)], opponent=enemies, house="brobnar")
    state, abilities = game.moment.state, v.own_abilities_from({"action": effect})
    state.sides[0].battleline[0].printed = Printed("made-up", "brobnar", "creature", power=1, abilities=abilities)
    state.index = None
    game.action("Test Creature")
    return game.players[0].aember


@pytest.mark.parametrize(
    ("verb", "status", "before"),
    [(v.stun, "stunned", False), (v.exhaust, "exhausted", False), (v.ready, "exhausted", True)],
)
def test_a_creature_that_is_so_already_does_not_count(verb, status, before):
    changed, unchanged = kf.placed("Troll", **{status: before}), kf.placed("Groke", **{status: not before})
    counted, if_done = (verb(v.ENEMY_CREATURES) >> then for then in (v.gain(v.THAT_MANY), v.if_you_do(v.gain(5))))
    assert aember_after(counted, [changed, unchanged]) == 1
    assert [aember_after(if_done, enemies) for enemies in ([changed], [unchanged], [])] == [5, 0, 0]
