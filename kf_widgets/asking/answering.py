"""From a question to its answers."""

from __future__ import annotations

from kf_widgets.asking.answers import Answer, Answers
from kf_widgets.game.card_search import titled_by_words
from kf_widgets.rulings import search_rulings
from kf_widgets.text.language import say
from kf_widgets.text.rules import search_rules
from kf_widgets.text.search import words_of

MOST_ANSWERS = 8


def prepare() -> None:
    """Build now what the first question would otherwise wait for."""
    answer("taunt")


def answer(question: str) -> Answers:
    if not words_of(question):
        return Answers(question, note=say("ask.empty"))
    cards = tuple(card for part in question.split(" vs ") for card in [*titled_by_words(part)][:1])
    found = [Answer("card", each) for each in cards]
    found += [Answer("rule", each.id) for each in search_rules(question)[:4]]
    found += [Answer("ruling", each.slug) for each in search_rulings(question)]
    fighters = (cards[0], cards[1]) if len(cards) == 2 else None
    return Answers(question, tuple(found[:MOST_ANSWERS]), cards, fighters, "" if found else say("ask.no_answer"))
