"""Decks of the later sets: read from files, typed, dealt at random, kept, and set on a table."""

import json
import pickle
from collections import Counter

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS
from kf_widgets.decks.extras import icons_brought_by
from kf_widgets.decks.gaps import gaps_in
from kf_widgets.decks.loading import read_decks
from kf_widgets.decks.makeup import deck_text
from kf_widgets.decks.shelf import FORMAT
from kf_widgets.engine.cards import ICONS
from tests.decks.samples import LATER_DECK, LATER_FORMATS, PROPHECIES, as_json, decks_of_keyforge
from tests.support import SHARED

FILES = SHARED / "decks" / "later"
LATER = [code for code in ALL_SETS if code not in FIRST_SETS]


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
        ("Troll (enhanced: draw draw)", "troll", ("draw", "draw")),
        ("Sir Bevor +draw (evil twin)", "sir-bevor-evil-twin", ("draw",)),
        ("Troll+draw", "troll", ("draw",)),
        ("Deusillus (bottom half) +draw", "deusillus", ("draw",)),
        *((line, "ghostform", ()) for line in ("Ghostform (anomaly)", "A01", "A01 Ghostform", "Ghostform (A01)")),
    ],
)
def test_a_typed_line_states_what_is_special_about_its_card(line, card, icons):
    (deck,) = typed(line).decks
    assert [(each.house, each.enhancements) for each in deck.cards if each.id == card] == [("brobnar", icons)]


def test_two_copies_of_a_gigantic_title_are_its_halves():
    (deck,) = typed("Deusillus", "Deusillus").decks
    assert [card.id for card in deck.cards[:2]] == ["deusillus", "deusillus-top"]


@pytest.mark.parametrize("line", ["Deusillus 2", "Deusillus;2"])
def test_a_two_after_a_gigantic_title_is_a_count(line):
    (deck,) = read_decks(f"Saurian\n{line}\n10x Tribute\nShadows\n12x Umbra\nUntamed\n12x Knoxx").decks
    assert [card.id for card in deck.cards[:2]] == ["deusillus", "deusillus-top"]


def test_a_title_with_its_house_is_not_taken_for_a_longer_title():
    (deck,) = read_decks("Piętno (Dis)\nPiętno Dis\n10x Yurk\n12x Umbra\n12x Knoxx").decks
    assert len({card.id for card in deck.cards if card.house == "dis"}) == 3


@pytest.mark.parametrize("top", ["Ann\nSenator", "Ann\nToken creature\nSenator", "Ann\nToken: Senator (Saurian)"])
@pytest.mark.parametrize("page", ["", "COMPARE\nControl\n3\n"])
def test_a_token_needs_no_label_in_a_list_or_on_a_page(top, page):
    (deck,) = read_decks(f"{top}\n" + "Groke\n" * 12 + "Umbra\n" * 12 + "Knoxx\n" * 12 + page).decks
    assert (deck.name, deck.token, deck.archon_power) == ("Ann", "senator", None)


def test_the_two_sides_of_one_prophecy_card_stay_together():
    (deck,) = typed(top="Prophecies: Heads, I Win, Bad Omen, Overreach, Tails, You Lose").decks
    assert deck.prophecies == PROPHECIES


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
        (["Deusillus"], "", "no other half"),
        ([], "Ann\nBad Omen\nOverreach\nStars Aligned\nThe Early Bird", "Which prophecies share a card"),
        ([], "Set: Unchained 2022", "reprints the cards of other sets"),
    ],
)
def test_what_a_list_leaves_out_is_said(lines, top, said):
    assert said in " ".join(typed(*lines, top=top).notes)


@pytest.mark.parametrize(
    ("lines", "top", "said"),
    [
        (["Senator"], "", "has 35.*“Senator” comes with the deck"),
        (["Troll +drw"], "", "Line 3: There is no bonus icon “drw”"),
        (["Troll (evil twin)"], "", "evil twin of “Troll” isn't covered"),
        (["1x Senator"], "", "begins “Token:”"),
        ([], "Token: Senatr", "Did you mean Senator"),
        ([], "Token: Troll", "no token creature, prophecy or Archon power called “Troll”"),
        ([], "Token: Senator, Grunt", "at most one token creature"),
        ([], "Prophecies: Bad Omen", "four prophecies or none"),
    ],
)
def test_a_wrong_icon_twin_or_card_outside_the_36_is_refused(lines, top, said):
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
        assert (deck.set.lower(), gaps_in(deck)) == (code, [])
        assert all(code in kf.card(card.id).printings for card in deck.cards)
        brought = Counter(icon for card in deck.cards for icon in icons_brought_by(card))
        assert Counter(icon for card in deck.cards for icon in card.enhancements) == brought
        halves = Counter(card.id for card in deck.cards if kf.card(card.id).printed.other_half)
        assert all(halves[kf.card(each).printed.other_half] == copies for each, copies in halves.items())
        assert (deck.token and kf.card(deck.token).house in deck.houses) == (code in ("woe", "toc") or None)
        assert len(set(deck.prophecies)) == (4 if code == "pv" else 0)
        assert bool(deck.archon_power) == (code == "cc")
        assert "redemption" in deck.houses or code != "toc"
        assert halves.total() // 2 in {"mm": (0, 1), "momu": (1, 2, 3)}.get(code, range(12))
        assert 2 <= sum(bool(card.enhancements) for card in deck.cards) <= 12 or code != "mm"
        assert brought.keys() <= {*ICONS, *deck.houses}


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


