"""The texts that take others' places on the static site."""

import re

import pytest

from kf_widgets.text.catalogue import LANGUAGES, lookup, reworded, section
from tests.text.test_catalogue import names

every_language = pytest.mark.parametrize("language", LANGUAGES)
# They name a file in the course folder, which means nothing in a browser.
FILES = {"path", "name"}
OF_A_COMPUTER = re.compile(r"folder|kf[-_.]|jupyter|\{path\}", re.IGNORECASE)


@every_language
@pytest.mark.parametrize("name", ["in_browser", "not_saving"])
def test_each_replaces_a_text_and_has_its_placeholders(name, language):
    for own_key, text in section(name, language).items():
        key = own_key.partition(".")[2]
        original = lookup(key, language)
        assert original not in (None, text), key
        assert names(original) - FILES <= names(text) <= names(original), key
        with reworded("in_browser"), reworded(name):
            assert lookup(key, language) == text


@every_language
def test_no_message_about_a_damaged_or_newer_save_sends_the_sites_user_to_a_folder(language):
    kinds = (
        "progress",
        "progress.file",
        "bookmark",
        "decks.shelf",
        "play.saved",
        "lab.kept",
        "puzzles.file",
        "puzzles.tries",
    )
    keys = [f"{kind}.{trouble}" for kind in kinds for trouble in ("damaged", "newer")]

    def local():
        return [key for key in keys if OF_A_COMPUTER.search(lookup(key, language))]

    assert local()
    with reworded("in_browser"):
        assert local() == []
