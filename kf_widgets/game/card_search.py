"""Finding cards by the words of a title, in any language, and by their facts and texts."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from itertools import product
from typing import NamedTuple

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import houses, set_codes
from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.game.reference import CARDS, CardFacts
from kf_widgets.text.catalogue import LANGUAGES, lookup, render
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import recognise, shortened, spellings_of, trait_name
from kf_widgets.text.search import EXACT, LONGEST_SEARCH, Rank, Searchable, SearchIndex, words_of
from kf_widgets.text.search.ranking import Ranking, Scored, Terms
from kf_widgets.text.search.terms import NEGATION, terms_of

# Beyond all the ranks that a search gives.
_ELSEWHERE, _BY_PART = 10, 20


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
def _titles(*languages: str) -> SearchIndex:
    entries = (Searchable(each, x, spellings_of(each, x)) for each, x in product(LIBRARY, languages))
    return SearchIndex(entries, slang=False)


@cache
def _folded_titles() -> Mapping[str, str]:
    return {each: " ".join(fold(title) for x in LANGUAGES for title in spellings_of(each, x)) for each in LIBRARY}


def _facts_entry(card: CardFacts, language: str) -> Searchable:
    facts = {"house": [card.house], "type": [card.type], "keyword": card.keywords, "trait": card.traits}
    names = [render(f"words.{group}.{each}", language, {"n": ""}) for group, ids in facts.items() for each in ids]
    return Searchable(card.id, language, names, card.text if language == settings.language else "")


@cache
def _texts(_language: str) -> SearchIndex:
    return SearchIndex(_facts_entry(card, language) for card in CARDS.values() for language in LANGUAGES)


def _terms(text: str) -> Terms:
    return terms_of(words_of(text), settings.language)


def terms_on(card: CardFacts) -> Terms:
    """Those of its house, type, traits and text, in the current language."""
    facts = [say(f"words.house.{card.house}"), say(f"words.type.{card.type}"), *map(trait_name, card.traits)]
    return _terms(" ".join([*facts, card.text]))


@cache
def card_ranking(_language: str) -> Ranking[str]:
    """Each sentence counts by itself too, so that one which says just what is sought puts its card first."""
    return Ranking({card.id: [terms_on(card), *map(_terms, card.text.split("."))] for card in CARDS.values()})


def closest_cards(terms: Terms) -> list[Scored[str]]:
    return card_ranking(settings.language).closest(terms)


@cache
def _kinds() -> SearchIndex:
    return SearchIndex(_facts_entry(card, x)._replace(text="") for card in CARDS.values() for x in LANGUAGES)


def _search_words(kind: str) -> set[str]:
    return {word for language in LANGUAGES for word in (lookup(f"search.cards.{kind}", language) or "").split()}


def _described(text: str) -> dict[str, Rank]:
    """The cards that have all of its words, or words that mean the same, with the closest texts first.

    In "Mars creatures that stun", the first two words must be facts of the card itself.
    """
    links, idle = _search_words("that"), _search_words("idle")
    words = words_of(text[:LONGEST_SEARCH])
    kind = [word for word in words[: next((at for at, x in enumerate(words) if x in links), 0)] if word not in idle]
    of_the_kind = _kinds().find(" ".join(kind))
    sought = [x for x in words if x not in links and x not in idle and not (of_the_kind and x in kind)] or words
    ranks = _texts(settings.language).find(" ".join(sought))
    if sought[1:]:
        ranking = card_ranking(settings.language)
        readings = (terms_of(sought, language) for language in (settings.language, *LANGUAGES))
        terms = max(readings, key=lambda each: len(ranking.having(each)))
        closest = ranking.closest(terms, among=dict.fromkeys([*ranking.having(terms), *ranks]))
        # "Æmber cannot be stolen" is close to "steal Æmber" in all but its sense.
        denying = set() if NEGATION in terms else set(ranking.having([NEGATION]))
        ranks = {match.id: (match.id in denying, place) for place, match in enumerate(closest)} or ranks
    return {each: rank for each, rank in ranks.items() if each in of_the_kind or not of_the_kind}


def titled_by_words(text: str, guessing: bool = False) -> dict[str, Rank]:
    """The ids of the cards that have these words in a title, the best first, with their ranks."""
    shown, anywhere = _titles(settings.language).find(text, guessing), _titles(*LANGUAGES).find(text, guessing)
    # A part of a title in another language counts for less than one that the player can see.
    ranks = {each: (_ELSEWHERE + rank[0], rank[1]) if rank != EXACT else rank for each, rank in anywhere.items()}
    ranks |= {each: min(rank, ranks.get(each, rank)) for each, rank in shown.items()}
    return dict(sorted(ranks.items(), key=lambda pair: pair[1]))


def titled(text: str) -> dict[str, Rank]:
    """The same, and then those that have it anywhere in a title. Many titles are compounds, such as Mindworm.

    Words that are on no card at all may be a mistyped title.
    """
    ranks, part = titled_by_words(text), fold(text)
    ranks |= {each: (_BY_PART, 0) for each, titles in _folded_titles().items() if part in titles and each not in ranks}
    if ranks or _texts(settings.language).find(text, guessing=False):
        return ranks
    return titled_by_words(text, guessing=True)


def other_title(card: CardFacts, text: str) -> str | None:
    """The title by which a search found the card, unless that is the one shown."""
    titles = [(title, language) for language in LANGUAGES for title in spellings_of(card.id, language)]
    found = SearchIndex(Searchable(title, language, [title]) for title, language in titles).find(text)
    return None if card.title in found else next(iter(found), None)


def matching(wanted: CardFilter) -> list[CardFacts]:
    """The best first, and equals in alphabetical order. Words that are in no title are looked for on the cards."""
    ranks = titled(wanted.title) or _described(wanted.title)
    cards = [
        card
        for card in map(CARDS.__getitem__, ranks)
        if wanted.house in ("", card.house)
        and wanted.type in ("", card.type)
        and wanted.keyword in ("", *card.printed.keywords)
        and wanted.trait in ("", *card.traits)
        and (not wanted.set or wanted.set in card.printings)
    ]
    return sorted(cards, key=lambda card: (ranks[card.id], fold(card.title)))
