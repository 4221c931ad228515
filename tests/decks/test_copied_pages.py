"""Lists copied from web pages, and slips in a list's headings."""

from collections import Counter

import pytest

import kf_widgets as kf
from kf_widgets.decks.loading import read_decks
from tests.decks.samples import BY_HOUSE, DECK, NAME, printing, title, typed
from tests.decks.test_loading import REAL, refusal


def each_copy(line):
    return lambda card, count: "\n".join([line(card)] * count)


def in_columns(gap):
    rows = [
        [house.title() for house in BY_HOUSE],
        *zip(*(map(title, cards) for cards in BY_HOUSE.values()), strict=True),
    ]
    return "\n".join([NAME, *(gap(row) for row in rows)])


PLAIN = each_copy(title)
PAGES = {
    "buttons below": typed(PLAIN) + "COMPARE\nADD TO MY DECKS\n3\n© 2024",
    "a menu and a score above": typed(PLAIN, top=f"Decks\nCards\nLog in\n62\nSAS\n{NAME}"),
    "a score under the name": typed(PLAIN, top=f"{NAME}\n62\nSAS\nSynergy 5\nA\n14\nCard list\nAdd to my decks"),
    "a number above each title": typed(each_copy(lambda card: f"{printing(card)[1]:03}\n{title(card)}")),
    "facts under each title": typed(each_copy(lambda card: f"{title(card)}\nCreature\n#{printing(card)[1]}\n2.5")),
    "facts on each title's line": typed(
        each_copy(lambda card: f"{printing(card)[1]:03} {title(card)} Action Rare 1.5")
    ),
    "numbers run into titles": typed(each_copy(lambda card: f"{printing(card)[1]:03}{title(card)}")),
    "a count above each title": typed(lambda card, count: f"{count}\n{title(card)}"),
    "scores under each house": typed(PLAIN, lambda house: f"{house} {house}\n21 AERC\nExpected Æmber 6.5"),
    "a house under each title": "\n".join(
        [NAME, *(f"{title(card)}\n{house}" for house, cards in BY_HOUSE.items() for card in cards)]
    ),
    "the best cards again below": typed(PLAIN, top=f"62\nSAS\n{NAME}") + "COMPARE\nSynergies\nTroll\nYurk",
    "a caption above each title": typed(each_copy(lambda card: f"{title(card)}\n{title(card)}")),
    "links in Markdown": typed(each_copy(lambda card: f"* [{title(card)}](https://example.org/{card})")),
    "columns of spaces": in_columns(lambda row: "".join(f"{cell:30}" for cell in row)),
    "columns that have lost their gaps": in_columns(" ".join),
}


@pytest.mark.parametrize("page", PAGES)
def test_a_deck_is_found_in_the_text_of_a_page(page):
    assert read_decks(PAGES[page]).decks == [DECK]


@pytest.mark.skipif(not REAL.exists(), reason="The real deck files in ../shared/decks are not here.")
def test_real_pages_give_the_deck_that_they_show():
    deck = kf.load_decks(REAL / "files/text-cota.txt")
    pages = {path.name: read_decks(path.read_bytes()).decks for path in (REAL / "pasted").iterdir()}
    assert pages and pages == dict.fromkeys(pages, deck)


def test_what_was_skipped_is_told():
    (note,) = read_decks(PAGES["buttons below"]).notes
    assert "4 lines" in note and "line 41: “COMPARE”" in note


@pytest.mark.parametrize("page", ["buttons below", "a number above each title", "columns of spaces"])
def test_a_page_with_a_misspelt_card_is_refused_for_that_alone(page):
    message = refusal(PAGES[page].replace("Troll ", "Trol  ").replace("Troll\n", "Trol\n"))
    assert ("no card called “Trol”. Did you mean Troll" in message, message.count("Line")) == (True, 1)


def test_an_unknown_card_in_a_column_is_named():
    assert "no card called “Xyzzy”" in refusal(PAGES["columns of spaces"].replace("Troll", "Xyzzy"))


@pytest.mark.parametrize(("copies", "size"), [(2, 35), (4, 37)])
def test_a_page_with_a_card_too_few_or_too_many_is_refused_for_that(copies, size):
    cards = Counter({"groke": copies - 3})
    page = typed(lambda card, count: "\n".join([f"001\n{title(card)}"] * (count + cards[card])))
    assert f"this one has {size}" in refusal(page)


def test_a_second_deck_that_is_broken_is_not_taken_for_the_rest_of_a_page():
    short = typed(PLAIN, top="Deck name: Short").replace("Troll\n", "")
    decks, notes = read_decks(typed(PLAIN) + short)
    assert (decks, "“Short”: A deck has 36 cards, and this one has 35" in notes[1]) == ([DECK], True)
    assert "None of the 2 decks" in refusal(typed(PLAIN).replace("Troll", "Trol") + short)


SLIPS = {
    "a set": (typed(top="Set: Age of Ascention"), "no set called “Age of Ascention”. Did you mean Age of Ascension?"),
    "a set without its label": (typed(top=f"{NAME}\nCall of the Archon"), "Did you mean Call of the Archons?"),
    "a Polish set": (typed(top="Zestaw: Czas Wstapenia"), "Did you mean Age of Ascension?"),
    "a later set": (typed(top="Set: Mass Mutaton"), "Did you mean Mass Mutation?"),
    "a house": (typed().replace("Shadows", "Shadws"), "no house called “Shadws”"),
    "a decorated house": (typed().replace("Shadows", "## House Shadws (12)"), "Did you mean Shadows?"),
    "the first house": (typed().replace("Brobnar", "Brobnr"), "Line 2: There is no house called “Brobnr”"),
    "the first line": (typed(top="").replace("Brobnar", "Brobnarr:"), "Did you mean Brobnar?"),
    "a house on a page": (PAGES["buttons below"].replace("Dis\n", "Diss\n"), "Did you mean Dis?"),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_a_misspelt_set_or_house_is_named_as_that(slip):
    content, cause = SLIPS[slip]
    assert cause in refusal(content)


@pytest.mark.parametrize("name", ["Mark", "Cora"])
def test_a_name_that_is_nearly_a_house_or_a_set_stays_a_name(name):
    assert read_decks(typed(top=name)).decks[0].name == name
