"""What a face says of a card that is more than its printed self."""

from dataclasses import replace

import pytest

import kf_widgets as kf
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import houses
from kf_widgets.engine.cards import Card, altered
from kf_widgets.game.sight import face_of
from kf_widgets.text.names import id_by_title
from kf_widgets.widgets.cards.card_parts import on_its_own, whole_card


def in_hand(card_id, *enhancements):
    return face_of(Card(1, LIBRARY[card_id], 0, None, enhancements), 0, "hand")


def said(view, key="marks"):
    return [each["label"] for each in whole_card(view).get(key, [])]


def test_a_plain_card_has_no_marks():
    assert not {"marks", "added", "bare_title"} & whole_card(in_hand("troll")).keys()


def test_enhancements_are_counted_and_a_house_icon_is_a_second_house():
    view = in_hand("dust-pixie", "draw", "capture", "draw", "mars")
    assert said(view, "added") == ["Added bonus icon: draw ×2", "Added bonus icon: capture", "Also of house Mars"]
    assert whole_card(view)["bonus"] == 2
    assert said(replace(view, enhancements=(), houses=houses()), "added") == ["Belongs to every house"]


def test_the_halves_of_a_gigantic_creature_show_parts_of_one_picture_and_only_the_bottom_has_power():
    top, bottom = whole_card(in_hand("deusillus-top")), whole_card(in_hand("deusillus"))
    assert (top["title"], top["bare_title"], top.get("power"), bottom["power"]) == (
        "Deusillus (top half)",
        "Deusillus",
        None,
        20,
    )
    assert top["art"] == bottom["art"] | {"half": "top"}
    assert said(on_its_own(LIBRARY["deusillus"])) == ["Made of two cards"]


@pytest.mark.parametrize(
    ("typed", "card_id"),
    [("kaupe", "kaupe"), ("kaupeeviltwin", "kaupe-evil-twin"), ("kaupezlyblizniak", "kaupe-evil-twin")],
)
def test_an_evil_twin_is_found_by_the_title_that_is_shown(typed, card_id):
    assert id_by_title(typed) == card_id


def test_a_copy_and_a_changed_type_say_what_the_card_is():
    assert said(replace(in_hand("troll"), id="urchin", form="copy")) == ["A copy; the card itself is Urchin"]
    animated = replace(in_hand("cannon"), type="creature", printed=altered(LIBRARY["cannon"], type="creature", power=4))
    kf.set_language("pl")
    assert said(animated) == ["Rodzaj na karcie: artefakt"]


def test_a_token_names_its_card_only_if_the_view_has_it():
    token = replace(in_hand("prospector"), form="token")
    assert said(token) == ["Token creature"]
    assert said(replace(token, really=in_hand("troll"))) == ["Token creature", "Face down: Troll"]
