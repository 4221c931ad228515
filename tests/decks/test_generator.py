import hashlib
from collections import Counter
from functools import cache

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS
from kf_widgets.decks.generator import rarity


@cache
def decks(code):
    return [kf.random_deck(seed, set=code) for seed in range(1000)]


def copies(deck):
    return Counter(card.id for card in deck.cards)


def test_a_seed_gives_the_deck_that_it_always_has():
    digest = hashlib.sha256(ascii([(deck.name, deck.cards) for deck in decks("aoa")]).encode()).hexdigest()
    assert (kf.random_deck(1).name, digest[:12]) == ("Orina van Nimistan", "7ff2fc2677d7")


def test_a_seed_keeps_its_deck_in_every_set():
    made = [kf.random_deck(1, set=code) for code in ALL_SETS]
    facts = [(deck.name, deck.cards, deck.token, deck.prophecies, deck.archon_power) for deck in made]
    assert hashlib.sha256(ascii(facts).encode()).hexdigest()[:12] == "1bffc333ab04"


def test_the_language_changes_nothing():
    english = kf.random_deck("my deck")
    kf.set_language("pl")
    assert kf.random_deck("my deck") == english


def test_decks_and_their_names_differ():
    assert len({deck.cards for deck in decks("aoa")}) == len({deck.name for deck in decks("aoa")}) == 1000
    assert kf.random_deck() != kf.random_deck()


@pytest.mark.parametrize(("code", "real"), [("aoa", (0.652, 0.230, 0.112)), ("cota", (0.667, 0.232, 0.096))])
def test_rarities_are_those_of_real_decks(code, real):
    counts = Counter(rarity(card.id, code) for deck in decks(code) for card in deck.cards)
    assert [counts[name] / counts.total() for name in ("common", "uncommon", "rare")] == pytest.approx(real, abs=0.01)


def test_a_few_decks_have_one_maverick_or_one_legacy_card():
    old = {card.id for card in kf.CARDS.values() if "aoa" not in card.printings}
    mavericks = Counter(sum(card.maverick for card in deck.cards) for deck in decks("aoa"))
    legacy = Counter(sum(card.id in old for card in deck.cards) for deck in decks("aoa"))
    assert mavericks.keys() == legacy.keys() == {0, 1}
    assert (mavericks[1], legacy[1]) == pytest.approx((60, 100), abs=25)


@pytest.mark.parametrize(
    ("code", "card", "company"),
    [
        ("aoa", "timetraveller", {"help-from-future-self": 1}),
        ("aoa", "help-from-future-self", {"timetraveller": 1}),
        ("aoa", "ortannu-the-chained", {"ortannus-binding": 2}),
        ("aoa", "project-zyx", {"director-of-zyx": 1, "zyx-researcher": 1}),
        ("aoa", "grumpus-tamer", {"war-grumpus": 2}),
        ("aoa", "plague-rat", {"plague-rat": 6}),
        ("cota", "horseman-of-war", {f"horseman-of-{each}": 1 for each in ("death", "famine", "pestilence")}),
        ("cota", "niffle-queen", {"niffle-ape": 2}),
        ("cota", "troop-call", {"niffle-ape": 1}),
        ("cota", "bear-flute", {"ancient-bear": 1}),
    ],
)
def test_linked_cards_come_together(code, card, company):
    assert {Counter(company) <= copies(deck) for deck in decks(code) if card in copies(deck)} == {True}


def test_a_shard_is_never_alone():
    shards = {len({card.house for card in deck.cards if card.id.startswith("shard-of")}) for deck in decks("aoa")}
    assert 2 in shards and 1 not in shards


def test_an_ambassador_names_a_house_of_the_deck():
    found = ((card, deck) for deck in decks("aoa") for card in deck.cards if card.id.endswith("-ambassador"))
    assert {(card.house, card.id.partition("-")[0] in deck.houses) for card, deck in found} == {("sanctum", True)}


@pytest.mark.parametrize("arguments", [{"seed": 1.5}, {"seed": 10**5000}, {"set": "Mass Migration"}], ids=range(3))
def test_a_bad_seed_or_set_is_refused(arguments):
    with pytest.raises(kf.KeyForgeError):
        kf.random_deck(**arguments)
