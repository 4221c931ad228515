"""The verbs that draw, look into piles, search them, and put cards under others."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.engine.term import Term
from kf_widgets.engine.vocabulary import SELF
from kf_widgets.text.card_text.amounts import quantity
from kf_widgets.text.card_text.clauses import begin_clause, said
from kf_widgets.text.card_text.conditions import players
from kf_widgets.text.card_text.numbers import unit
from kf_widgets.text.card_text.phrase import Phrase, phrase
from kf_widgets.text.card_text.picks import kind_of, noun_phrase
from kf_widgets.text.card_text.players import PILES, pile, player
from kf_widgets.text.card_text.references import REFERENCES, introduce, just_spoken_of, refer
from kf_widgets.text.card_text.scope import LastVerb, Scope, Wordings, require

Wording = Callable[..., list[Phrase]]


def _draw(scope: Scope, count: int | Term, who: Term) -> list[Phrase]:
    return said(scope, "draw", begin_clause(scope, players(scope, who)), amount=quantity(scope, count, unit("card")))


def _discard_until(scope: Scope, wanted: Term, whose: Term) -> list[Phrase]:
    require(wanted.name not in REFERENCES and "you" in scope.you and whose.name == "you", wanted)
    subject, cards = begin_clause(scope), kind_of(scope, wanted, "a")
    head = just_spoken_of(scope).head
    scope.cards["it"], scope.last = introduce(scope, cards.marked("yours", "off_table"), head), None
    return [each.marked("open_ended") for each in said(scope, "discard_until", subject, cards=cards)]


def _look_at(scope: Scope, cards: Term) -> list[Phrase]:
    require("you" in scope.you, "another player looks")
    subject = begin_clause(scope)
    if cards.name in PILES:
        seen = phrase("place.contents", pile=pile(scope, cards.name, *cards.args))
        introduce(scope, seen.marked("pl", "off_table", "theirs" * (cards.args[0].name == "opponent")), "card")
    else:
        seen = noun_phrase(scope, cards)
    scope.cards["it"] = scope.cards["looked_at"] = just_spoken_of(scope)
    return said(scope, "look_at", subject, cards=seen)


def _search_for(scope: Scope, cards: Term, shown: bool) -> list[Phrase]:
    require("you" in scope.you, "another player searches")
    subject, wanted = begin_clause(scope), noun_phrase(scope, cards, use="in")
    found = scope.cards["it"] = just_spoken_of(scope)
    found.name = phrase("reference.found", *found.name.features, "yours", noun=phrase(f"head.{found.head}"))
    scope.last = None
    return said(scope, "search_for", subject, "unshown" * (not shown), cards=wanted)


def _puts_under(verb: str) -> Wording:
    def wording(scope: Scope, cards: Term, holder: Term = SELF) -> list[Phrase]:
        subject, held = begin_clause(scope), noun_phrase(scope, cards)
        outcome = LastVerb("put_under", scope.last.head if scope.last else "card")
        told = said(scope, verb, subject, cards=held, holder=refer(scope, holder))
        scope.outcome = outcome
        return told

    return wording


def _of_a_player(verb: str) -> Wording:
    return lambda scope, whose: said(scope, verb, begin_clause(scope, player(scope, whose)))


PILE_VERBS: Wordings[list[Phrase]] = {
    **{verb: _puts_under(verb) for verb in ("put_under", "put_face_up_under", "graft")},
    **{verb: _of_a_player(verb) for verb in ("shuffle_deck", "swap_deck_and_discard")},
    "refill": lambda scope, who: _of_a_player("refill")(scope, who),
    "draw": _draw,
    "discard_until": _discard_until,
    "look_at": _look_at,
    "search_for": _search_for,
}
