"""Every text is true on a phone: it needs no mouse or keyboard, and doesn't say where a panel is."""

import re

import pytest

from kf_widgets.text.catalogue import LANGUAGES
from tests.text.texts import catalogue, notebook_prose

KEYS = r"(?-i:\b(Enter|Shift|Ctrl|Esc|Escape)\b(?<!Phase Shift)(?<!Lateral Shift)(?<!Tectonic Shift))"
ONE_KIND_OF_SCREEN = {
    "en": [
        r"\b(point|hover|beside|mouse|cursor|keyboard)",
        r"(?<!tap or )\bclick",
        r"\b(guide|log|panel|map|board|table|list|details|it) (below|above|(on|to) the (left|right))\b(?! flank)",
        r"\b(below|above|under|(left|right) of) the (guide|log|panel|board|table)\b",
        r"\bat the (bottom|top) (left|right)\b",
        KEYS,
    ],
    "pl": [
        r"\b(najed|najech|wskaż|obok\b|mysz[ykąc]|kursor|klawi[sa])",
        r"(?<!dotknij lub )\bklikn",
        r"\b(poniższ|powyższ|(poniżej|powyżej)\b(?! \d))",
        r"\b(przewodnik|dziennik|panel)\w* (po|z) (lewej|prawej)",
        r"\b(pod|nad) (stołem|przewodnikiem|dziennikiem)",
        r"\bdolnym rogu",
        KEYS,
    ],
}
# What the command prints is read in a terminal.
TERMINAL = "cli.how_to_stop"
PLACEHOLDER_OR_LINK = re.compile(r"\{\w+|\]\([^)]*\)|`[^`]*`")


def slips(text, language):
    words = PLACEHOLDER_OR_LINK.sub("", text)
    return [found[0] for found in re.finditer("|".join(ONE_KIND_OF_SCREEN[language]), words, re.IGNORECASE)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("texts", [catalogue, notebook_prose])
def test_no_text_assumes_a_mouse_a_keyboard_or_a_wide_screen(texts, language):
    found = {name: slips(text, language) for name, text in texts(language).items() if name != TERMINAL}
    assert len(found) > 30
    assert {name: words for name, words in found.items() if words} == {}


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "Point at any card."),
        ("en", "Follow the guide on the right."),
        ("en", "Shift+Enter puts it on the other side."),
        ("pl", "Najedź na kartę."),
        ("pl", "Pod stołem znajdziesz podsumowanie."),
    ],
)
def test_such_a_text_is_noticed(language, text):
    assert slips(text, language)
