"""The rules and rulings that are closest to a question, and whether any is close enough."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from statistics import fmean

from kf_widgets.asking.answers import Answer
from kf_widgets.asking.entries import UNANSWERED, cards_of, is_particular, rules_and_rulings, ways_of_asking, wording
from kf_widgets.asking.kinds import kind_of
from kf_widgets.asking.question import TypedQuestion, title_terms
from kf_widgets.cards.sets import is_later
from kf_widgets.game.card_rules import rules_of
from kf_widgets.game.card_search import terms_on
from kf_widgets.game.reference import CARDS
from kf_widgets.rulings import RULINGS
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES
from kf_widgets.text.names import spellings_of
from kf_widgets.text.rules import RULES
from kf_widgets.text.search.ranking import Ranking, Scored, Terms
from kf_widgets.text.search.terms import root_of, term_of, terms_of
from kf_widgets.text.search.words import words_of

# Chosen on the tuning questions in tests/asking/, to decline one or two in a hundred that have an answer.
_LOWEST_SCORE, _SURE_SCORE, _SHARE_OF_DOUBT = 0.2, 0.75, 0.85
_FOREIGNNESS_OF_A_NEW_WORD = 0.7
# The unanswered questions have far fewer words in all than the rules and theirs.
_WEIGHT_OF_UNANSWERED = 20
# An answer on particular cards gives way to the basic rule if the question names none of them, and more so if it
# names none of those in its title. Even if it does, such a ruling settles only one of the questions on that card.
_SHARE_IF_UNNAMED, _SHARE_IF_TITLED, _SHARE_IF_NAMED = 0.87, 0.75, 0.8
# So does one on two cards of which only one is named, and the sheet's example of a rule.
_SHARE_IF_PARTLY_NAMED, _SHARE_OF_AN_EXAMPLE = 0.9, 0.9
# So does an answer on the later sets, if the question has none of their cards and no word that is largely theirs.
_SHARE_IF_LATER, _USES_OF_A_LATER_WORD = 0.8, 0.35
# A basic rule gains if the text of a named card calls on it, as Charette's does on capturing.
_GAIN_IF_CALLED_ON = 1.08


def _terms(sentence: str, language: str) -> Terms:
    return terms_of(words_of(sentence), language)


def _sentences(entry: Answer) -> list[Terms]:
    said = ((text, x) for x in LANGUAGES for text in (*wording(entry, x), *ways_of_asking(x).get(entry.id, ())))
    # Troll stands on the table of many a ruling that says nothing about it.
    props = RULINGS[entry.id].cards - RULINGS[entry.id].about if entry.kind == "ruling" else ()
    names = {root_of(word, x) for card in props for x in LANGUAGES for word in words_of(spellings_of(card, x)[0])}
    sentences = ([term for term in _terms(*each) if term not in names] for each in said)
    return [*sentences, *map(title_terms, cards_of(entry))]


@cache
def _rules() -> Ranking[Answer]:
    return Ranking({entry: _sentences(entry) for entry in rules_and_rulings()})


@cache
def _unanswered() -> Ranking[str]:
    return Ranking({text: [_terms(text, x)] for x in LANGUAGES for text in ways_of_asking(x).get(UNANSWERED, ())})


def build_rankings() -> None:
    _rules(), _unanswered()


def closest_rules(question: TypedQuestion) -> list[Scored[Answer]]:
    """A card that it names brings in what the card is, so that a question on Urchin finds the rule of elusive."""
    facts = (fact for card in map(CARDS.__getitem__, question.cards) for fact in (card.type, *card.keywords))
    kinds = (term for card in question.cards for term in _terms((kind_of(card) or "").replace("_", " "), FALLBACK))
    matches = _rules().closest(question.terms, [*(term_of(fact, FALLBACK) for fact in facts), *kinds])
    is_on_later_sets = any(map(is_later, question.cards)) or any(map(_is_a_later_term, question.other_terms))
    weighed = (
        Scored(entry, score * _weight(entry, question.cards) * _weight_by_age(entry, is_on_later_sets))
        for entry, score in matches
    )
    return sorted(weighed, key=lambda match: -match.score)


@cache
def _later(kind: str) -> frozenset[Answer]:
    entries = (each for each in rules_and_rulings() if each.kind == kind)
    return frozenset(x for x in entries if (RULES[x.id] if kind == "rule" else RULINGS[x.id]).later)


def _is_a_later_term(term: str) -> bool:
    """The later rulings are left out, since they tell of many an old card and rule."""
    in_rulings = _rules().uses_of(term, _later("ruling"))
    return _rules().uses_of(term, _later("rule")) > _USES_OF_A_LATER_WORD * (_rules().uses_of(term) - in_rulings)


def _weight_by_age(entry: Answer, is_on_later_sets: bool) -> float:
    return _SHARE_IF_LATER if entry in _later(entry.kind) and not is_on_later_sets else 1


def _weight(entry: Answer, named: Sequence[str]) -> float:
    if entry.id.startswith("example."):
        return _SHARE_OF_AN_EXAMPLE
    if not is_particular(entry):
        return _GAIN_IF_CALLED_ON if any(entry.id in rules_of(card) for card in named) else 1
    titled = _cards_in_title(entry)
    its_cards = set(titled or cards_of(entry))
    if its_cards.isdisjoint(named):
        return _SHARE_IF_TITLED if titled else _SHARE_IF_UNNAMED
    share = _SHARE_IF_NAMED if titled and entry.kind == "ruling" else 1
    return share * (1 if its_cards.issubset(named) else _SHARE_IF_PARTLY_NAMED)


@cache
def _cards_in_title(entry: Answer) -> list[str]:
    title = _terms(wording(entry, FALLBACK)[0], FALLBACK)
    return [card for card in cards_of(entry) if title_terms(card)[-1] in title]


def is_on_its_cards(question: TypedQuestion) -> bool:
    """The texts of the cards that it names have all its other words, as with "does Troll heal when it reaps"."""
    written = {term for card in question.cards for term in terms_on(CARDS[card])}
    return bool(question.cards) and written.issuperset(question.terms_beyond("about_a_card"))


def _foreignness(term: str) -> float:
    """From 0 for a word of the rules, to 1 for one that only the unanswered questions use."""
    elsewhere = _WEIGHT_OF_UNANSWERED * _unanswered().uses_of(term)
    return (elsewhere + _FOREIGNNESS_OF_A_NEW_WORD) / (elsewhere + _rules().uses_of(term) + 1)


def is_off_topic(question: TypedQuestion) -> bool:
    """One of its words is known from the unanswered questions above all."""
    return any(_foreignness(term) > _FOREIGNNESS_OF_A_NEW_WORD for term in question.other_terms)


def is_close_enough(question: TypedQuestion, score: float) -> bool:
    """The more it is like an unanswered question, in whole and word by word, the closer an answer must be."""
    elsewhere = max((match.score for match in _unanswered().closest(question.terms)), default=0)
    doubt = _SHARE_OF_DOUBT * (elsewhere + fmean([*map(_foreignness, question.other_terms)] or [0]))
    return score > elsewhere and score >= min(_SURE_SCORE, max(_LOWEST_SCORE, doubt))
