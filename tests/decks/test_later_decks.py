"""Decks of the later sets: read from files, typed, dealt at random, kept, and set on a table."""

import json
import pickle
from collections import Counter

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS
from kf_widgets.decks.extras import icons_brought_by
from kf_widgets.decks.loading import read_decks
from kf_widgets.decks.shelf import FORMAT
from tests.support import SHARED

FILES = SHARED / "decks" / "later"
LATER = [code for code in ALL_SETS if code not in FIRST_SETS]
PROPHECIES = ("heads-i-win", "tails-you-lose", "bad-omen", "overreach")


def as_expected(deck):
    icons = [{"enhancements": list(card.enhancements)} if card.enhancements else {} for card in deck.cards]
    cards = [{"id": card.id, "house": card.house, **added} for card, added in zip(deck.cards, icons, strict=True)]
    facts = {"token": deck.token, "prophecies": sorted(deck.prophecies), "archon_power": deck.archon_power}
    return {"name": deck.name, "set": deck.set, "houses": list(deck.houses), "cards": cards, **facts}


@pytest.mark.skipif(not FILES.is_dir(), reason="../shared, with the deck files, is absent")
def test_every_real_file_gives_its_decks():
    for name, expected in json.loads((FILES / "expected.json").read_text("utf-8")).items():
        decks = read_decks((FILES / "files" / name).read_bytes()).decks
        assert [*map(as_expected, decks)] == expected["decks"], name


@pytest.mark.skipif(not FILES.is_dir(), reason="../shared, with the deck files, is absent")
def test_a_reply_that_only_marks_its_enhanced_cards_loads_and_names_them():
    with pytest.warns(UserWarning, match="aren't stated for Impspector, Stirring Grave and LCdr. Trigon"):
        (deck,) = kf.load_decks(FILES.parent / "files" / "mv-mass-mutation.json")
    assert (deck.set, deck.houses) == ("MM", ("dis", "saurian", "star-alliance"))


def typed(*brobnar, top=""):
    lines = [top, "Brobnar", *brobnar, f"{12 - len(brobnar)}x Groke", "Shadows", "12x Umbra", "Untamed", "12x Knoxx"]
    return read_decks("\n".join(lines))


@pytest.mark.parametrize(
    ("line", "card", "icons"),
    [
        ("Troll +draw +Æmber", "troll", ("aember", "draw")),
        ("Troll (damage, damage)", "troll", ("damage", "damage")),
        ("Troll [+2 capture] +Star Alliance", "troll", ("capture", "capture", "star-alliance")),
        ("Troll (dobranie)", "troll", ("draw",)),
        ("Sir Bevor – Evil Twin", "sir-bevor-evil-twin", ()),
        ("Deusillus (top half) +draw", "deusillus-top", ("draw",)),
        ("Ghostform", "ghostform", ()),
    ],
)
def test_a_typed_line_states_what_is_special_about_its_card(line, card, icons):
    (deck,) = typed(line).decks
    assert [(each.house, each.enhancements) for each in deck.cards if each.id == card] == [("brobnar", icons)]


def test_two_copies_of_a_gigantic_title_are_its_halves():
    (deck,) = typed("Deusillus", "Deusillus").decks
    assert [card.id for card in deck.cards[:2]] == ["deusillus", "deusillus-top"]


def test_a_typed_list_states_the_cards_outside_the_36():
    top = "Token: Senator\nProphecies: Heads, I Win, Tails, You Lose, Bad Omen, Overreach\nArchon power: Rage"
    (deck,), notes = typed(top=top)
    assert (deck.token, deck.prophecies, deck.archon_power, notes) == ("senator", PROPHECIES, "rage", [])


@pytest.mark.parametrize(
    ("lines", "top", "said"),
    [
        ([], "Set: Winds of Exchange", "token creature isn't stated"),
        ([], "Set: PV", "prophecies aren't stated"),
        ([], "Set: Crucible Clash", "Archon power isn't stated"),
        (["Hystricog"], "", "which cards got them isn't stated"),
        (["Troll (enhanced)"], "", "aren't stated for Troll"),
        ([], "Set: Unchained 2022", "reprints the cards of other sets"),
    ],
)
def test_what_a_list_leaves_out_is_said(lines, top, said):
    assert said in " ".join(typed(*lines, top=top).notes)


@pytest.mark.parametrize(
    ("lines", "top", "said"),
    [
        (["Senator"], "", "begins “Token:”"),
        ([], "Token: Troll", "no token creature, prophecy or Archon power called “Troll”"),
        ([], "Token: Senator, Grunt", "at most one token creature"),
        ([], "Prophecies: Bad Omen", "four prophecies or none"),
    ],
)
def test_a_wrong_card_outside_the_36_is_refused(lines, top, said):
    with pytest.raises(kf.KeyForgeError, match=said):
        typed(*lines, top=top)


def test_an_enhanced_card_is_still_a_pair_but_not_the_plain_card():
    (deck,) = typed("Groke +draw").decks
    plain, enhanced = deck.cards[10:12]
    assert tuple(enhanced) == tuple(plain) == ("groke", "brobnar")
    assert enhanced != plain and plain != enhanced and len({plain, enhanced}) == 2
    assert pickle.loads(pickle.dumps(deck)) == kf.Deck(deck.cards) == deck != typed().decks[0]


@pytest.mark.parametrize("code", LATER)
def test_a_random_deck_is_made_as_its_set_is(code):
    for deck in (kf.random_deck(seed, set=code) for seed in range(12)):
        assert deck.set.lower() == code
        assert all(code in kf.card(card.id).printings for card in deck.cards)
        brought = Counter(icon for card in deck.cards for icon in icons_brought_by(card))
        assert Counter(icon for card in deck.cards for icon in card.enhancements) == brought
        halves = Counter(card.id for card in deck.cards if kf.card(card.id).printed.other_half)
        assert all(halves[kf.card(each).printed.other_half] == copies for each, copies in halves.items())
        assert (deck.token and kf.card(deck.token).house in deck.houses) == (code in ("woe", "toc") or None)
        assert len(set(deck.prophecies)) == (4 if code == "pv" else 0)
        assert bool(deck.archon_power) == (code == "cc")
        assert "redemption" in deck.houses or code != "toc"


@pytest.mark.parametrize("code", LATER)
def test_a_deck_is_kept_whole(code):
    deck = kf.random_deck(1, set=code)
    stored = FORMAT.encode((deck,))
    for (again,) in (FORMAT.decode(stored), read_decks(stored).decks):
        assert (again, again.set) == (deck, deck.set)


def test_a_game_has_what_its_decks_bring_and_no_more():
    def start(*codes):
        decks = [kf.random_deck(3, set=code) for code in codes]
        return decks, kf.Game(*decks, seed=1).position()

    (tokens, prophets), table = start("woe", "pv")
    assert table["players"][0]["token"] == tokens.token
    assert tuple(table["players"][1]["prophecies"]) == prophets.prophecies
    assert "tide" not in table
    (_, champion), table = start("dt", "cc")
    assert table["tide"] == "neutral"
    assert table["players"][1]["archon_power"] == champion.archon_power
