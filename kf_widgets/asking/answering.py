"""From a question to its answers."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

from kf_widgets.asking.answers import Answer, Answers
from kf_widgets.asking.closest import (
    build_rankings,
    closest_rules,
    is_close_enough,
    is_off_topic,
    is_on_its_cards,
)
from kf_widgets.asking.described_table import QuestionTable
from kf_widgets.asking.entries import cards_of, is_on_all, rules_and_rulings, ruling_titled
from kf_widgets.asking.errata import on_errata
from kf_widgets.asking.fight import Matchup
from kf_widgets.asking.kinds import RULES_BY_KIND, evil_twin_of, kind_of
from kf_widgets.asking.lexicon import lexicon
from kf_widgets.asking.question import TypedQuestion
from kf_widgets.game.card_rules import terms_of
from kf_widgets.game.card_search import closest_cards
from kf_widgets.game.reference import CARDS
from kf_widgets.text.catalogue import LANGUAGES
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.text.rules import RULES, Rule, rule_named, search_rules
from kf_widgets.text.search import LONGEST_SEARCH, words_of
from kf_widgets.text.search.ranking import Id, Scored
from kf_widgets.text.search.words import meaning_of

MOST_ANSWERS = 8

_MOST_DESCRIBED = 4
_WORDS_OF_A_SENTENCE = 3
# With more words than these that are no part of a fight, a question on two creatures is about something else.
_MOST_UNREAD = 2
# An answer that scores much less than the best has only stray words in common with the question.
_SHARE_OF_THE_BEST = 0.65
# A card has one sentence to match and a rule has many, so a card that is asked for may score less and still lead.
_SHARE_FOR_A_CARD = 0.57
# Below this score, the text of a card that the question names is likelier to settle it than the closest rule is.
_CONVINCING = 0.36
_CLAUSE_END = re.compile(r"[.,!?;:]\s")
_SURE_OF_A_CLAUSE = 0.6


def preparing_answers() -> Iterator[object]:
    """Builds in steps what the first question would otherwise wait for."""
    yield from map(lexicon, LANGUAGES)
    yield answer("Troll vs Urchin")


def answer(text: str) -> Answers:
    if not isinstance(text, str):
        raise KeyForgeError(say("ask.not_text", given=shortened(text)))
    if len(text) > LONGEST_SEARCH:
        return Answers(text[:LONGEST_SEARCH], note=say("ask.too_long", n=len(text), most=LONGEST_SEARCH))
    if not words_of(text):
        return Answers(text, note=say("ask.empty"))
    build_rankings()
    question = TypedQuestion(text)
    if errata := on_errata(text, question):
        return errata
    table, titled = QuestionTable(question), ruling_titled(text)
    fight, note = (None, "") if titled else _fight(table)
    ranked = _ranked(text, question, fight, is_a_duel=bool(fight or note)) or _for_its_last_clause(text)
    ranked[1:1] = (Answer("card", each) for each in question.namesakes)
    found = tuple(dict.fromkeys([titled, *ranked] if titled else ranked))[:MOST_ANSWERS]
    if found and is_on_all(found[0], question.cards):
        note = ""  # What is settled about the two needs no fight.
    note = note or ("" if found else say("ask.no_answer"))
    return Answers(text, found, question.cards, note, fight, table.sides)


def _for_its_last_clause(text: str) -> list[Answer]:
    """A question may follow a greeting or a story, whose words are foreign to the rules."""
    *before, last = (each for each in _CLAUSE_END.split(text) if words_of(each))
    if not before or len(words_of(last)) < _WORDS_OF_A_SENTENCE:
        return []
    question = TypedQuestion(last)
    matches = closest_rules(question)
    is_sure = matches and matches[0].score >= _SURE_OF_A_CLAUSE and is_close_enough(question, matches[0].score)
    return _leading(matches) if is_sure else []


def rules_for(text: str) -> list[Rule]:
    """For a box that finds only rules: a term finds all that have it, and a sentence those behind its answers."""
    having = search_rules(text)
    if having and len(words_of(text)) < _WORDS_OF_A_SENTENCE:
        return having
    answering = (RULES[rule] for each in answer(text) for rule in each.rules[:1])
    return [*dict.fromkeys([*answering, *having])]


def _fight(table: QuestionTable) -> tuple[Matchup | None, str]:
    """The fight that is asked about, or else why it isn't played."""
    if fighters := table.fighters:
        try:
            return Matchup(*(each.name for each in fighters)), ""
        except KeyForgeError as error:
            return None, str(error)
    if table.asks_for_a_fight and len(unread := table.unread_words) <= _MOST_UNREAD:
        return None, say("ask.fight.unread", words=" ".join(unread))
    return None, ""


