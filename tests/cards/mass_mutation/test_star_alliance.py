"""The Star Alliance cards of Mass Mutation: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import moves, pass_turn, titles


@pytest.mark.rule("creature.swap")
def test_teleporter_chief_tink_must_swap_with_another_creature():
    game = kf.scenario(["Teleporter Chief Tink", "Groke"])
    game.action("Teleporter Chief Tink")
    assert titles(game.players[0].battleline) == ["Groke", "Teleporter Chief Tink"]
    assert "reap groke" in moves(game)


@pytest.mark.rule("upgrade.either-side")
def test_z_wave_emitter_on_an_enemy_creature_goes_by_the_turns_of_whoever_played_it():
    game = kf.scenario([], ["Groke"], hand=["Z-Wave Emitter"])
    game.play("Z-Wave Emitter")
    pass_turn(game)
    assert "warded" not in game.position()["players"][1]["battleline"][0]
    pass_turn(game)
    assert game.position()["players"][1]["battleline"][0]["warded"]
