"""Asking which cards have an erratum."""

import pytest

import kf_widgets as kf
from kf_widgets.game.card_search import CardFilter, matching


@pytest.mark.parametrize("question", ["errata", "Which cards have errata?", "które karty mają erratę?"])
def test_all_the_errata_are_listed(question):
    answers = kf.ask(question)
    assert {each.id for each in answers} == {rule for rule in kf.RULES if rule.startswith("errata.")}
    assert ("Bait and Switch" in answers.note, "Ancient Bear" in answers.note) == (True, False)


@pytest.mark.parametrize(
    ("language", "question", "note", "first"),
    [
        ("en", "Is there an erratum for Mimic Gel?", "No, we know of no erratum for Mimic Gel.", "mimic-gel"),
        ("en", "does Troll have any errata", "No, Troll has no erratum.", "troll"),
        ("en", "Is there an erratum for Bait and Switch?", "Yes, Bait and Switch has", "errata.bait-and-switch"),
        ("pl", "Czy Przekręt ma erratę?", "Tak, jest errata do karty Przekręt.", "errata.bait-and-switch"),
        ("pl", "Czy jest errata do karty Troll?", "Nie, nie ma erraty do karty Troll.", "troll"),
    ],
)
def test_a_card_gets_a_yes_or_a_no(language, question, note, first):
    kf.set_language(language)
    answers = kf.ask(question)
    assert (answers.note[: len(note)], answers[0].id) == (note, first)


@pytest.mark.parametrize("word", ["errata", "Erratum", "erraty"])
def test_the_browser_finds_the_cards_that_have_one(word):
    found = {card.id for card in matching(CardFilter(word))}
    assert found >= {"bait-and-switch", "skullion", "symon"}
    assert found.isdisjoint({"troll", "ancient-bear"})
