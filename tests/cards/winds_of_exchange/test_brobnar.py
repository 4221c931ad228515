import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import moves


def test_fresh_marks_must_exalt_three_enemies():
    game = kf.scenario(["Troll"], ["Groke", "Umbra", "Urchin"], hand=["Fresh Marks"])
    game.play("Fresh Marks")
    assert [card.aember for card in game.players[1].battleline] == [1, 1, 1]


@pytest.mark.parametrize(("enemies", "may_reap"), [([], True), (["Troll"], False)])
def test_a_warrior_reaps_only_with_no_enemy_in_play(enemies, may_reap):
    game = kf.scenario([{"card": "Punch", "token": True}], enemies, token="Warrior", house="brobnar")
    assert ("reap warrior" in moves(game)) is may_reap


def test_a_token_of_endless_hordes_that_falls_as_it_enters_play_does_not_fight():
    game = kf.scenario(["Autocannon"], ["Troll"], hand=["Endless Hordes"], token="Blorb")
    game.play("Endless Hordes")
    assert (lines(game), game.find("Troll").damage) == ([[], ["Troll"]], 0)
