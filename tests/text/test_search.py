"""One matching finds rules, rulings and cards, however a player types the words."""

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import is_later
from kf_widgets.decks.sets import card_called
from kf_widgets.game.card_search import CardFilter, matching, other_title
from kf_widgets.rulings import search_rulings
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.names import spellings_of
from kf_widgets.text.rules import errata_of, search_rules

in_every_language = pytest.mark.parametrize("language", LANGUAGES)


def cards(text):
    return [card.id for card in matching(CardFilter(title=text))]


def of_first_sets(ids):
    return [each for each in ids if not is_later(each)]


@pytest.mark.parametrize(
    ("typed", "rule_id"),
    [
        ("prowokację", "keyword.taunt"),
        ("z prowokacją", "keyword.taunt"),
        ("How does taunt work?", "keyword.taunt"),
        ("nieuchwytnoscia", "keyword.elusive"),
        ("elus", "keyword.elusive"),
        ("łańcuchów", "chain.purpose"),
        ("na flance", "creature.flank"),
        ("pancerzem", "armor.per-turn"),
        ("ogłuszonego", "stun.token"),
        ("stunning", "stun.token"),
        ("amber", "aember.pool"),
        ("Æmberze", "aember.pool"),
        ("chamber", "errata.incubation-chamber"),
        ("keyword.taunt-detail", "keyword.taunt-detail"),
        ("słów kluczowych", "term.keyword"),
        ("żetonu stanu", "term.status-token"),
    ],
)
def test_a_rule_comes_first_for_any_form_of_its_name(typed, rule_id):
    assert search_rules(typed)[0].id == rule_id


@pytest.mark.parametrize(
    ("terms", "rule_id"),
    [
        (("Gra Unikalnych Talii", "Unique Deck Game"), "deck.unique"),
        (("żeton stanu", "status token"), "term.status-token"),
        (("słowa kluczowe", "keywords"), "term.keyword"),
        (("Nieokiełznani", "Untamed"), "term.houses"),
        (("obszar gry", "play area"), "zone.list"),
        (("Master Vault",), "term.master-vault"),
        (("Czas Wstąpienia", "Age of Ascension"), "term.set"),
    ],
)
def test_the_terms_of_the_sheet_can_be_looked_up(terms, rule_id):
    assert {kf.rule(term).id for term in terms} == {search_rules(term)[0].id for term in terms} == {rule_id}


@pytest.mark.parametrize("typed", ["azard", "aunt", "qqq", "taunt qqq", "elusiveqzxjw", "tauntasdf", "pancerzzzzz"])
def test_the_middle_of_a_word_finds_nothing(typed):
    assert search_rules(typed) == search_rulings(typed) == []


@in_every_language
@pytest.mark.parametrize("typed", ["Urchin", "urwis", "Urwisa"])
def test_rulings_are_found_by_any_title_of_a_card_on_their_table(typed, language):
    kf.set_language(language)
    # "Urwis" is also the unfinished second word of King of the Crag's Polish title.
    cards = {"urchin", "king-of-the-crag"} if typed == "urwis" else {"urchin"}
    assert {*search_rulings(typed)} == {each for each in kf.RULINGS.values() if cards & {*each.cards}} != set()


def test_rulings_are_found_by_an_inflected_keyword():
    assert search_rulings("prowokację") == search_rulings("prowokacja") != []


@pytest.mark.parametrize(
    ("typed", "card_id"),
    [
        ("amber imp", "aember-imp"),
        ("amberowego chochlika", "aember-imp"),
        ("Złą Grosię", "bad-penny"),
        ("badpenny", "bad-penny"),
        ("penny bad", "bad-penny"),
        ("cowards end", "cowards-end"),
        ("zyx res", "zyx-researcher"),
    ],
)
def test_a_card_is_found_by_any_form_of_its_title(typed, card_id):
    assert cards(typed) == [card_id]


