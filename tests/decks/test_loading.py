import json
import random
import tracemalloc
from pathlib import Path

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import card_ids, is_later
from kf_widgets.decks.loading import MOST_BYTES, read_decks
from kf_widgets.decks.sets import lies_outside
from tests.decks import samples
from tests.decks.samples import CARDS, DECK, FORMATS, NAME, OLD_HEADER, as_json, old_row, table, title, typed

REAL = Path(__file__).parents[3] / "shared" / "decks"


def refusal(content):
    with pytest.raises(kf.KeyForgeError) as caught:
        read_decks(content)
    return str(caught.value)


@pytest.mark.skipif(not REAL.exists(), reason="The real deck files in ../shared/decks are not here.")
def test_real_files_load_or_are_refused_as_expected():
    def result(name):
        try:
            decks = kf.load_decks(REAL / "files" / name)
        except kf.KeyForgeError:
            return None
        return [
            {
                "name": deck.name,
                "houses": [*deck.houses],
                "cards": [{"card": c.id, "house": c.house} for c in deck.cards],
            }
            for deck in decks
        ]

    expected = json.loads((REAL / "expected.json").read_text("utf-8"))
    del expected["mv-mass-mutation.json"]  # listed as one to refuse; test_later_decks.py loads it
    assert {name: result(name) for name in expected} == {name: each.get("decks") for name, each in expected.items()}


