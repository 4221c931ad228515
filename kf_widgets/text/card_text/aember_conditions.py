"""The conditions about pools and keys that have a wording of their own: "your opponent has an even amount of Æmber"."""

from __future__ import annotations

from kf_widgets.engine.term import Term
from kf_widgets.text.card_text.amounts import KEYS, POOLS, holder
from kf_widgets.text.card_text.key_phrases import key_condition
from kf_widgets.text.card_text.numbers import bounded, unit
from kf_widgets.text.card_text.phrase import Phrase, phrase
from kf_widgets.text.card_text.players import as_subject, mention, player
from kf_widgets.text.card_text.scope import Scope, is_word, require


def _are(terms: tuple[object, ...], names: tuple[str, ...]) -> bool:
    return {each.name if isinstance(each, Term) else None for each in terms} == set(names)


def _happened(scope: Scope, kind: str, by: Term, type: str | None, house: str | None, last_turn: bool) -> Phrase:
    who = player(scope, by)
    require(("you" in who or "opponent" in who) and not type and not house, kind)
    require(not last_turn or (scope.own_turn and "opponent" in who and kind == "stole"), kind)
    features = "own_turn" * scope.own_turn, "last_turn" * last_turn
    return phrase(f"happened.{kind}", *features, subject=as_subject(scope, who))


def aember_condition(scope: Scope, term: Term, negated: bool) -> Phrase | None:
    """None if the condition is of another kind."""
    if term.name in ("has_key", "color_in_common"):
        return key_condition(scope, term, negated)
    if negated or term.name not in ("eq", "ge", "lt"):
        return None
    name, (amount, n) = term.name, term.args
    is_fixed = isinstance(n, int)
    if name == "eq" and is_fixed and amount.name == "mod" and is_word(amount.args[0], *POOLS):
        require(isinstance(amount.args[1], int) and amount.args[1] == 2 and n in (0, 1), term)
        subject = as_subject(scope, holder(scope, amount.args[0]))
        return phrase("condition.odd_pool" if n else "condition.even_pool", subject=subject)
    if name == "ge" and is_fixed and amount.name == "add" and _are(amount.args, POOLS):
        scope.subject, scope.opening = None, False
        return phrase("condition.both_pools", things=bounded(name, n, unit("aember")))
    if name == "ge" and is_fixed and amount.name == "times" and amount.args[0] in ("stole", "exalted_friendly"):
        require(n == 1, term)
        return _happened(scope, *amount.args)
    if name == "ge" and amount.name == "their_aember" and is_word(n, "their_key_cost"):
        return phrase("condition.pool_covers_key", subject=as_subject(scope, holder(scope, amount)))
    if name == "lt" and _are(term.args, POOLS):
        subject = as_subject(scope, holder(scope, amount))
        return phrase("condition.less_aember", subject=subject, other=mention(scope, holder(scope, n)))
    if name == "eq" and _are(term.args, KEYS):
        scope.subject, scope.opening = None, False
        return phrase("condition.same_keys")
    return None