@pytest.mark.parametrize("name", LATER_FORMATS)
def test_each_format_states_all_that_is_new_and_draws_no_note(name):
    assert read_decks(LATER_FORMATS[name]) == ([LATER_DECK], [])


@pytest.mark.parametrize(
    ("lines", "is_guessed"),
    [
        (["Deusillus +draw", "Deusillus"], True),
        (["Deusillus +draw", "Deusillus (top half)"], False),
        (["Deusillus", "Deusillus", "Troll +draw"], False),
    ],
)
def test_a_guess_at_the_enhanced_half_is_told(lines, is_guessed):
    assert any("Which half" in note for note in typed(*lines).notes) == is_guessed


@pytest.mark.parametrize(
    ("text", "meant", "is_guessed"),
    [
        ("11x Yurk\nGniew\n12x Umbra\n12x Knoxx", ["wrath"], False),
        ("11x Yurk\nGniew\n11x Groke\nGniew\n12x Knoxx", ["anger", "wrath"], True),
        ("Zestaw: PV\n12x Yurk\n11x Tribute\nWygnanie\n12x Knoxx", ["exile"], False),
        ("Dis\n11x Yurk\nWygnanie\nSaurian\n11x Tribute\nWygnanie\nUntamed\n12x Knoxx", ["banish", "exile"], False),
        ("Dis\n12x Yurk\nShadows\n11x Umbra\nGniew\nUntamed\n12x Knoxx", ["anger"], True),
    ],
)
def test_a_title_that_two_cards_share_means_the_one_that_fits(text, meant, is_guessed):
    (deck,), notes = read_decks(text)
    assert [card.id for card in deck.cards if card.id in ("anger", "wrath", "banish", "exile")] == meant
    assert any("Two cards are called" in note for note in notes) == is_guessed


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (as_json(decks_of_keyforge("VAULT_MASTERS_2027")), "isn't covered: Vault Masters 2027"),
        (as_json(decks_of_keyforge()).replace('"Troll"', '"Troll King"'), "a set that isn't covered"),
        (as_json(decks_of_keyforge()).replace('"Troll"', '"Marsh"'), "no card called “Marsh”"),
        (LATER_FORMATS["typed"].replace("Ghostform", "Velvet Marmot"), "a set that isn't covered"),
        (LATER_FORMATS["Master Vault"].replace("Sir Bevor", "Troll"), "evil twin of “Troll” isn't covered"),
        ("11x Yurk\nGhostform\n11x Umbra\nMemolith\n12x Knoxx", "“Ghostform” takes its house from the deck"),
        ("11x Yurk\nGhostform", "Dis 11 and any house 1"),
        (as_json(decks_of_keyforge("MASS_MIGRATION")), "isn't covered: Mass Migration"),
        ("Set: Shattered Reality\n12x Yurk", "isn't covered: Shattered Reality"),
        ("Dis\nKeyraken\nInto the Abyss\nCrushing Arm\nWhirlpool Eddy", "a set that isn't covered"),
        ("Keyraken\nInto the Abyss", "no card of the sets that are covered"),
        ("Set: Menagerie\n12\n13", "numbers of Menagerie 2024 aren't known"),
    ],
    ids=range(12),
)
def test_what_we_lack_is_named_with_no_far_fetched_suggestion(text, said):
    with pytest.raises(kf.KeyForgeError, match=said) as refusal:
        read_decks(text)
    assert "Did you mean" not in str(refusal.value)


def test_an_alliance_needs_no_icons_and_has_no_legacies_but_needs_the_token_that_it_makes():
    file = decks_of_keyforge("MASS_MUTATION")
    file["deck"]["deckType"] = "ALLIANCE"
    text = as_json(file).replace('"Yurk"', '"Hystricog"')
    (deck,), notes = read_decks(text)
    assert notes == [] and "legacy" not in deck_text(deck)
    assert gaps_in(read_decks(text.replace('"Troll"', '"Press Gang"')).decks[0]) == ["token"]


def test_a_deck_of_reprints_lacks_nothing_for_the_set_under_which_it_is_filed():
    cards = kf.random_deck(1, set="cc").cards
    (deck,) = read_decks("\n".join(["Set: Menagerie", *(f"{card.id} ({card.house})" for card in cards)])).decks
    assert deck.set == "CC" and "archon_power" not in gaps_in(deck)


def test_a_decks_text_names_its_icons_in_the_readers_language():
    assert "Troll (+Æmber +Star Alliance)" in deck_text(LATER_DECK)
    kf.set_language("pl")
    assert "(+siła)" in deck_text(LATER_DECK)
