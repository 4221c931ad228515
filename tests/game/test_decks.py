import itertools

import pytest

import kf_widgets as kf
from tests.support import plain_deck

CARDS = ["Groke"] * 12 + ["Umbra"] * 12 + ["Sir Marrows"] * 12


def test_a_deck_has_a_name_houses_and_cards_with_ids_and_houses():
    deck = kf.Deck(CARDS, name="Żółć")
    assert (deck.name, deck.houses, len(deck.cards)) == ("Żółć", ("brobnar", "sanctum", "shadows"), 36)
    assert (deck.cards[0].id, deck.cards[0].house) == ("groke", "brobnar")
    assert repr(deck) == "<Żółć: Brobnar, Sanctum and Shadows>"


def test_the_order_and_the_spelling_of_the_list_do_not_matter():
    deck = kf.Deck(CARDS)
    assert kf.Deck(["sir filar"] * 12 + ["umbra", "GROK"] * 12) == deck
    assert kf.Deck(map(kf.card, CARDS)) == kf.Deck(deck.cards) == deck


def test_a_maverick_keeps_its_house_in_the_game():
    deck = kf.Deck([("Zorg", "Brobnar"), *CARDS[1:]])
    player = kf.Game(deck, deck, seed=1).players[0]
    assert [card.house for card in player.hand + player.deck if card.id == "zorg"] == ["brobnar"]


@pytest.mark.parametrize(
    ("cards", "message"),
    [
        (CARDS[1:], "36 cards, and this one has 35"),
        (itertools.repeat("Groke"), "this one has > 10000"),
        (["Zorg", *CARDS[1:]], "Brobnar 11, Mars 1.*maverick"),
        (["Grooke", *CARDS[1:]], "Did you mean.*Groke"),
        ([("Groke", "Hogwarts"), *CARDS[1:]], "no house called"),
        ([None] * 36, "no card called"),
        ("Groke", "list of titles"),
        ({"Groke": 12, "Umbra": 12, "Zorg": 12}, "list of titles"),
        (None, "list of titles"),
    ],
)
def test_a_list_that_is_no_deck_is_refused_with_the_cause(cards, message):
    with pytest.raises(kf.KeyForgeError, match=message):
        kf.Deck(cards)


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ({"other_deck": CARDS}, "needs two decks"),
        ({"seed": "lucky"}, "seed"),
        ({"first": 2}, "first"),
        ({"chains": 4}, r"chains=\(6, 0\)"),
        ({"chains": [4]}, "a number for each deck"),
        ({"chains": [25, 0]}, "0 to 24"),
    ],
)
def test_a_game_that_cannot_start_says_why(words, message):
    with pytest.raises(kf.KeyForgeError, match=message):
        kf.Game(**{"deck": plain_deck(), "other_deck": plain_deck()} | words)
