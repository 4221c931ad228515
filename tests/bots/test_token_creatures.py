"""Bots put token creatures to use, and never learn which card an opponent's one is."""

import itertools

import pytest

import kf_widgets as kf
from kf_widgets.bots import BeginnerBot, SearcherBot
from kf_widgets.bots.imagined_game import ImaginedGame
from kf_widgets.bots.redealing import redealt
from kf_widgets.game.positions.writing import write_state
from tests.bots.games import sight

SECRETS = ["punch", "troll", "urchin"]
BOTS = [BeginnerBot, SearcherBot]


def facing_a_token(back, in_hand, in_deck, **words):
    theirs = {"opponent_hand": [in_hand], "opponent_deck": [in_deck], "opponent_houses": ["brobnar", "mars", "shadows"]}
    return kf.scenario(["Groke"], [{"card": back, "token": True}], opponent_token="Grunt", **theirs, **words)


def cardboard(state):
    return sorted(piece.handle for card in state.place for piece in state.pieces(card))


def whole_turn(game, bot):
    while game.active_player == 0 and game.winner is None:
        (game.choose if game.choice else game.do)(bot.act(game))


@pytest.mark.parametrize("seed", range(4))
def test_a_guess_is_the_same_whichever_hidden_card_the_token_is(seed):
    games = [facing_a_token(*cards) for cards in itertools.permutations(SECRETS)]
    guesses = [redealt(game.moment, 0, seed) for game in games]
    assert all(write_state(each.state) == write_state(guesses[0].state) for each in guesses)
    for game, guess in zip(games, guesses, strict=True):
        assert cardboard(guess.state) == cardboard(game.moment.state)
        assert sight(guess, 0).table() == sight(game.moment, 0).table()


def test_looking_ahead_at_a_tokens_fall_shows_a_guess():
    game, seen = facing_a_token(*SECRETS), set()
    for seed in range(30):
        imagined = ImaginedGame.seen_at(game.moment, seed)
        imagined.fight("Groke", "Grunt")
        seen.add(imagined.players[1].discard[0].id)
        assert cardboard(imagined.moment.state) == cardboard(game.moment.state)
    assert seen == set(SECRETS)


def test_so_does_looking_ahead_from_the_middle_of_a_move():
    game = facing_a_token(*SECRETS)
    game.do(next(move for move in game.legal_moves() if move.kind == "fight"))
    endings = [redealt(game.moment, 0, seed).answered(0).state for seed in range(30)]
    assert {state.sides[1].discard[0].id for state in endings} == set(SECRETS)


def test_so_does_taking_control_of_it_in_a_bots_own_game():
    game, seen = facing_a_token(*SECRETS, hand=["Hypnobeam"]), set()
    for seed in range(30):
        imagined = ImaginedGame.seen_at(game.moment, seed)
        imagined.play("Hypnobeam", "left")
        seen.add(imagined.find("Grunt").really.id)
    assert seen == set(SECRETS)


def test_a_token_among_a_bots_options_holds_nothing_of_its_card():
    offered = set()
    for cards in itertools.permutations(SECRETS):
        game = facing_a_token(*cards)
        game.do(next(move for move in game.legal_moves() if move.kind == "fight"))
        (option,) = ImaginedGame.seen_at(game.moment, 0).choice.options
        offered.add(tuple(piece.id for piece in option.value.physical))
    assert offered == {("grunt",)}


def test_the_question_of_a_tokens_flank_does_not_give_its_card_away():
    game = kf.scenario(["Groke"], hand=["Arm the Plebeians"], deck=SECRETS, token="Grunt")
    top = game.players[0].deck[0]
    game.play("Arm the Plebeians")
    asking = game.choice.source.handle
    game.choose("left")
    assert asking == game.find("Grunt").handle != top.handle


def test_a_bot_knows_its_own_tokens():
    game = facing_a_token(*SECRETS)
    backs = {
        write_state(redealt(game.moment, 1, seed).state)["players"][1]["battleline"][0]["card"] for seed in range(6)
    }
    assert backs == {"punch"}


def test_a_bot_that_chooses_a_flank_does_not_see_the_card_that_it_places():
    game = kf.scenario(["Groke"], hand=["Arm the Plebeians"], deck=SECRETS, token="Grunt")
    game.play("Arm the Plebeians")
    endings = [redealt(game.moment, 0, seed).answered(0).state for seed in range(30)]
    assert {write_state(state)["players"][0]["battleline"][0]["card"] for state in endings} == set(SECRETS)
    assert all(cardboard(state) == cardboard(game.moment.state) for state in endings)


@pytest.mark.parametrize("bot", BOTS)
def test_no_decision_depends_on_the_token(bot):
    games = [facing_a_token(*cards, hand=["Fear"], house="dis") for cards in itertools.permutations(SECRETS)]
    assert len({repr(bot(1).decide(game.moment)) for game in games}) == 1


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_chooses_the_house_of_its_tokens_and_reaps_with_them(bot):
    tokens = [{"card": "Punch", "token": True}] * 4
    game = kf.scenario(tokens, hand=["Urchin"], token="Grunt", houses=["brobnar", "mars", "shadows"], step="house")
    whole_turn(game, bot())
    assert game.players[0].aember == 4


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_makes_tokens_rather_than_discard_the_card(bot):
    game = kf.scenario(hand=["Sidekick", "Punch"], token="Bellatoran Warrior")
    whole_turn(game, bot())
    assert sorted(card.title for card in game.players[0].battleline) == ["Bellatoran Warrior", "Sidekick"]


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_gives_up_a_small_token_before_a_real_creature(bot):
    game = kf.scenario(["Troll", {"card": "Troll", "token": True}, "Blorb Hive"], token="Blorb", house="mars")
    game.action("Blorb Hive")
    game.choose(bot().act(game))
    assert "Troll" in [card.title for card in game.players[0].battleline]


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_gets_through_rearranging_a_long_battleline(bot):
    line = ["Troll", "Groke", "Krump", "Bumpsy", "Urchin", "Dodger", "Sequis", "Knoxx"]
    game = kf.scenario(line, line, hand=["Tactical Officer Moon"])
    whole_turn(game, bot())
    assert len(game.players[0].battleline) == 9
