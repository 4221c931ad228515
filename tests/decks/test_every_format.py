"""Every kind of later card comes through every format, and a deck through all that keeps it."""

import json
from functools import cache

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS, card_ids, first_set
from kf_widgets.decks.gaps import gaps_in
from kf_widgets.decks.loading import read_decks
from kf_widgets.decks.makeup import deck_text
from kf_widgets.decks.sets import lies_outside
from kf_widgets.decks.shelf import FORMAT
from tests.decks import writers
from tests.decks.samples import LATER_DECK, as_json
from tests.decks.writers import WRITERS

REST = [*["Umbra"] * 12, *["Knoxx"] * 12]


@cache
def odd_decks():
    """Between them: every gigantic creature, every evil twin, and every card that takes its house from the deck."""
    gigantics = [each for each in card_ids() if first_set(f"{each}-top")]
    others = [each for each in card_ids() if each.endswith("-twin") or first_set(each).house_of(each) == ""]
    groups = [[each, f"{each}-top"] for each in gigantics] + [[each] for each in others if not lies_outside(each)]
    houses = {}
    for group in groups:
        houses.setdefault(kf.card(group[0]).house or "mars", []).extend(group)
    decks = []
    for house, cards in houses.items():
        rest = [each for each in ("Groke", "Umbra", "Knoxx") if kf.card(each).house != house][:2]
        for at in range(0, len(cards), 12):
            decks.append(kf.Deck([*((each, house) for each in (cards[at : at + 12] * 12)[:12]), *rest * 12], "Odd"))
    return decks


@pytest.mark.parametrize("form", WRITERS)
def test_every_odd_card_is_read_as_itself(form):
    for deck in (*odd_decks(), LATER_DECK):
        assert read_decks(WRITERS[form](deck)).decks == [deck]


def test_a_table_gives_every_odd_card():
    for deck in odd_decks():
        assert read_decks(writers.table(deck)).decks == [deck]


@pytest.mark.parametrize("code", ALL_SETS)
def test_a_deck_is_read_back_from_its_own_text_in_either_language(code):
    deck = kf.random_deck(2, set=code)
    for language in ("pl", "en"):
        kf.set_language(language)
        (again,) = read_decks(deck_text(deck)).decks
        assert (again, again.set, gaps_in(again)) == (deck, deck.set, [])


@pytest.mark.parametrize("write", [deck_text, lambda deck: FORMAT.encode((deck,))])
@pytest.mark.parametrize(
    ("top", "label"), [("Set: MM, alliance", "Mass Mutation, alliance"), ("Set: Menagerie", ", reprints)")]
)
def test_a_mixed_deck_and_its_marks_are_read_back(write, top, label):
    (deck,) = read_decks(
        f"Ann\n{top}\nDis: Hystricog, Yurk (enhanced), 10x Yurk\nShadows: 12x Umbra\nUntamed: 12x Knoxx"
    ).decks
    (again,) = read_decks(write(deck)).decks
    assert (again, again._origin) == (deck, deck._origin)
    assert label in deck_text(again) and "10x Yurk, Yurk (enhanced)" in deck_text(again)


def test_a_saved_game_keeps_all_that_its_decks_have(tmp_path):
    game = kf.Game(LATER_DECK, kf.random_deck(1, set="dt"), seed=1)
    game.save(tmp_path / "game.json")
    assert kf.load(tmp_path / "game.json").position() == game.position()
    assert "star-alliance" in json.dumps(game.position()["players"][0])


def test_one_gigantic_creature_in_two_houses_has_both_halves_in_each():
    cards = [(card, house) for house in ("logos", "saurian") for card in ("deusillus", "deusillus-top")]
    deck = kf.Deck([*cards, *["Mother"] * 10, *["Tribute"] * 10, *["Knoxx"] * 12], "Two")
    assert read_decks(WRITERS["Decks of KeyForge"](deck), with_gaps=False) == ([deck], [])


def test_a_card_that_comes_with_a_gigantic_creature_is_in_its_house():
    cards = ["Deusillus", "Deusillus", "It’s Coming", *["Tribute"] * 9, "Dark Æmber Vault", *REST[1:]]
    (deck,) = read_decks("\n".join(cards)).decks
    assert {("its-coming", "saurian"), ("dark-aember-vault", "shadows")} <= {*deck.cards}


def test_titles_alone_are_put_in_the_houses_that_their_set_gives_them():
    deck = kf.random_deck(0, set="toc")
    (again,) = read_decks("\n".join(card.title for card in deck.cards)).decks
    assert [*map(tuple, again.cards)] == [*map(tuple, deck.cards)]


def test_the_crucible_may_count_a_prophecy_twice():
    file = writers.crucible(kf.Deck([*REST, *["Groke"] * 12]))
    file["cards"] += [{"id": each, "count": 2, "isNonDeck": True} for each in ("bad-omen", "overreach")]
    assert read_decks(as_json(file)).decks[0].prophecies == ("bad-omen", "bad-omen", "overreach", "overreach")


def test_an_unknown_english_title_is_never_replaced_by_its_number():
    file = writers.master_vault(LATER_DECK)
    for card in file["_linked"]["cards"]:
        card["card_title_en"] = "Velvet Marmot"
    with pytest.raises(kf.KeyForgeError, match="no card called “Velvet Marmot”"):
        read_decks(as_json(file))
