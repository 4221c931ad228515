"""Bots, hints and the review with the cards of the later sets."""

import itertools

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, SearcherBot, play_on
from kf_widgets.bots.analysis import review
from kf_widgets.bots.redealing import redealt
from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS
from kf_widgets.game.positions.writing import write_state
from tests.bots.games import opening_in
from tests.bots.test_reasons import checked
from tests.bots.test_token_creatures import BOTS, SECRETS, cardboard, whole_turn
from tests.rules.later.tables import PROPHECIES
from tests.support import pile, random_game, sets_of_a_game


@pytest.mark.parametrize("code", [code for code in ALL_SETS if code not in FIRST_SETS])
def test_bots_play_and_the_coach_tells_the_truth(code):
    moment = play_on(opening_in(code, 0), [BeginnerBot(), SearcherBot()], last_turn=4)
    hints, end = checked(moment)
    assert hints
    *_, looked_back = review(end, moment.state.active)
    assert looked_back.done == looked_back.total == 3


@pytest.mark.parametrize("seed", range(10, 42, 6))
def test_a_guess_keeps_every_card_and_can_be_played_on(seed):
    for game in itertools.islice(random_game(seed, 200, sets_of_a_game(seed)), 0, None, 5):
        moment = game.moment
        guess = redealt(moment, moment.state.active, seed)
        guess = guess.answered(0) if guess.question else guess
        assert cardboard(guess.state) == cardboard(moment.state)


def test_a_card_under_a_prophecy_is_known_to_its_player_and_a_guess_to_the_other():
    def facing(under, in_hand, in_deck):
        prophecies = [kf.placed(PROPHECIES[0], under=under), *PROPHECIES[1:]]
        houses = ["brobnar", "mars", "shadows"]
        return kf.scenario(prophecies=prophecies, hand=[in_hand], deck=[in_deck], houses=houses).moment

    def guesses(moment, seat):
        return [pile[0].id for seed in range(20) for pile in redealt(moment, seat, seed).state.under.values()]

    moments = [facing(*cards) for cards in itertools.permutations(SECRETS)]
    assert set(guesses(moments[0], 0)) == {SECRETS[0]}
    assert set(guesses(moments[0], 1)) == set(SECRETS)
    assert all(guesses(each, 1) == guesses(moments[0], 1) for each in moments)


def test_so_is_one_under_an_upgrade():
    upgrade = {"card": "Blood of Titans", "under": ["punch"]}
    moment = kf.scenario([{"card": "Groke", "upgrades": [upgrade]}], hand=["troll"], deck=["urchin"]).moment
    seen = set()
    for seed in range(20):
        side = write_state(redealt(moment, 1, seed).state)["players"][0]
        [under] = side["battleline"][0]["upgrades"][0]["under"]
        assert sorted([under, *side["hand"], *side["deck"]]) == SECRETS
        seen.add(under)
    assert seen == set(SECRETS)


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_scraps_a_card_when_that_does_more_than_playing_it(bot):
    game = kf.scenario(opponent=["Troll"], hand=["Snippy"], house="geistoid")
    whole_turn(game, bot())
    assert pile(game, "discard", 1) == ["Troll"]


def test_the_beginner_keeps_a_card_that_cannot_be_played_if_its_scrap_would_only_hurt():
    game = kf.scenario(["Grommid", "Urchin"], hand=["Searine"], house="dis", deck=["Groke"] * 6)
    whole_turn(game, BeginnerBot())
    assert "Searine" in pile(game, "hand")


def test_the_beginner_exalts_a_creature_whose_aember_can_be_spent():
    game = kf.scenario(hand=["Senator Shrix"], house="saurian")
    whole_turn(game, BeginnerBot())
    assert game.find("Senator Shrix").aember == 1


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_destroys_only_enemies_with_a_card_that_picks_many_times(bot):
    line = ["Troll", "Groke", "Krump", "Bumpsy", "Urchin", "Dodger", "Umbra", "Knoxx"]
    game = kf.scenario(line, line, hand=["Greedy Reprisal"], house="sanctum", opponent_aember=5)
    whole_turn(game, bot())
    assert [len(player.battleline) for player in game.players] == [8, 3]
