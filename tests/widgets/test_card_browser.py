import pytest

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS
from kf_widgets.game import card_search


def found(**filters):
    return [card.id for card in kf.browse_cards(**filters).cards]


def test_with_no_filter_it_has_every_card():
    assert sorted(found()) == sorted(kf.CARDS)


@pytest.mark.parametrize("typed", ["bad pen", "ZLA gro", "Zła Grosia"])
def test_a_part_of_a_title_is_found_in_either_language(typed):
    assert found(title=typed) == ["bad-penny"]


def test_an_exact_title_comes_before_longer_ones():
    assert found(title="yurk") == ["yurk", "ancient-yurk", "old-yurk"]


def test_filters_narrow_each_other_and_take_names_in_either_language():
    assert found(house="Cienie", keyword="trucizna") == ["macis-asp", "mooncurser", "sea-urchin"]
    assert found(trait="Niffle", type="creature", set="cota") == ["niffle-ape", "niffle-queen"]
    assert len(found(set="Age of Ascension")) == 370


def test_a_new_filter_goes_back_to_the_first_page_and_none_clears_it():
    browser = kf.browse_cards(house="mars")
    browser.turn_to(99)
    assert not browser.describe()["status"]["more"]
    browser.filter(house=None, trait="rat")
    assert browser.describe()["face/0"]["title"] == "Plague Rat"


@pytest.mark.parametrize("filters", [{"house": "Atlantis"}, {"colour": "red"}])
def test_an_unknown_filter_is_refused_with_the_choices(filters):
    with pytest.raises(kf.KeyForgeError, match="Use one of"):
        kf.browse_cards(**filters)


def test_the_kinds_of_creature_are_filters_too():
    assert "deusillus" in found(type="Gigantic creature")
    assert "prospector" in found(type="token")
    assert "troll" not in found(type="gigantic") + found(type="token") + found(type="evil-twin")


def test_a_card_is_found_and_drawn_in_the_house_that_reprinted_it():
    card_id = next(x for x, row in ALL_SETS["toc"].reprints.items() if row["house"] == "redemption" and x in kf.CARDS)
    browser = kf.browse_cards(title=kf.card(card_id).title, house="redemption")
    assert browser.describe()["face/0"]["house"] == "redemption"
    assert card_id not in found(house=kf.card(card_id).house, set="toc")


def test_only_the_page_that_is_shown_is_worded(monkeypatch):
    monkeypatch.setattr(card_search, "_texts", None)
    assert sum(name.startswith("face/") for name in kf.browse_cards().describe()) == 12
    assert found(title="bad pneny") == ["bad-penny"]


def test_the_texts_are_worded_in_steps_before_the_first_search_needs_them(monkeypatch):
    browser = kf.browse_cards()
    steps = []
    while work := browser.describe().get("work"):
        steps.append(work["step"])
        browser._receive({"do": "work"})
    assert steps == [*range(len(steps))] != []
    monkeypatch.setattr(card_search, "_facts_entry", None)
    monkeypatch.setattr(card_search, "_sentences_on", None)
    browser.search("unforge key")
    assert "key-hammer" in [card.id for card in browser.cards]
