"""Questions that players ask, each with a position on which the engine bears the answer out."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping
from functools import cache

from kf_widgets.rulings.ruling import Ruling
from kf_widgets.text.catalogue import LANGUAGES, render
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened, spellings_of
from kf_widgets.text.rules import errata_of, names_in
from kf_widgets.text.search import Searchable, SearchIndex

__all__ = ["RULINGS", "Ruling", "Rulings", "card_footnotes", "ruling_on", "rulings_with", "search_rulings"]

_SUGGESTIONS = 5
_SEARCHED = ("title", "question", "verdict", "reason")


@cache
def _by_slug() -> Mapping[str, Ruling]:
    """Read on first use, since most programs never ask."""
    from kf_widgets.rulings.themes import THEMES

    return {ruling.slug: ruling for theme in THEMES.values() for ruling in theme}


class Rulings(Mapping[str, Ruling]):
    """Every ruling by its slug. Display it for a search box."""

    def __getitem__(self, slug: str) -> Ruling:
        name = shortened(slug)
        if name in _by_slug():
            return _by_slug()[name]
        for ruling in _by_slug().values():
            if fold(name) == fold(ruling.slug):
                return ruling
        nearest = [each for each in _by_slug() if fold(name) and fold(name) in fold(each)]
        nearest = nearest[:_SUGGESTIONS] or difflib.get_close_matches(name, _by_slug())
        raise UnknownName(
            say("rulings.unknown" if nearest else "rulings.nothing_near", name=name, nearest=", ".join(nearest))
        )

    def __contains__(self, slug: object) -> bool:
        return slug in _by_slug()

    def __iter__(self) -> Iterator[str]:
        return iter(_by_slug())

    def __len__(self) -> int:
        return len(_by_slug())

    def _repr_mimebundle_(self, **_: object) -> object:
        from kf_widgets.widgets import display

        return display.rulings_bundle(self)

    def __repr__(self) -> str:
        return "\n".join(f"{slug}: {ruling.title}" for slug, ruling in _by_slug().items())


RULINGS = Rulings()


def ruling_on(rule_id: str) -> Ruling | None:
    """The ruling that shows a rule best: one that is about it above all, if there is one."""
    citing = (ruling for ruling in _by_slug().values() if rule_id in ruling.rules)
    return min(citing, key=lambda ruling: ruling.rules[0] != rule_id, default=None)


def rulings_with(card_id: str) -> dict[str, list[Ruling]]:
    """The rulings that are "about" a card, and those in which it only "appears"."""
    involved = [ruling for ruling in _by_slug().values() if card_id in ruling.cards]
    return {
        "about": [ruling for ruling in involved if card_id in ruling.about],
        "appears": [ruling for ruling in involved if card_id not in ruling.about],
    }


def _entry(ruling: Ruling, language: str) -> Searchable:
    """It goes by the names of its cards and rules. The cards that only make up its position count as text."""

    def titles(cards: frozenset[str]) -> list[str]:
        return [title for card in sorted(cards) for title in spellings_of(card, language)]

    names = [ruling.slug, *titles(ruling.about), *(name for rule in ruling.rules for name in names_in(rule, language))]
    parts = (render(f"rulings.on.{ruling.slug}.{part}", language, {}) for part in _SEARCHED)
    return Searchable(ruling.slug, language, names, " ".join([*parts, *titles(ruling.cards)]))


@cache
def _index() -> SearchIndex:
    return SearchIndex(_entry(ruling, language) for ruling in _by_slug().values() for language in LANGUAGES)


def search_rulings(text: str) -> list[Ruling]:
    """The best first."""
    return [_by_slug()[slug] for slug in _index().find(text)]


def card_footnotes(card_id: str) -> list[str]:
    """What a card's text form says below the card."""
    lines = [f"{say('rulings.of_card.erratum')}: {rule.text} [{rule.id}]" for rule in errata_of(card_id)]
    for group, rulings in rulings_with(card_id).items():
        if rulings:
            lines.append(f"{say(f'rulings.of_card.{group}')}:")
            lines += [f'  {ruling.title} kf.ruling("{ruling.slug}")' for ruling in rulings]
    return lines
