"""Every language has the same texts, with the same gaps to fill."""

import gettext
import re
import string
from functools import cache

import pytest

import kf_widgets as kf
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, render, section, sections

translations = pytest.mark.parametrize("language", [each for each in LANGUAGES if each != FALLBACK])
every_language = pytest.mark.parametrize("language", LANGUAGES)
# Values that are true or false, and so pick one of two wordings in any language. All others that pick are numbers.
FLAGS = {"you", "vowel", "now", "gained", "more", "plain"}
FLAGS |= {"first", "dis", "left", "assault", "own"}  # in the review's drills
FLAGS |= {"over", "held", "certain", "again"}  # in the causes of a failed try


@cache
def texts(language):
    """All but the titles, their forms and the phrases of card texts, which are each language's own."""
    shared = set(sections(language)) - {"titles", "title_forms", "phrases"}
    return {key: text for name in shared for key, text in section(name, language).items()}


def placeholders(text):
    """Each placeholder as (name, the wordings that it picks from), those inside a wording too."""
    for _, name, wordings, _ in string.Formatter().parse(text):
        if name is not None:
            yield name, re.split(r"\|(?![^{]*\})", wordings) if "|" in wordings else []
            yield from placeholders(wordings)


def names(text):
    return {name for name, _ in placeholders(text)}


def shown(text):
    """The placeholders that put a value in the text, and don't only pick a wording."""
    return {name for name, wordings in placeholders(text) if not wordings}


def spare(key):
    """These are given the number of their cards, for the languages that put a noun before their titles."""
    return {"number"} if key.startswith(("log.", "causes.", "bots.gain.")) else set()


@translations
def test_a_translation_has_the_same_keys(language):
    assert texts(language).keys() ^ texts(FALLBACK).keys() == set()


@translations
def test_a_translated_text_shows_the_same_values_and_asks_for_no_others(language):
    english = texts(FALLBACK)
    differing = {
        key: (english[key], text)
        for key, text in texts(language).items()
        if key in english and not shown(english[key]) <= shown(text) <= names(text) <= names(english[key]) | spare(key)
    }
    assert differing == {}


@every_language
def test_a_plural_has_the_languages_number_of_forms_and_a_flag_has_two(language):
    forms = len(set(map(gettext.c2py(texts(language)["language.plural"]), range(200))))
    wrong = {
        key: text
        for key, text in texts(language).items()
        for name, wordings in placeholders(text)
        if wordings and len(wordings) != (2 if name in FLAGS else forms)
    }
    assert wrong == {}


@translations
def test_a_translation_is_empty_only_where_the_english_is(language):
    assert [key for key, text in texts(language).items() if not text.strip() and texts(FALLBACK).get(key)] == []


@every_language
def test_a_title_form_lists_only_real_cards(language):
    lists = [text for key, text in section("title_forms", language).items() if key.endswith(".cards")]
    assert {card_id for text in lists for card_id in text.split()} - set(kf.CARDS) == set()
    written = section("title_forms", language).get("title_forms.subject.titles", "")
    real = {*section("titles", language).values(), *section("titles", FALLBACK).values()}
    assert set(filter(None, re.split(r";\s", written.strip()))) <= real


@pytest.mark.parametrize(
    ("target", "line"),
    [
        ("Grok", "Grok otrzymuje 2 obrażenia."),
        ("Wróżki Po", "Karta „Wróżki Po” otrzymuje 2 obrażenia."),
        ("Q-Mechy", "Karta „Q-Mechy” otrzymuje 2 obrażenia."),
    ],
)
def test_only_a_plural_polish_title_gets_a_noun_before_it(target, line):
    kf.set_language("pl")
    game = kf.scenario(hand=["Cios"], opponent=[target])
    game.play("Cios")
    assert line in [each.text for each in game.log]


def test_a_title_form_is_not_capitalised_inside_a_sentence():
    question = render("facts.damage_taken.question", "pl", {"card": "Małpy piraniowe"})
    assert question == "Ile obrażeń otrzyma karta „Małpy piraniowe”?"


def test_no_polish_text_has_a_bare_title_before_a_verb():
    """Write {card:subject} or karta „{card}”. Only "i" and "to" suit a title of any number."""
    bare = re.compile(r"\{(card|other|cause|by)\} (?!i |to )[^\W\d]")
    assert {key: text for key, text in texts("pl").items() if bare.search(text)} == {}
