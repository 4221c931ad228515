"""The Star Alliance cards of Mass Mutation: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from tests.support import moves, pass_turn, pile, pools, titles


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


@pytest.mark.parametrize("discarded", ["Sequis", "Grimlocus Dux"])
def test_ambassador_liu_captures_three_for_a_sanctum_or_saurian_card(discarded):
    game = kf.scenario(["Ambassador Liu"], hand=[discarded], house="star-alliance", opponent_aember=4)
    game.action("Ambassador Liu")
    assert (game.find("Ambassador Liu").aember, pools(game)) == (3, (0, 1))


def test_matter_maker_opens_only_upgrades():
    game = kf.scenario(["Matter Maker", "Troll"], hand=["Blood of Titans", "Punch"], house="star-alliance")
    assert {move for move in moves(game) if move.startswith(("play", "discard"))} == {"play blood-of-titans"}


@pytest.mark.parametrize(("robot", "keyword"), [("securi-droid", "taunt"), ("stealthster", "elusive")])
def test_a_robot_played_as_an_upgrade_gives_its_keyword(robot, keyword):
    game = kf.scenario(["Troll"], hand=[robot])
    game.play(robot, "upgrade")
    assert keyword in dict(game.find("Troll").keywords)


def test_teleporter_chief_tink_lets_only_its_partner_be_used():
    game = kf.scenario(["Teleporter Chief Tink", "Troll", "Groke"])
    game.action("Teleporter Chief Tink", "Groke")
    assert {"reap groke", "reap troll"} & moves(game) == {"reap groke"}


def test_z_force_agent_fights_with_all_its_gear():
    agent = kf.placed("z-force-agent-14", upgrades=["z-particle-tracker", "z-ray-blaster"])
    game = kf.scenario([agent], ["Troll", "Dust Pixie", "Groke"], deck=["Punch", "Blood of Titans"])
    game.fight("z-force-agent-14", "Dust Pixie")
    while game.choice:
        game.choose(game.choice.options[0])
    assert [card.damage for card in game.players[1].battleline] == [3, 3]
    assert (pools(game), pile(game, "hand")) == ((2, 0), ["Blood of Titans"])


def test_ambassador_liu_steals_for_a_shadows_card():
    game = kf.scenario(["Ambassador Liu"], hand=["Umbra"], house="star-alliance", opponent_aember=4)
    game.action("Ambassador Liu")
    assert (pools(game), game.find("Umbra").zone) == ((1, 3), "discard")
