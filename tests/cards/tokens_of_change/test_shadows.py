"""Shadows in Tokens of Change: rulings and rare branches."""

import pytest

import kf_widgets as kf
from tests.rules.later.tables import lines
from tests.support import pools


def test_yardbird_readies_another_on_either_side():
    mine, theirs = {"card": "Punch", "token": True}, {"card": "Anger", "token": True, "exhausted": True}
    game = kf.scenario([mine], [theirs], token="Yardbird", opponent_token="Yardbird", house="shadows")
    game.fight("Yardbird")
    assert [player.battleline[0].exhausted for player in game.players] == [True, False]


def test_prowler_steals_nothing_once_its_reap_has_evened_the_pools():
    game = kf.scenario([{"card": "Punch", "token": True}], token="Prowler", house="shadows", opponent_aember=1)
    game.reap("Prowler")
    assert pools(game) == (1, 1)


@pytest.mark.parametrize(("destroyed", "keys", "zone"), [(6, 1, "purged"), (5, 0, "artifacts")])
def test_the_long_con_forges_for_six_stooges(destroyed, keys, zone):
    game = kf.scenario([{"card": "Punch", "token": True}] * 5 + ["The Long Con"], token="Stooge", house="shadows")
    game.action("The Long Con", "right")
    for _ in range(destroyed):
        game.choose(game.choice.options[0])
    if game.choice:
        game.choose("done")
    assert (game.players[0].keys, game.find("The Long Con").zone, len(lines(game)[0])) == (keys, zone, 6 - destroyed)
