"""The cards of an unfinished set are out of users' sight, and cost them nothing."""

import subprocess
import sys

import pytest

import kf_widgets as kf
from kf_widgets.cards import library
from kf_widgets.cards.sets import ALL_SETS, previewing
from kf_widgets.decks.sets import card_called
from kf_widgets.game.card_search import CardFilter, matching
from kf_widgets.text import names
from tests.support import ROOT

with previewing(*ALL_SETS):
    DECLARED = {card.id: card.title for card in kf.CARDS.values()}
UNLISTED = {card_id: title for card_id, title in DECLARED.items() if card_id not in kf.CARDS}


def test_the_cards_on_offer_are_those_of_the_listed_sets():
    assert set(kf.CARDS) == {card_id for each in ALL_SETS.values() if each.listed for card_id in each.facts}
    assert {card.id for card in matching(CardFilter())} == set(kf.CARDS)


@pytest.mark.parametrize("card_id", UNLISTED)
def test_no_public_function_knows_an_unlisted_card(card_id, tmp_path):
    others = ["Groke"] * 11 + ["Umbra"] * 12 + ["Knoxx"] * 12
    for name in (card_id, UNLISTED[card_id]):
        (tmp_path / "deck.txt").write_text("\n".join([name, *others]), "utf-8")
        for attempt in (
            kf.card,
            lambda name: kf.scenario(hand=[name]),
            lambda name: kf.Deck([(name, "brobnar"), *others]),
            lambda _: kf.load_decks(tmp_path / "deck.txt"),
        ):
            with pytest.raises(kf.KeyForgeError, match=name.split()[0].strip(",")):
                attempt(name)


def test_what_was_looked_up_in_a_preview_is_forgotten_after_it():
    with previewing("mm"):
        assert card_called("Animator")
    assert not card_called("Animator")


def test_a_title_that_an_evil_twin_shares_means_the_original():
    with previewing("dt"):
        assert names._ids_by_title()["sirbevor"] == "sir-bevor"


def test_a_sets_declarations_are_imported_when_one_of_its_cards_is_first_needed():
    script = """if True:
        import sys
        import kf_widgets as kf
        from kf_widgets.cards.sets import ALL_SETS, previewing

        def imported():
            print(*(code for code, each in ALL_SETS.items() if f"kf_widgets.cards.{each.folder}" in sys.modules))

        list(kf.CARDS)
        imported()
        with previewing(*ALL_SETS):
            kf.card("Animator")
        imported()
    """
    result = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert result.stdout.splitlines() == ["cota aoa", "cota aoa mm"]


def test_a_card_of_a_type_that_the_engine_lacks_cannot_be_declared():
    with pytest.raises(AssertionError, match="artificer is of the type 'archon power'"):
        library.card("artificer")