SAVINGS = {
    "UTF-8": str.encode,
    "a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "Windows-1250, which has no Æ": lambda text: text.encode("cp1250", errors="replace"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "blank rows": lambda text: "\n" + text.replace("\n", "\n\n"),
    "a title line": lambda text: f"My decks, March\n{text}",
    "Aember and straight quotes": lambda text: text.replace("Æ", "Ae").replace("’", "'"),
    "UTF-8 opened as Windows-1252": lambda text: "".join(
        bytes([byte]).decode("cp1252", "ignore") or chr(byte) for byte in text.encode()
    ),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize("form", FORMATS)
def test_every_format_gives_the_deck_however_it_is_saved(form, saving):
    assert read_decks(SAVINGS[saving](FORMATS[form])).decks == [DECK]


@pytest.mark.parametrize("case", [str.upper, str.lower])
@pytest.mark.parametrize("form", FORMATS)
def test_letter_case_does_not_matter(form, case):
    assert read_decks(case(FORMATS[form])).decks == [kf.Deck(CARDS, case(NAME))]


def test_a_western_encoding_is_told_from_windows_1250():
    assert read_decks(typed(top="Señor Élan").encode("cp1252")).decks[0].name == "Señor Élan"


def number(card):
    code, value = samples.printing(card)
    return f"CotA {value}" if code == 341 else f"{value:03}"


TYPINGS = {
    "repeated lines with rarities": typed(lambda card, n: "\n".join([f"C: {title(card)}"] * n)),
    "x after": typed(lambda card, n: f"- {title(card)} x{n}"),
    "x in brackets": typed(lambda card, n: f"• {title(card)} ({n}×)"),
    "bare counts": typed(lambda card, n: f"{n} {title(card)}"),
    "numbers and titles": typed(lambda card, n: "\n".join([f"{samples.printing(card)[1]} {title(card)}"] * n)),
    "numbers with their set": typed(
        lambda card, n: f"{n}x {number(card)}", top=f"Nazwa: {NAME}\nZestaw: Czas Wstapienia"
    ),
    "Polish without accents": FORMATS["typed in Polish"].replace("Zła", "Zla").replace("ń", "n"),
    "decorated headings": typed(heading=lambda house: f"## House {house} (12)\nCreatures (9)"),
    "a line for each house": "\n".join(
        [NAME, *(f"{house}: {', '.join(map(title, cards))}" for house, cards in samples.BY_HOUSE.items())]
    ),
    "a spreadsheet of cards": f"{NAME};;\nCard;House;Count\n"
    + "".join(f"{title(card)};{house};{CARDS.count((card, house))}\n" for card, house in dict.fromkeys(CARDS)),
    "a numbered list": "\n".join(
        [NAME, *(f"{at}. {title(card)} ({house})" for at, (card, house) in enumerate(CARDS, 1))]
    ),
    "facts around the list": typed(top=f"{NAME}\nSAS: 70\nBrobnar, Dis, Shadows") + "Wins: 3\nhttps://example.org/1",
}


@pytest.mark.parametrize("typing", TYPINGS)
def test_a_list_can_be_typed_in_many_ways(typing):
    assert read_decks(TYPINGS[typing]).decks == [DECK]


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_title_is_read_as_itself_alone_counted_and_among_others(language):
    # Of the later titles, those of plain words are sampled.
    plain = [each for each in card_ids() if is_later(each) and title(each, language).replace(" ", "").isalpha()]
    left_out = set(random.Random(0).sample(plain, len(plain) - 200))
    for card in (kf.card(each) for each in card_ids() if each not in left_out and not lies_outside(each)):
        name = title(card.id, language)
        # A card without a house is put in one. An evil twin's printed title is its sibling's.
        house = card.house or "logos"
        name += " evil twin" if card.id.endswith("-evil-twin") and "(" not in name else ""
        rest = [each for each in ("Groke", "Umbra", "Knoxx") if kf.card(each).house != house][:2]
        lines = [house, name, f"9x {name}", f"{name}, {name}", *(f"{kf.card(x).house}: 12x {x}" for x in rest)]
        found = read_decks("\n".join(lines)).decks[0].cards
        assert [each.id.removesuffix("-top") for each in found if each.house == house] == [card.id] * 12


@pytest.mark.parametrize("delimiter", ";\t")
def test_a_table_may_have_another_delimiter(delimiter):
    assert read_decks(f"sep={delimiter}\n{samples.new_table(delimiter)}").decks == [DECK]


def test_a_table_without_names_still_gives_its_decks():
    assert read_decks(table(OLD_HEADER[1:], old_row()[1:])).decks == [kf.Deck(CARDS)]


def test_a_row_of_totals_is_no_deck():
    assert read_decks(table(OLD_HEADER, old_row(), ["Total", "", "", "70", ""])) == ([DECK], [])


def test_json_may_hold_nan():
    assert read_decks(FORMATS["Decks of KeyForge"].replace("61.5", "NaN")).decks == [DECK]


@pytest.mark.parametrize("form", ["typed", "Master Vault", "CSV of 2019"])
def test_files_that_were_joined_give_all_their_decks(form):
    assert read_decks(FORMATS[form] * 2).decks == [DECK, DECK]


def test_a_master_vault_deck_in_a_third_language_is_read_by_its_numbers():
    reply = samples.master_vault()
    for card in reply["_linked"]["cards"]:
        card["card_title"] = f"La carta {card['card_number']}"
    assert read_decks(as_json(reply)).decks == [DECK]


def test_a_maverick_with_only_one_possible_house_is_put_there_and_reported():
    decks, notes = read_decks("\n".join(title(card) for card, _ in CARDS))
    assert decks == [kf.Deck(CARDS)]
    assert "“Shield of Justice”" in notes[0] and "maverick in Dis" in notes[0]


def test_cutting_a_row_by_twelve_never_invents_mavericks():
    uneven = [("troll", "brobnar"), *CARDS[:12], *[("yurk", "dis")] * 12, *CARDS[25:]]
    assert "Brobnar 13, Dis 12 and Shadows 11" in refusal(table(OLD_HEADER, old_row(cards=uneven)))


REFUSALS = {
    "a typo": (typed().replace("Groke", "Grooke"), "Line 6: There is no card called “Grooke”. Did you mean"),
    "35 cards": (typed().replace("3x Groke", "2x Groke"), "this one has 35: Brobnar 11"),
    "37 cards": (typed() + "Urchin", "this one has 37"),
    "a misspelt 37th card": (typed() + "Urchim", "no card called “Urchim”"),
    "a typo in the first line": ("Trolll\n11x Groke\n12x Yurk\n12x Urchin", "Line 1, “Trolll”, is no card"),
    "no copies": (typed() + "0x Urchin", "from 1 up"),
    "numbers without a set": (typed(lambda card, n: f"{n}x {number(card)}"), "Line 3: Card number 1 needs its set"),
    "a number past the set": ("Set: AoA\n371", "Age of Ascension has no card number 371"),
    "two sets": ("Set: AoA\n12\nSet: CotA\n13", "second set"),
    "an unknown set in the Master Vault": (as_json(samples.master_vault(expansion=999)), "isn't covered: 999"),
    "an unknown set in Decks of KeyForge": (as_json(samples.decks_of_keyforge("NEXT_YEARS")), "Next Years"),
    "an unknown set in The Crucible": (as_json(samples.crucible(9999)), "isn't covered: 9999"),
    "an unknown set in a table": (table(OLD_HEADER, old_row(expansion="SOME_NEW_SET")), "Some New Set"),
    "an unknown set in a list": (typed() + "Set: Quiet Years", "Quiet Years"),
    "a wrong house": (typed().replace("Brobnar", "Star Alliance"), "under Star Alliance. Check the houses"),
    "a set left blank": (as_json(samples.crucible("N/A")), "set is given as “N/A”"),
    "houses in the wrong order": (samples.new_table().replace("Brobnar | Dis", "Dis | Brobnar"), "Check the houses"),
    "no details": (as_json(samples.master_vault()["data"]), "For 36 cards the file gives only a code"),
    "no cards": ('{"deck": {"name": "Ann", "sasRating": 70}}', "not its cards"),
    "other JSON": ('{"cells": []}', "not a deck"),
    "JSON cut short": (FORMATS["The Crucible"][:300], "stops too early"),
    "only a header": (table(OLD_HEADER), "no decks"),
    "nothing": (" \n", "empty"),
    "a link": ("https://example.org/decks/1", "isn't that of a deck"),
    "a web page": ("<!DOCTYPE html><p>Troll", "web page"),
    "a workbook": (b"PK\x03\x04", "Save it as CSV"),
    "an oversize file": (b" " * (MOST_BYTES + 1), "larger than 5 MB"),
    "deep nesting": ("[" * 1_000_000, "nested"),
    "a huge count": (FORMATS["The Crucible"].replace('"count": 7', f'"count": {"9" * 1_000_000}'), "whole number"),
    "a huge cell": (table(OLD_HEADER, old_row("x" * 1_000_000)), "far too long"),
    "a huge name": (FORMATS["The Crucible"].replace(NAME, "x" * 1_000_000), "at most 200 characters"),
    "a huge list": ("Troll\n" * 100_000, "at most 100000 characters"),
    "too many decks": (f"[{'{},' * 500_000}{{}}]", "more than 10000 decks"),
}


@pytest.mark.parametrize("case", REFUSALS)
def test_a_refusal_names_its_cause_briefly(case):
    content, cause = REFUSALS[case]
    message = refusal(content)
    assert cause in message
    assert len(message) < 1000


def test_a_huge_field_that_many_decks_share_is_not_copied_for_each():
    card = {"id": "x", "card_title": " " + "y" * 100_000}
    page = json.dumps({"data": [{"name": "Ann", "cards": ["x"] * 36}] * 20, "_linked": {"cards": [card]}})
    refusal(page)  # so that the tables of titles are built
    tracemalloc.start()
    try:
        refusal(page)
        assert tracemalloc.get_traced_memory()[1] < 30 * len(page)
    finally:
        tracemalloc.stop()


def test_a_mixed_collection_gives_its_usable_decks_and_warns_of_each_other_one(tmp_path):
    rows = [old_row("Newer", "QUIET_YEARS"), old_row(), old_row("Short", cards=CARDS[1:])]
    (tmp_path / "all.csv").write_text(table(OLD_HEADER, *rows), "utf-8")
    with pytest.warns(UserWarning, match="2 of the 3 decks were left out") as caught:
        assert kf.load_decks(tmp_path / "all.csv") == [DECK]
    assert "Quiet Years isn't covered (1 deck): " in str(caught[0].message) and "Newer" in str(caught[0].message)
    assert "Line 4: “Short”: A deck has 36 cards, and this one has 35" in str(caught[0].message)


@pytest.mark.parametrize(("name", "cause"), [("absent.json", "There is no file"), ("", "is a folder")])
def test_a_wrong_path_is_explained(tmp_path, name, cause):
    with pytest.raises(kf.KeyForgeError, match=cause):
        kf.load_decks(tmp_path / name)