def test_a_title_is_found_by_any_part_but_first_by_the_start_of_a_word():
    assert of_first_sets(cards("ward"))[:3] == ["wardrummer", "cowards-end", "lifeward"]
    assert cards("ward").index("gate-warden") < cards("ward").index("lifeward")


def test_a_term_that_some_titles_have_also_finds_the_cards_that_use_it():
    found = cards("purge")
    assert found.index("temporal-purge") < found.index("infurnace")


@pytest.mark.parametrize(
    ("typed", "best"),
    [
        ("kaupe", ["kaupe", "kaupe-evil-twin"]),
        ("evil twin kaupe", ["kaupe-evil-twin"]),
        ("Kaupe (zły bliźniak)", ["kaupe-evil-twin"]),
        ("gniew", ["anger", "wrath"]),
    ],
)
def test_of_cards_that_share_a_title_the_older_comes_first_unless_the_twin_is_asked_for(typed, best):
    assert cards(typed)[: len(best)] == best


def test_a_title_that_is_shown_comes_before_one_in_another_language():
    assert cards("sm")[0] == "smaaash"
    assert cards("sm").index("kelifi-dragon") > cards("sm").index("smith")


def test_each_title_finds_its_card_first():
    titles = [
        (each, title)
        for each in list(kf.CARDS)[::9]
        for language in LANGUAGES
        for title in spellings_of(each, language)
    ]
    assert [title for each, title in titles if cards(title)[0] != kf.card(title).id] == []


def test_words_that_are_in_no_title_are_looked_for_on_the_cards():
    assert set(cards("prowokację")) == {card.id for card in kf.CARDS.values() if "taunt" in card.keywords}


def test_a_card_found_by_another_title_can_say_which():
    imp = kf.card("amber imp")
    assert (other_title(imp, "amber imp"), other_title(imp, "chochlika")) == (None, "Æmberowy chochlik")


@pytest.mark.parametrize(
    ("printed", "corrected"), [("Łańuch bólu", "Łańcuch bólu"), ("Prolifelator Glyxl", "Proliferator Glyxl")]
)
def test_a_misprinted_title_shows_corrected_and_is_found_by_both_spellings(printed, corrected):
    kf.set_language("pl")
    card = kf.card(printed)
    assert card.title == corrected
    for typed in (printed, corrected):
        assert cards(typed) == [card_called(typed)] == [kf.card(typed).id] == [card.id]


def test_an_erratum_is_not_on_a_card_that_it_only_names():
    assert [len(errata_of(each)) for each in ("bear-flute", "ancient-bear", "skullion", "lifeward")] == [1, 0, 1, 1]


@pytest.mark.parametrize(("typed", "card_id"), [("bad peny", "bad-penny"), ("urhcin", "urchin")])
def test_a_mistyped_title_finds_its_card(typed, card_id):
    assert cards(typed)[:1] == of_first_sets(cards(typed)) == [card_id]


def test_slang_finds_the_cards_that_have_the_games_own_word():
    assert set(of_first_sets(cards("deathtouch"))) == {"macis-asp", "mooncurser", "inka-the-spider", "spyyyder"}


@pytest.mark.parametrize("typed", ["cards that steal amber", "karty, które kradną amber"])
def test_the_words_that_only_frame_a_search_need_not_be_on_the_card(typed):
    assert "urchin" in cards(typed)
    assert "steal" in kf.card(cards(typed)[0]).text.lower()


def test_the_closest_texts_come_first():
    found = cards("destroy all creatures")
    assert "gateway-to-dis" in found[:3]
    assert all("Destroy every creature." in kf.card(each).text for each in found[:3])


@pytest.mark.parametrize("house", ["brobnar", "sanctum"])
def test_the_kind_of_card_that_is_sought_is_a_fact_of_each_one_found(house):
    taunting = {card.id for card in kf.CARDS.values() if card.house == house and "taunt" in card.keywords}
    found = cards(f"{house} creatures with taunt")
    assert set(found) >= taunting
    assert {(kf.card(each).house, kf.card(each).type) for each in found} == {(house, "creature")}
    assert set(of_first_sets(found)) <= taunting
