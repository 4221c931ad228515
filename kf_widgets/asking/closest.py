"""The rules, rulings and cards that are closest to a question, and whether any is close enough."""

from __future__ import annotations

from functools import cache
from statistics import fmean

from kf_widgets.asking.answers import Answer
from kf_widgets.asking.entries import UNANSWERED, cards_of, rules_and_rulings, ways_of_asking, wording
from kf_widgets.asking.question import TypedQuestion, title_terms
from kf_widgets.cards.sets import cached_per_listing
from kf_widgets.game.reference import CARDS, CardFacts
from kf_widgets.text.catalogue import FALLBACK, LANGUAGES
from kf_widgets.text.language import say, settings
from kf_widgets.text.search.ranking import Ranking, Scored, Terms
from kf_widgets.text.search.terms import term_of, terms_of
from kf_widgets.text.search.words import words_of

# Chosen on tests/asking/tuning.jsonl, to decline about one in a hundred of the questions that have an answer.
_LOWEST_SCORE, _SURE_SCORE, _BENEFIT_OF_THE_DOUBT = 0.2, 0.55, 0.08
_FOREIGNNESS_OF_A_NEW_WORD = 0.7
# The unanswered questions have far fewer words in all than the rules and theirs.
_WEIGHT_OF_UNANSWERED = 20


def _terms(sentence: str, language: str) -> Terms:
    return terms_of(words_of(sentence), language)


def _sentences(entry: Answer) -> list[Terms]:
    said = ((text, x) for x in LANGUAGES for text in (*wording(entry, x), *ways_of_asking(x).get(entry.id, ())))
    return [*(_terms(*each) for each in said), *map(title_terms, cards_of(entry))]


@cache
def _rules() -> Ranking[Answer]:
    return Ranking({entry: _sentences(entry) for entry in rules_and_rulings()})


@cache
def _unanswered() -> Ranking[str]:
    return Ranking({text: [_terms(text, x)] for x in LANGUAGES for text in ways_of_asking(x).get(UNANSWERED, ())})


def _description(card: CardFacts) -> str:
    facts = [say(f"words.house.{card.house}"), say(f"words.type.{card.type}")]
    return " ".join([*facts, *(say(f"words.trait.{trait}") for trait in card.traits), card.text])


@cached_per_listing
def _cards(language: str) -> Ranking[Answer]:
    return Ranking({Answer("card", card.id): [_terms(_description(card), language)] for card in CARDS.values()})


def build_rankings() -> None:
    _rules(), _unanswered(), _cards(settings.language)


def closest_rules(question: TypedQuestion) -> list[Scored[Answer]]:
    """A card that it names brings in what the card is, so that a question on Urchin finds the rule of elusive."""
    facts = (fact for card in map(CARDS.__getitem__, question.cards) for fact in (card.type, *card.keywords))
    return _rules().closest(question.terms, [term_of(fact, FALLBACK) for fact in facts])


def closest_cards(question: TypedQuestion) -> list[Scored[Answer]]:
    return _cards(settings.language).closest(question.terms)


def is_on_its_cards(question: TypedQuestion) -> bool:
    """The texts of the cards that it names have all its other words, as with "does Troll heal when it reaps"."""
    written = {term for card in question.cards for term in _terms(_description(CARDS[card]), settings.language)}
    return bool(question.cards) and written.issuperset(question.terms_beyond("about_a_card"))


def _foreignness(term: str) -> float:
    """From 0 for a word of the rules, to 1 for one that only the unanswered questions use."""
    elsewhere = _WEIGHT_OF_UNANSWERED * _unanswered().uses_of(term)
    return (elsewhere + _FOREIGNNESS_OF_A_NEW_WORD) / (elsewhere + _rules().uses_of(term) + 1)


def is_off_topic(question: TypedQuestion) -> bool:
    """One of its words is known from the unanswered questions above all."""
    return any(_foreignness(term) > _FOREIGNNESS_OF_A_NEW_WORD for term in question.other_terms)


def is_close_enough(question: TypedQuestion, score: float) -> bool:
    """No unanswered question is closer. The more its words belong to other matters, the closer an answer must be."""
    if any(match.score > score for match in _unanswered().closest(question.terms)):
        return False
    foreignness = fmean([*map(_foreignness, question.other_terms)] or [0])
    return score >= min(_SURE_SCORE, max(_LOWEST_SCORE, foreignness - _BENEFIT_OF_THE_DOUBT))
