"""A program reads only the sets that it plays with, and neither the rulings nor the grammar of card texts."""

import subprocess
import sys

import pytest

from kf_widgets.cards.sets import ALL_SETS

LIST_WHAT_IS_OPENED = """
import sys
sys.addaudithook(lambda event, arguments: event == "open" and print(ascii(str(arguments[0]).replace("\\\\", "/"))))
import kf_widgets as kf
"""
TWO_RANDOM_DECKS = """
game = kf.Game(kf.random_deck(1), kf.random_deck(2, set="cota"), seed=1)
game.choose("keep", "keep")
game.do(game.legal_moves()[0])
"""
A_SCENARIO = 'kf.scenario(you=["Sir Marrows"], opponent=["Redlock"]).fight("Sir Marrows", "Redlock")'


def opened_by(code):
    return subprocess.check_output([sys.executable, "-c", LIST_WHAT_IS_OPENED + code], text=True)


def sets_among(opened):
    return {code for code, each in ALL_SETS.items() if f"/cards/{each.folder}/" in opened}


@pytest.mark.parametrize("code", [TWO_RANDOM_DECKS, A_SCENARIO], ids=["decks", "scenario"])
def test_a_first_move_in_the_first_sets_reads_nothing_that_it_does_not_need(code):
    opened = opened_by(code)
    assert sets_among(opened) == {"cota", "aoa"}
    assert "/text/card_text/" not in opened
    assert "/rulings/themes/" not in opened


def test_a_later_card_needs_no_set_after_its_own():
    assert sets_among(opened_by('kf.card("Praefectus Ludo").text')) == {"cota", "aoa", "wc"}
