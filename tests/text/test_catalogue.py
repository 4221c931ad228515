"""Every language has the same texts, with the same gaps to fill."""

import gettext
import string
from functools import cache

import pytest

from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, section, sections

translations = pytest.mark.parametrize("language", [each for each in LANGUAGES if each != FALLBACK])
every_language = pytest.mark.parametrize("language", LANGUAGES)
# Values that are true or false, and so pick one of two wordings in any language. All others that pick are numbers.
FLAGS = {"you"}


@cache
def texts(language):
    return {key: text for name in sections(language) for key, text in section(name, language).items()}


def placeholders(text):
    """Each placeholder as (name, the wordings that it picks from), those inside a wording too."""
    for _, name, wordings, _ in string.Formatter().parse(text):
        if name is not None:
            yield name, wordings.split("|") if "|" in wordings else []
            yield from placeholders(wordings)


def names(text):
    return {name for name, _ in placeholders(text)}


@translations
def test_a_translation_has_the_same_keys(language):
    assert texts(language).keys() ^ texts(FALLBACK).keys() == set()


@translations
def test_a_translated_text_has_the_same_placeholders(language):
    english = texts(FALLBACK)
    differing = {
        key: (english[key], text)
        for key, text in texts(language).items()
        if key in english and names(text) != names(english[key])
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
