"""The Logos cards of Mass Mutation: their rulings and their rare branches."""

import pytest

import kf_widgets as kf
from kf_widgets import placed
from tests.support import moves, pile, pools


@pytest.mark.parametrize(
    ("choice", "taken", "dealt", "stolen"),
    [(0, 0, 4, 0), (1, 2, 6, 0), (2, 2, 4, 1)],
    ids=["armor", "assault", "theft"],
)
def test_adaptoid_gains_what_you_choose(choice, taken, dealt, stolen):
    game = kf.scenario(
        ["Adaptoid"], ["Tantadlin"], hand=[placed("Infomorph", enhancements="aember")], opponent_aember=2
    )
    game.play("Infomorph", flank="left")
    game.choose(game.choice.options[choice])
    game.fight("Adaptoid", "Tantadlin")
    assert (game.find("Adaptoid").damage, game.find("Tantadlin").damage) == (taken, dealt)
    assert pools(game) == (1 + stolen, 2 - stolen)


def test_auto_encoder_archives_the_top_card_for_a_discard():
    game = kf.scenario(["Auto-Encoder"], hand=["Labwork"], deck=["Troll", "Punch"])
    game.discard("Labwork")
    assert pile(game, "archives") == ["Troll"]


def test_auto_vac_raises_the_key_cost_for_a_card_from_the_archives():
    game = kf.scenario(["Auto-Vac 5150"], archives=["Punch"], opponent_aember=9)
    game.action("Auto-Vac 5150", "Punch")
    game.end_turn()
    assert (game.players[1].keys, pools(game)) == (1, (0, 0))


def test_chronus_may_archive_the_card_that_a_draw_icon_drew():
    game = kf.scenario(["Chronus"], hand=[placed("Infomorph", enhancements="draw")], deck=["Troll"])
    game.play("Infomorph", "left", "Troll")
    assert pile(game, "archives") == ["Troll"]


def test_even_ivan_steals_nothing_from_an_odd_pool():
    game = kf.scenario(["Even Ivan"], opponent_aember=3)
    game.action("Even Ivan")
    assert pools(game) == (0, 3)


def test_mutagenic_serum_lets_only_mutants_be_used():
    game = kf.scenario(["Mutagenic Serum", "Trimble", "Troll"], house="dis")
    game.action("Mutagenic Serum")
    assert moves(game) == {"reap trimble", "end"}


def test_ultra_gravitron_purges_a_creature_and_resolves_its_icons():
    game = kf.scenario(["Ultra Gravitron"], ["Dust Pixie"], archives=["Punch"])
    game.reap("Ultra Gravitron", "Dust Pixie")
    assert (pile(game, "discard"), pile(game, "purged", 1), pools(game)) == (["Punch"], ["Dust Pixie"], (3, 0))
