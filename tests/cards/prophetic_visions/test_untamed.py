"""The Untamed cards of Prophetic Visions: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import pile


@pytest.mark.rule("ability.if-you-do")
@pytest.mark.parametrize(("enemies", "recruits"), [([], ["Groke"]), (["Gub"], ["Groke", "Umbra"])])
def test_resonant_orb_repeats_only_after_destroying_an_enemy(enemies, recruits):
    game = kf.scenario(["Resonant Orb"], enemies, deck=["Groke", "Umbra", "Foozle"])
    game.reap("Resonant Orb", *["right"] * len(recruits))
    assert pile(game, "battleline") == ["Resonant Orb", *recruits]
