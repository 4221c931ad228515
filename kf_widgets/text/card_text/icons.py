"""Bonus icons: those that a card adds to its deck, and abilities that count, replace or repeat them."""

from __future__ import annotations

from collections import Counter

from kf_widgets.engine.cards import ICONS
from kf_widgets.text.card_text.numbers import counted
from kf_widgets.text.card_text.phrase import Phrase, joined, phrase
from kf_widgets.text.card_text.scope import Scope
from kf_widgets.text.names import house_name


def icon(name: str | None = None) -> Phrase:
    """Any bonus icon, or one of a kind, which may be a house."""
    if name is None or name in ICONS:
        return phrase("icon.of_kind", kind=phrase(f"icon.{name or 'any'}"))
    return phrase("icon.of_kind", kind=phrase("icon.house", house=house_name(name)))


def enhancements(scope: Scope, *icons: str) -> Phrase:
    return phrase("play_rule.enhance", icons=joined([counted(n, icon(name)) for name, n in Counter(icons).items()]))
