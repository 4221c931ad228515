"""Conditions about the tide and a player's lot, and about what the ability has just done, named or turned up."""

from __future__ import annotations

import operator
from functools import reduce

from kf_widgets.engine.term import Term
from kf_widgets.engine.vocabulary import ENEMY_CREATURES, FRIENDLY_CREATURES, THOSE, count
from kf_widgets.text.card_text.descriptions import describe
from kf_widgets.text.card_text.numbers import bounded, plain_number
from kf_widgets.text.card_text.phrase import Phrase, phrase
from kf_widgets.text.card_text.players import as_subject, mention
from kf_widgets.text.card_text.references import REFERENCES, refer
from kf_widgets.text.card_text.scope import Scope, Wordings, operands, require, word

_BOTH_BATTLELINES = {repr(count(FRIENDLY_CREATURES)), repr(count(ENEMY_CREATURES))}


def _tide(name: str, scope: Scope, negated: bool) -> Phrase:
    require("who" not in scope.you, name)
    scope.subject, scope.opening = None, False
    return phrase(f"condition.{name}", "negated" * negated, player=mention(scope, scope.you))


def _you_did(scope: Scope, negated: bool) -> Phrase:
    require(scope.outcome and scope.actor == scope.you and "you" in scope.you, "you did what?")
    return phrase("condition.you_did", "negated" * negated)


def _plain(name: str, scope: Scope, negated: bool) -> Phrase:
    require(scope.house_named or name != "that_house_is_active", name)
    scope.subject, scope.opening = None, False
    return phrase(f"condition.{name}", "negated" * negated)


def _among_those(scope: Scope, cards: Term, comparison: str, n: object) -> Phrase | None:
    """ "A creature is among the cards discarded in this way"."""
    parts = operands(cards, "and")
    rest = [part for part in parts if part is not THOSE]
    if len(rest) in (0, len(parts)) or any(part.name in ("friendly", "enemy") for part in rest):
        return None
    last = scope.last
    things = bounded(comparison, n, describe(scope, reduce(operator.and_, rest), "filter").noun)
    those = describe(scope, THOSE).noun
    scope.subject, scope.opening, scope.last = None, False, last
    only_one = comparison == "gt" and scope.outcome is not None and scope.outcome.to_one_card
    return phrase("condition.among", "only_one" * only_one, *things.features & {"negated"}, things=things, cards=those)


def _alike(scope: Scope, feature: str, cards: Term, n: object) -> Phrase:
    group = refer(scope, cards) if cards.name in REFERENCES else describe(scope, cards).quantified(scope, "bare", "pl")
    scope.subject = None
    return phrase("condition.alike", n=plain_number(n), cards=group, feature=phrase(f"feature.{feature}"))


def player_condition(scope: Scope, term: Term, negated: bool) -> Phrase | None:
    """None if the condition is of another kind."""
    name, args = term.name, term.args
    without_arguments: Wordings[Phrase] = {
        "high_tide": lambda scope: _tide(name, scope, negated),
        "low_tide": lambda scope: _tide(name, scope, negated),
        "overwhelmed": lambda scope: phrase(
            "condition.overwhelmed", "negated" * negated, subject=as_subject(scope, scope.you)
        ),
        "you_did": lambda scope: _you_did(scope, negated),
        "you_wish": lambda scope: _plain(name, scope, negated),
        "that_house_is_active": lambda scope: _plain(name, scope, negated),
    }
    if name in without_arguments:
        return word(without_arguments, scope, term)
    if name == "exists":
        return _among_those(scope, args[0], "eq" if negated else "gt", 0)
    if name == "ge" and not negated and args[0].name == "count":
        return _among_those(scope, args[0].args[0], name, args[1])
    if name == "ge" and not negated and args[0].name == "most_alike":
        return _alike(scope, args[0].args[0], args[0].args[1], args[1])
    if name == "eq" and not negated and set(map(repr, args)) == _BOTH_BATTLELINES:
        return _plain("even_battlelines", scope, negated)
    return None
