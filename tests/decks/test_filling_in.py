"""The player fills in what a file left out."""

import pytest

import kf_widgets as kf
from kf_widgets.cards.library import LIBRARY
from kf_widgets.decks.gaps import gaps_in
from kf_widgets.decks.shelf import Shelf
from kf_widgets.storage.folder import users_store
from kf_widgets.text.language import speaking
from kf_widgets.widgets.cards.card_parts import on_its_own, whole_card
from tests.decks.samples import DECK, LATER_FORMATS

# Hystricog brings three damage icons.
LIST = (
    "Gappy\nSet: WoE\nBrobnar: Troll (enhanced), 11x Groke\nDis: Hystricog, Yurk (enhanced), 10x Yurk\nMars: 12x Zorg"
)


@pytest.fixture
def picker(new_picker):
    picker = new_picker()
    picker.read(LIST)
    return picker


def saved():
    return Shelf(users_store()).decks()


def marked(picker):
    cards = picker.press("fill")["filling"]["icons"]["cards"]
    return {card["id"]: card["place"] for card in cards if card["marked"]}


def icons(deck):
    return {card.id: card.enhancements for card in deck.cards if card.enhancements}


def test_the_gaps_and_the_marks_are_remembered(picker, new_picker):
    later = new_picker(saved()[0])
    token, enhancements = later.describe()["chosen"]["gaps"]
    assert "token creature isn't stated" in token and "Troll and Yurk" in enhancements
    assert [*marked(later)] == ["troll", "yurk"]


@pytest.mark.parametrize(("language", "titles"), [("pl", ("Z piąchy", "Punch")), ("en", ("Punch", "Z piąchy"))])
def test_a_card_has_both_titles_where_they_differ_in_the_form_and_on_a_polish_board(picker, language, titles):
    picker.read(LIST.replace("11x Groke", "Punch, 10x Groke"))
    with speaking(language):
        rows = {card["id"]: card for card in picker.press("fill")["filling"]["icons"]["cards"]}
        punch, troll = (whole_card(on_its_own(LIBRARY[each])) for each in ("punch", "troll"))
    assert (rows["punch"]["title"], rows["punch"]["other_title"]) == titles
    assert punch.get("other_title") == ("Punch" if language == "pl" else None)
    assert rows["troll"]["other_title"] == "" and "other_title" not in troll


def test_a_deck_is_completed_in_its_place_and_corrected_later(picker):
    Shelf(users_store()).add([DECK])
    places = marked(picker)
    picker.press("outside", fact="token", place=0, card="berserker")
    drawn = picker.press("add_icon", place=places["troll"], icon="damage")["filling"]["icons"]
    assert (drawn["progress"], drawn["offers"][0]["tally"]) == ("2 icons still to find", "1 of 3")
    for icon in ("draw", "damage", "damage", "damage"):
        picker.press("add_icon", place=places["yurk"], icon=icon)
    assert picker.press("save")["chosen"]["gaps"] == []
    assert saved() == [DECK, picker.deck]
    assert (picker.deck.token, icons(picker.deck)) == ("berserker", {"troll": ("damage",), "yurk": ("damage",) * 2})

    places = marked(picker)
    picker.press("remove_icon", place=places["yurk"], icon="damage")
    assert "1 of the bonus icons" in picker.press("save")["chosen"]["gaps"][0]
    assert [*map(icons, saved())] == [{}, {"troll": ("damage",), "yurk": ("damage",)}]


def test_what_is_missing_comes_first_and_stays_there_while_it_is_filled_in(picker):
    assert picker.press("fill")["filling"]["order"] == ["token", "enhancements"]
    assert picker.press("outside", fact="token", place=0, card="grunt")["filling"]["order"][0] == "token"
    picker.press("save")
    assert picker.press("fill")["filling"]["order"] == ["enhancements", "token"]


def test_the_form_tells_a_cards_own_aember_and_a_house_symbol_from_the_rest(picker):
    picker.read(LIST.replace("11x Groke", "Punch, 10x Groke"))
    picker.press("fill")
    drawn = picker.press("uncounted", on=True)["filling"]["icons"]
    own = {card["id"]: card["own_icons"] for card in drawn["cards"]}
    assert "always has 1 Æmber icon," in own["punch"] and own["troll"] == ""
    assert {"damage", "Mars house symbol"} <= {offer["name"] for offer in drawn["offers"]}


def test_cancelling_changes_nothing_and_starting_a_game_saves(picker):
    for ending, token in ((lambda: picker.press("drop"), None), (picker.read_box, "grunt")):
        picker.press("fill")
        picker.press("outside", fact="token", place=0, card="grunt")
        ending()
        assert picker.deck.token == saved()[0].token == token


def test_reading_the_file_again_keeps_what_was_filled_in(picker):
    picker.press("fill")
    picker.press("outside", fact="token", place=0, card="grunt")
    picker.press("save")
    picker.read(LIST)
    assert [deck.token for deck in saved()] == [picker.deck.token] == ["grunt"]
    assert "that was kept" in picker.message
    picker.read(f"{LIST}\nToken: Berserker")
    assert picker.deck.token == "berserker"


def test_a_file_that_states_more_takes_the_place_of_the_deck(picker):
    picker.read(f"{LIST}\nToken: Grunt")
    assert [deck.token for deck in saved()] == ["grunt"]
    picker.read(f"{LIST}\nToken: Berserker")
    assert [deck.token for deck in saved()] == ["berserker", "grunt"]


def test_an_alliance_may_have_any_icons(picker):
    places = marked(picker)
    picker.press("uncounted", on=True)
    picker.press("add_icon", place=places["troll"], icon="mars")
    picker.press("add_icon", place=places["yurk"], icon="draw")
    picker.press("save")
    assert (icons(saved()[0]), gaps_in(saved()[0])) == ({"troll": ("mars",), "yurk": ("draw",)}, ["token"])


def test_prophecies_are_saved_only_as_four_and_a_two_sided_one_brings_its_back(picker):
    picker.read(LIST.replace("WoE", "PV"))
    picker.press("fill")
    picker.press("outside", fact="prophecies", place=3, card="heads-i-win")
    assert picker.press("save")["filling"] and "four prophecies or none" in picker.message
    for place, card in ((0, "bad-omen"), (1, "overreach"), (0, "overreach")):
        picker.press("outside", fact="prophecies", place=place, card=card)
    picker.press("save")
    assert picker.deck.prophecies == ("overreach", "bad-omen", "tails-you-lose", "heads-i-win")


def test_guessed_pairs_are_told_until_the_player_has_saved_them(picker):
    text = LATER_FORMATS["Decks of KeyForge"]
    picker.read(text.replace("Heads, I Win", "Stars Aligned").replace("Tails, You Lose", "The Early Bird"))
    assert gaps_in(saved()[0]) == ["pairs"]
    picker.press("fill")
    assert picker.press("save")["chosen"]["gaps"] == gaps_in(saved()[0]) == []


def test_a_deck_of_the_first_sets_has_nothing_to_fill_in(new_picker):
    chosen = new_picker(kf.random_deck(1)).describe()["chosen"]
    assert (chosen["gaps"], chosen["fillable"]) == ([], False)
