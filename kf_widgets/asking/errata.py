"""Questions that ask only whether a card has an erratum, or which cards have one."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.asking.answers import Answer, Answers
from kf_widgets.asking.question import TypedQuestion
from kf_widgets.cards.sets import is_later
from kf_widgets.game.reference import CARDS
from kf_widgets.lab.gathering import NamedCard
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.rules import ON_ERRATA, RULES, corrected_cards, errata_of


def on_errata(text: str, question: TypedQuestion) -> Answers | None:
    """None for any other question, such as one on what a corrected card does in some position."""
    words = [word for stretch in question.stretches for word in stretch]
    if not question.has("erratum", words) or question.terms_beyond("erratum", "about_errata"):
        return None
    if question.cards:
        return _of_cards(text, question.cards)
    errata = dict.fromkeys([ON_ERRATA, *(each for each in RULES if each.startswith("errata."))])
    titles = sorted((say(f"titles.{card}") for card in corrected_cards()), key=fold)
    is_a_list_wanted = question.has("about_errata", words) or not words[1:]
    note = say("ask.errata.all", cards=", ".join(titles)) if is_a_list_wanted else ""
    return Answers(text, tuple(Answer("rule", each) for each in errata), note=note)


def _of_cards(text: str, cards: Sequence[str]) -> Answers:
    errata = dict.fromkeys(Answer("rule", rule.id) for card in cards for rule in errata_of(card))
    found = (*errata, *(Answer("card", each) for each in cards))
    return Answers(text, found, tuple(cards), " ".join(map(_yes_or_no, cards)), sides=([*map(NamedCard, cards)], ()))


def _yes_or_no(card: str) -> str:
    verdict = "yes" if errata_of(card) else "none_known" if is_later(card) else "no"
    return say(f"ask.errata.{verdict}", card=CARDS[card].title)
