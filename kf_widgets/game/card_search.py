"""Finding cards by a part of a title, in any language, and by their facts."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import houses, set_codes
from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.game.reference import CARDS, CardFacts
from kf_widgets.text.catalogue import LANGUAGES, lookup
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import recognise, shortened


def filter_choices() -> dict[str, dict[str, str]]:
    """For each filter but the title: its values, with their names in the current language."""
    values = {
        "house": houses(),
        "type": {card.type for card in LIBRARY.values()},
        "keyword": KEYWORDS,
        "trait": {trait for card in LIBRARY.values() for trait in card.traits},
        "set": set_codes(),
    }
    names = {group: {each: say(f"words.{group}.{each}", n="").strip() for each in ids} for group, ids in values.items()}
    return {group: dict(sorted(named.items(), key=lambda pair: fold(pair[1]))) for group, named in names.items()}


class CardFilter(NamedTuple):
    title: str = ""
    house: str = ""
    type: str = ""
    keyword: str = ""
    trait: str = ""
    set: str = ""

    def changed(self, **filters: str | None) -> CardFilter:
        choices, values = filter_choices(), {}
        for name, value in filters.items():
            if name not in self._fields:
                raise UnknownName(say("browser.unknown", name=shortened(name), allowed=", ".join(self._fields)))
            known = shortened(value or "") if name == "title" or not value else recognise(value, name, choices[name])
            if known is None:
                allowed = ", ".join(choices[name].values())
                raise UnknownName(say("browser.unknown", name=shortened(value), allowed=allowed))
            values[name] = known
        return self._replace(**values)


@cache
def _folded_titles(card_id: str) -> tuple[str, ...]:
    return tuple(fold(lookup(f"titles.{card_id}", language) or "") for language in LANGUAGES)


def matching(wanted: CardFilter) -> list[CardFacts]:
    """In alphabetical order, with the titles that begin as typed first."""
    typed = fold(wanted.title)
    cards = [
        card
        for card in CARDS.values()
        if any(typed in title for title in _folded_titles(card.id))
        and wanted.house in ("", card.house)
        and wanted.type in ("", card.type)
        and wanted.keyword in ("", *card.printed.keywords)
        and wanted.trait in ("", *card.traits)
        and (not wanted.set or wanted.set in card.printings)
    ]

    def rank(card: CardFacts) -> tuple[bool, bool, str]:
        titles = _folded_titles(card.id)
        return typed not in titles, not any(title.startswith(typed) for title in titles), fold(card.title)

    return sorted(cards, key=rank)
