"""Finding cards by the words of a title, in any language, and by their facts and texts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache, lru_cache
from typing import NamedTuple, get_args

from kf_widgets.cards.sets import ALL_SETS, EVIL_TWIN, NO_HOUSE, card_ids, first_rows, houses, is_later, set_codes
from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.engine.cards import DECK_TYPES, CardType
from kf_widgets.game.reference import CARDS, CardFacts
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES, lookup, render, section
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.folding import fold
from kf_widgets.text.language import once_for_each_language, say, settings
from kf_widgets.text.names import bare_title, house_name, recognise, shortened, spellings_of, told_apart, trait_name
from kf_widgets.text.rules import ON_ERRATA, RULES, corrected_cards, rule_named
from kf_widgets.text.search import EXACT, LONGEST_SEARCH, Rank, Searchable, SearchIndex, words_of
from kf_widgets.text.search.ranking import Ranking, Scored, Terms
from kf_widgets.text.search.terms import NEGATION, term_of, terms_of

# Beyond all the ranks that a search gives.
_ELSEWHERE, _BY_PART, _BY_TEXT = 10, 20, 30
# A later card often does nearly what a better known one does, so it must fit a description clearly better to lead.
_SHARE_IF_LATER = 0.8
_SHARE_IF_OTHER_TYPE = 0.7
_MOST_COMPARED = 80
# What the filter by type offers besides the types themselves.
_KINDS: dict[str, Callable[[CardFacts], object]] = {
    "token": lambda card: card.printed.is_token,
    "gigantic": lambda card: card.printed.other_half,
    "evil-twin": lambda card: card.id.endswith(EVIL_TWIN),
}


@once_for_each_language
def _all_cards() -> Mapping[str, CardFacts]:
    """In alphabetical order."""
    return {card.id: card for card in sorted(CARDS.values(), key=lambda card: fold(card.title))}


@once_for_each_language
def filter_choices() -> dict[str, dict[str, str]]:
    """For each filter but the title: its values, with their names in the current language."""

    def named(group: str, ids: Iterable[str]) -> dict[str, str]:
        names = ((each, say(f"words.{group}.{each}", n="").strip()) for each in ids)
        return dict(sorted(names, key=lambda pair: fold(pair[1])))

    traits = {trait for row in first_rows() for trait in row["traits"].split()}
    return {
        "house": named("house", houses()) | {NO_HOUSE: house_name("")},
        "type": named("type", get_args(CardType)) | {x: say(f"card_face.type.{x}") for x in _KINDS},
        "keyword": named("keyword", KEYWORDS),
        "trait": named("trait", traits),
        "set": {code: say(f"words.set.{code}") for code in reversed(set_codes())},
    }


def _recognised(value: str, group: str) -> str | None:
    choices = filter_choices()[group]
    shown = (each for each, name in choices.items() if fold(name) == fold(shortened(value)))
    return recognise(value, group, choices) or next(shown, None)


@cache
def _reprinted_in(house: str) -> set[str]:
    """The cards that some set has in this house instead of their own."""
    return {row["id"] for each in ALL_SETS.values() for row in each.reprints.values() if row.get("house") == house}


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
            known = shortened(value or "") if name == "title" or not value else _recognised(value, name)
            if known is None:
                allowed = ", ".join(choices[name].values())
                raise UnknownName(say("browser.unknown", name=shortened(value), allowed=allowed))
            values[name] = known
        return self._replace(**values)

    def house_of(self, card: CardFacts) -> str:
        """The house in which it is shown: that of the printing that is wanted, or else its own."""
        if self.set:
            return ALL_SETS[self.set].house_of(card.id) or card.house
        return self.house if self.house in houses() and card.id in _reprinted_in(self.house) else card.house

    def passes(self, card: CardFacts) -> bool:
        """Whatever its title."""
        return bool(
            (not self.house or self.house == (self.house_of(card) or NO_HOUSE))
            and (_KINDS[self.type](card) if self.type in _KINDS else self.type in ("", card.type))
            and self.keyword in ("", *card.printed.keywords)
            and self.trait in ("", *card.traits)
            and (not self.set or ALL_SETS[self.set].row(card.id))
        )


def _names(card_id: str, language: str) -> list[str]:
    titles = spellings_of(card_id, language)
    if not card_id.endswith(EVIL_TWIN):
        return titles
    return [*titles, *(told_apart(each, card_id, language) for each in titles)]


@cache
def _titles(*languages: str) -> SearchIndex:
    """From the facts, so that no set is imported. The oldest card is first among equals."""
    return SearchIndex((Searchable(each, x, _names(each, x)) for each in card_ids() for x in languages), slang=False)


@cache
def _folded_titles() -> Mapping[str, str]:
    return {each: " ".join(fold(title) for x in LANGUAGES for title in spellings_of(each, x)) for each in card_ids()}


@cache
def _fact_name(group: str, each: str, language: str) -> str:
    return render(f"words.{group}.{each}", language, {"n": ""})


def _facts_entry(card: CardFacts, language: str, with_text: bool = False) -> Searchable:
    facts = {"house": [card.house], "type": [card.type], "keyword": card.keywords, "trait": card.traits}
    names = [_fact_name(group, each, language) for group, ids in facts.items() for each in ids]
    return Searchable(card.id, language, names, card.text if with_text else "")


@cache
def _texts(language: str) -> SearchIndex:
    return SearchIndex(_facts_entry(card, x, x == language) for card in CARDS.values() for x in LANGUAGES)


@cache
def _wording(language: str) -> SearchIndex:
    """The words from which card texts are composed, which are known without composing any."""
    texts = (text for name in ("phrases", "words") for text in section(name, language).values())
    return SearchIndex([Searchable("", language, [], " ".join(map(str, texts)))])


def _terms(text: str) -> Terms:
    return terms_of(words_of(text), settings.language)


def terms_on(card: CardFacts) -> Terms:
    """Those of its house, type, traits and text, in the current language."""
    facts = [say(f"words.house.{card.house}"), say(f"words.type.{card.type}"), *map(trait_name, card.traits)]
    return _terms(" ".join([*facts, card.text]))


@cache
def _sentences_on(card_id: str, _language: str) -> list[Terms]:
    """Each sentence counts by itself too, so that one which says just what is sought puts its card first."""
    card = CARDS[card_id]
    return [terms_on(card), *map(_terms, card.text.split("."))]


@cache
def card_ranking(language: str) -> Ranking[str]:
    return Ranking({card_id: _sentences_on(card_id, language) for card_id in CARDS})


def preparing_descriptions() -> Iterator[object]:
    """Does in short steps what the first search for a card by its description would wait for."""
    yield from (_sentences_on(card_id, settings.language) for card_id in card_ids())
    yield card_ranking(settings.language)


def preparing_searches() -> Iterator[object]:
    """The same for all that `matching` needs, with the titles first."""
    yield _titles(settings.language)
    yield _titles(*LANGUAGES)
    yield _folded_titles(), rule_named("")
    yield _kinds()
    yield _wording(settings.language)
    yield from preparing_descriptions()
    yield _texts(settings.language)


def closest_cards(terms: Terms, kind: str) -> list[Scored[str]]:
    """If the term `kind` is that of a type, the cards of other types count for less."""
    others = [each for each in DECK_TYPES if term_of(each, FALLBACK) != kind]
    matches = card_ranking(settings.language).closest(terms, most=_MOST_COMPARED)
    share = _SHARE_IF_OTHER_TYPE if len(others) < len(DECK_TYPES) else 1
    return _first_sets_ahead(Scored(x, score * (share if CARDS[x].type in others else 1)) for x, score in matches)


def _first_sets_ahead(matches: Iterable[Scored[str]]) -> list[Scored[str]]:
    weighed = (Scored(each, score * (_SHARE_IF_LATER if is_later(each) else 1)) for each, score in matches)
    return sorted(weighed, key=lambda match: -match.score)


@cache
def _kinds() -> SearchIndex:
    return SearchIndex(_facts_entry(card, x) for card in CARDS.values() for x in LANGUAGES)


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
        closest = _first_sets_ahead(ranking.closest(terms, among=dict.fromkeys([*ranking.having(terms), *ranks])))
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


def titled(text: str) -> Mapping[str, Rank]:
    """The same, and then those that have it anywhere in a title. Many titles are compounds, such as Mindworm.

    Words that are on no card at all may be a mistyped title.
    """
    return _titled(text, settings.language)


@lru_cache(maxsize=8)
def _titled(text: str, _language: str) -> Mapping[str, Rank]:
    ranks, part = titled_by_words(text), fold(text)
    ranks |= {each: (_BY_PART, 0) for each, titles in _folded_titles().items() if part in titles and each not in ranks}
    if ranks or not (guessed := titled_by_words(text, guessing=True)):
        return ranks
    may_be_on_a_card = _kinds().find(text, guessing=False) or _wording(settings.language).find(text, guessing=False)
    return {} if may_be_on_a_card and _texts(settings.language).find(text, guessing=False) else guessed


def other_title(card: CardFacts, text: str) -> str | None:
    """The title by which a search found the card, unless that is the one shown."""
    titles = [(title, language) for language in LANGUAGES for title in spellings_of(card.id, language)]
    found = SearchIndex(Searchable(title, language, [title]) for title, language in titles).find(text)
    return None if bare_title(card.printed) in found else next(iter(found), None)


def matching(wanted: CardFilter) -> list[CardFacts]:
    """The best first, and equals in alphabetical order. A search puts the first sets' cards before their equals."""
    return [*filter(wanted.passes, _found(wanted.title.strip(), settings.language))]


@lru_cache(maxsize=8)
def _found(text: str, _language: str) -> list[CardFacts]:
    cards = _all_cards().values()
    if not text:
        return [*cards]
    if rule_named(text) is RULES[ON_ERRATA]:
        corrected = corrected_cards()
        return [card for card in cards if card.id in corrected]
    # Words that are in no title are looked for on the cards, and so is a term that some title happens to have.
    ranks = {**titled(text)}
    if not ranks or ((rule := rule_named(text)) and ranks.keys().isdisjoint(rule.cards)):
        ranks = {each: (_BY_TEXT + rank[0], rank[1]) for each, rank in _described(text).items()} | ranks
    return sorted((card for card in cards if card.id in ranks), key=lambda card: (ranks[card.id], is_later(card.id)))
