"""A card's page, and the searches that lead to cards, rules and rulings."""

from urllib.parse import urlencode

import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS
from kf_widgets.text.catalogue import LANGUAGES, lookup
from kf_widgets.widgets import CardWidget
from kf_widgets.widgets.ask.ask_page import AskPage
from kf_widgets.widgets.base.address import QUERY_VARIABLE
from kf_widgets.widgets.destinations import destination


def order(widget, do, **fields):
    widget._on_message(widget, {"do": do, **fields}, [])
    return widget.describe()


def ids(links):
    return [each["id"] for each in links]


def page_of(card):
    return CardWidget(card).describe()["page"]


def test_a_card_displays_the_page_that_is_visited():
    bundle = kf.card("Sir Marrows")._repr_mimebundle_()
    page = destination("card/sir-marrows")
    assert isinstance(page, CardWidget)
    assert (bundle[0] if isinstance(bundle, tuple) else bundle)["text/plain"] == repr(page)


def test_a_page_has_the_cards_rulings_rules_and_printings():
    page = page_of("Sir Marrows")
    assert "two-sir-marrows" in ids(page["rulings"]["about"])
    assert {"capture.take", "armor.per-turn"} <= set(ids(page["rules"]))
    assert page["printings"] == [{"set": "Age of Ascension", "place": "no. 223, common"}]
    assert page["other_titles"] == ["Sir Filar"]


@pytest.mark.parametrize(
    ("card", "errata"),
    [
        ("Bait and Switch", ["errata.bait-and-switch"]),
        ("Collector Worm", ["errata.collector-worm"]),
        ("Ancient Bear", []),
    ],
)
def test_a_page_has_the_errata_that_correct_its_card(card, errata):
    assert ids(page_of(card)["errata"]) == errata


def test_a_page_owns_up_to_a_misprinted_title():
    kf.set_language("pl")
    assert page_of("Pain Reaction")["misprints"] == ["Na karcie nazwę wydrukowano z błędem: „Łańuch bólu”."]
    assert page_of("The Grim Reaper")["misprints"] == []


def test_an_anomalys_page_says_that_it_is_one():
    page = page_of("The Grim Reaper")
    assert {"set": "Worlds Collide", "place": "no. A07, anomaly"} in page["printings"]
    assert "house.from-deck" in ids(page["rules"])


def test_a_top_half_has_the_page_of_the_whole_creature():
    assert CardWidget("deusillus-top").describe() == CardWidget("deusillus").describe()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rarity_has_a_name(language):
    rarities = {row["rarity"] for each in ALL_SETS.values() for row in (each.facts | each.reprints).values()}
    assert [each for each in rarities if not lookup(f"card_page.rarity.{each}", language)] == []


def test_a_rulings_page_links_its_cards_and_rules():
    ruling = kf.RULINGS["two-sir-marrows"]
    board, subjects = destination("ruling/two-sir-marrows").children
    parts = subjects.describe()
    assert board.ruling is ruling
    assert (set(ids(parts["cards"])), ids(parts["rules"])) == (ruling.cards, list(ruling.rules))


def test_the_glossary_follows_the_typing_and_returns_to_the_rule_chosen():
    glossary = kf.glossary()
    card = glossary.children[0]
    glossary.select("reap")
    assert order(card, "search", text="prowokację")["rule"]["title"] == "Taunt"
    assert glossary.example.session.lesson.rules[0] == "keyword.taunt"
    parts = order(card, "search", text="xyzzy")
    assert ("rule" in parts, parts["entries"], glossary.example) == (False, [], None)
    assert "“xyzzy”" in parts["nothing"]
    assert order(card, "search", text="")["rule"]["id"] == "reap.gain"


def test_the_browser_says_whether_the_words_or_the_filters_leave_nothing():
    browser = kf.browse_cards(house="mars")
    assert order(browser, "search", text="qqq")["status"]["note"] == "No card matches “qqq”."
    status = order(browser, "search", text="bad penny")["status"]
    assert (status["note"], status["narrowed"]) == ("No card fits these filters.", True)
    assert order(browser, "clear")["face/0"]["id"] == "bad-penny"
    assert order(browser, "search", text="taunt")["status"]["note"].startswith("No title matches “taunt”")


@pytest.mark.parametrize(
    ("make", "orders"),
    [
        (AskPage, {"search": {"text": "żeton & co"}}),
        (lambda: kf.glossary().children[0], {"search": {"text": "taunt"}, "select": {"id": "keyword.taunt-detail"}}),
        (
            kf.browse_cards,
            {"search": {"text": "s"}, "filter": {"name": "type", "value": "action"}, "page": {"page": 2}},
        ),
    ],
)
def test_a_page_comes_back_from_its_address(make, orders, monkeypatch):
    widget = make()
    *_, parts = (order(widget, do, **fields) for do, fields in orders.items())
    assert parts != make().describe()
    monkeypatch.setenv(QUERY_VARIABLE, urlencode({name: value for name, value in parts["address"].items() if value}))
    assert make().describe() == parts


def test_what_an_address_gets_wrong_is_left_out(monkeypatch):
    monkeypatch.setenv(QUERY_VARIABLE, "house=nowhere&keyword=poison&page=x&rule=no.such")
    assert repr(kf.browse_cards()) == repr(kf.browse_cards(keyword="poison"))
    assert kf.glossary().rule.id == "turn.five-steps"
