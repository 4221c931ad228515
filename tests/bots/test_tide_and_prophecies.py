"""The bots raise the tide when it pays, and put leftover cards with a "Fate:" under prophecies."""

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, SearcherBot, advice
from tests.rules.later.tables import PROPHECIES

every_bot = pytest.mark.parametrize("bot", [BeginnerBot, SearcherBot])


def played_by(bot, game):
    bot = bot()
    while game.active_player == 0:
        (game.choose if game.choice else game.do)(bot.act(game))
    return game


@every_bot
def test_a_bot_takes_no_chains_for_a_tide_that_does_nothing(bot):
    assert played_by(bot, kf.scenario(["Troll"], hand=["Groke"], tide="neutral")).tide == "neutral"


@every_bot
def test_a_bot_raises_the_tide_to_play_the_cards_that_need_it(bot):
    game = played_by(bot, kf.scenario(hand=["Strange Ordination"] * 2))
    assert (game.tide, game.players[0].aember) == (0, 6)


@every_bot
@pytest.mark.parametrize(("chains", "tide"), [(0, 0), (10, 1)])
def test_a_bot_gives_up_the_tide_when_its_chains_have_piled_up(bot, chains, tide):
    game = kf.scenario(["Photic Raider"] * 2, tide="low", chains=chains, deck=["Groke"] * 6)
    assert played_by(bot, game).tide == tide


@every_bot
def test_a_bot_plays_what_it_can_and_prophesies_with_a_fate_that_is_left_over(bot):
    game = played_by(bot, kf.scenario(hand=["Troll", "Umbra", "coup-de-grace"], prophecies=PROPHECIES))
    assert [card.id for card in game.players[0].battleline] == ["troll"]
    assert game.position()["players"][0]["prophecies"][0]["under"] == ["coup-de-grace"]


@pytest.mark.parametrize(
    ("hand", "begins"),
    [(["Strange Ordination"] * 2, "Raise the tide."), (["coup-de-grace"], "Make **Overreach** active.")],
)
def test_advice_can_be_to_raise_the_tide_or_to_prophesy(hand, begins):
    game = kf.scenario(house="sanctum", hand=hand, prophecies=PROPHECIES)
    assert advice(SearcherBot().decide(game.moment), game.moment).startswith(begins)
