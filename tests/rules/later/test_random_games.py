"""Random games in which about every third card is of a later set."""

import random

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import is_later
from kf_widgets.engine.cards import ICONS
from kf_widgets.game.table import reference_kind
from tests.rules.later.tables import enhanced, restored
from tests.support import decide


def player(dice):
    cards = list(kf.CARDS.values())
    later = [card for card in cards if is_later(card.id)]
    tokens = [card for card in later if card.printed.is_token]
    prophecies = [card for card in later if card.type == "prophecy"]
    in_decks = [card for card in later if not reference_kind(card.printed)]
    released = [card for card in cards if not is_later(card.id)]
    houses, deck = dice.sample(sorted({card.house for card in in_decks if card.house}), 3), []
    for card in dice.choices(in_decks, k=14) + dice.choices(released, k=22):
        house, icons = dice.choice(houses), dice.choices([*ICONS, *houses], k=dice.choice((0, 0, 1, 2)))
        deck += [enhanced(half, *icons) | {"house": house} for half in (card.id, card.printed.other_half) if half]
    foretold = [card.id for card in dice.sample(prophecies, 4)]
    return {"houses": houses, "deck": deck, "token": dice.choice(tokens).id, "prophecies": foretold}


def pieces_of_cardboard(game):
    return sorted(piece.handle for card in game.moment.state.place for piece in card.physical)


def check_game(seed, decisions, store_every):
    dice = random.Random(seed)
    start = {"step": "setup", "tide": "neutral", "chance": f"{seed:x}", "players": [player(dice), player(dice)]}
    game = kf.Game.from_position(start)
    pieces = pieces_of_cardboard(game)
    for number in range(decisions):
        if game.winner is not None:
            break
        copy = restored(game) if number % store_every == seed % store_every else game.fork()
        for each in (game, copy):
            decide(each, random.Random(f"{seed} {number}"))
        assert copy.position() == game.position()
        assert pieces_of_cardboard(game) == pieces
    for language in ("en", "pl"):
        kf.set_language(language)
        assert "{" not in f"{game.log} {game}"


@pytest.mark.parametrize("seed", range(4))
def test_a_random_game_loses_no_card_and_goes_on_alike_from_what_is_stored(seed):
    check_game(seed, decisions=120, store_every=8)
