"""The Untamed cards of Tokens of Change: their rulings and their rare branches."""

import kf_widgets as kf
from tests.support import pools, titles


def test_niffle_sanctuary_pays_for_a_brutes_fight():
    line = ["Niffle Sanctuary", {"card": "Punch", "token": True}]
    game = kf.scenario(line, ["Dust Pixie"], token="Niffle Brute", deck=["Punch"])
    game.action("Niffle Sanctuary", "right")
    game.fight(game.players[0].battleline[0], "Dust Pixie")
    assert (titles(game.players[0].battleline), pools(game)) == (["Niffle Brute"] * 2, (1, 0))


def test_whimsical_conjuror_trades_one_aember_icon_for_a_token():
    game = kf.scenario(["Whimsical Conjuror"], hand=["Dust Pixie"], token="Steppe Wolf", deck=["Punch"])
    game.play("Dust Pixie", "left", "make_token_instead", "left", "aember_icon")
    assert (titles(game.players[0].battleline)[0], pools(game)) == ("Steppe Wolf", (1, 0))
