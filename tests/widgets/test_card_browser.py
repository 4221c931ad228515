import pytest

import kf_widgets as kf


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
    assert found(house="Cienie", keyword="trucizna") == ["macis-asp", "mooncurser"]
    assert found(trait="Niffle", type="creature") == ["niffle-ape", "niffle-queen"]
    assert len(found(set="Age of Ascension")) == 370


def test_a_new_filter_goes_back_to_the_first_page_and_none_clears_it():
    browser = kf.browse_cards(house="mars")
    browser.turn_to(99)
    assert not browser.describe()["status"]["more"]
    browser.filter(house=None, trait="rat")
    assert browser.describe()["face/0"]["title"] == "Plague Rat"


@pytest.mark.parametrize("filters", [{"house": "Saurian"}, {"colour": "red"}])
def test_an_unknown_filter_is_refused_with_the_choices(filters):
    with pytest.raises(kf.KeyForgeError, match="Use one of"):
        kf.browse_cards(**filters)