def _bearing_on(cards: Sequence[str]) -> list[Answer]:
    """The rulings and rules that are about any of these cards, those on the most first, and the cards' own rules."""
    about = [entry for entry in rules_and_rulings() if not set(cards).isdisjoint(cards_of(entry))]
    about.sort(key=lambda entry: len(set(cards).difference(cards_of(entry))))
    of_kinds = (rule for card in cards for rule in RULES_BY_KIND.get(kind_of(card) or "", ()))
    of_terms = (rule for card in cards for rule in terms_of(card))
    return [*about, *_keywords_of(cards), *(Answer("rule", each) for each in (*of_kinds, *of_terms))]


def _keywords_of(cards: Sequence[str]) -> list[Answer]:
    rules = (rule_named(keyword) for card in cards for keyword in CARDS[card].keywords)
    return [Answer("rule", rule.id) for rule in rules if rule]


def _leading(matches: Sequence[Scored[Id]]) -> list[Id]:
    return [match.id for match in matches if match.score >= _SHARE_OF_THE_BEST * matches[0].score]


def _on_all_first(answers: Sequence[Answer], cards: Sequence[str]) -> list[Answer]:
    return sorted(answers, key=lambda each: not is_on_all(each, cards))


def _on_its_cards(text: str, question: TypedQuestion) -> list[Answer]:
    """A title alone may be a rule's name too, as "control" is, or slang for one, as "exile" is."""
    twins = filter(None, map(evil_twin_of, question.cards))
    cards = [Answer("card", each) for each in (*question.cards, *twins)]
    named, meant = rule_named(text), rule_named(meaning_of(fold(text), question.language) or "")
    before, after = ([Answer("rule", x.id)] if x and question.cards[0] not in x.cards else [] for x in (named, meant))
    return _on_all_first([*before, *cards, *after, *_bearing_on(question.cards)], question.cards)


def _ranked(text: str, question: TypedQuestion, fight: Matchup | None, is_a_duel: bool) -> list[Answer]:
    cards = [Answer("card", each) for each in question.cards]
    if fight:
        on_both = (entry for entry in rules_and_rulings() if is_on_all(entry, question.cards))
        return [*cards, *on_both, *(Answer("rule", each) for each in fight.rules)]
    if question.asks_only_for_its_cards:
        return _on_its_cards(text, question)
    matches = closest_rules(question)
    rules, score = _on_all_first(_leading(matches), question.cards), matches[0].score if matches else 0
    if named := rule_named(text) or rule_named(question.gist):
        return [Answer("rule", named.id), *rules, *cards]
    described = closest_cards(question.terms, kind) if (kind := question.described_kind) else []
    if described and described[0].score >= _SHARE_FOR_A_CARD * score and is_close_enough(question, described[0].score):
        return [*(Answer("card", each) for each in _leading(described)[:_MOST_DESCRIBED]), *rules]
    if not is_close_enough(question, score):
        return cards if is_a_duel or (question.names_cards_in_full and not is_off_topic(question)) else []
    is_about_its_cards = not set(question.cards).isdisjoint(cards_of(rules[0]))
    is_doubtful = question.names_cards_in_full and score < _CONVINCING and rules[0] not in _keywords_of(question.cards)
    if is_doubtful or (is_on_its_cards(question) and not is_about_its_cards):
        return [*cards, *rules]
    return [*rules[: max(1, MOST_ANSWERS - len(cards))], *cards]
