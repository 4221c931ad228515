"""The constant abilities and conditions that are about damage, destruction, power and readying."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import SetTo
from kf_widgets.text.card_text.amounts import recorded
from kf_widgets.text.card_text.descriptions import describe, measure
from kf_widgets.text.card_text.numbers import COMPARISONS, bounded, opposite
from kf_widgets.text.card_text.phrase import NoPhrase, Phrase, phrase
from kf_widgets.text.card_text.picks import kind_of
from kf_widgets.text.card_text.players import whose
from kf_widgets.text.card_text.scope import Scope, Wordings, is_word, require
from kf_widgets.text.language import say

Wording = Callable[..., Phrase]


def _set_to(aspect: str) -> Wording:
    def wording(scope: Scope, cards: Term, value: object) -> Phrase:
        if not isinstance(value, SetTo):
            raise NoPhrase(f"{aspect} changed by {value}")
        subject = kind_of(scope, cards, "all", subject=True)
        (fixed,) = value.args
        if isinstance(fixed, int):
            return phrase(f"constant.{aspect}_is", subject=subject, n=fixed)
        return phrase(f"constant.{aspect}_equals", subject=subject, value=measure(scope, fixed))

    return wording


def _immune_to(scope: Scope, cards: Term, value: Term) -> Phrase:
    subject = kind_of(scope, cards, "bare", subject=True)
    return phrase("constant.immune_to", subject=subject, cards=kind_of(scope, value, "bare"))


def _loses_abilities(scope: Scope, cards: Term, value: tuple[str]) -> Phrase:
    subject = kind_of(scope, cards, "all", subject=True)
    return phrase("constant.loses_abilities", subject=subject, label=say(f"words.label.{value[0]}"))


FIGHT_CONSTANTS: Wordings[Phrase] = {
    **{aspect: _set_to(aspect) for aspect in ("power", "armor")},
    "immune_to": _immune_to,
    "loses_abilities": _loses_abilities,
}


def destruction_condition(scope: Scope, term: Term, negated: bool) -> Phrase | None:
    """How many cards the ability has just destroyed, or how many of yours or anyone's this turn has."""
    if term.name == "exists":
        return _destroyed_this_way(scope, term.args[0], "eq" if negated else "gt", 0)
    if term.name not in COMPARISONS or not is_word(term.args[0], "count", "times"):
        return None
    amount, n = term.args
    if amount.name == "count" and is_word(amount.args[0], "destroyed_this_way"):
        return _destroyed_this_way(scope, amount.args[0], opposite(term.name) if negated else term.name, n)
    if amount.name != "times" or amount.args[0] != "destroyed" or not is_word(amount.args[1], "you", "each_player"):
        return None
    _, by, type, house, last_turn = amount.args
    require(not house and not last_turn and "you" in scope.you, amount)
    scope.subject, scope.opening = None, False
    comparison = opposite(term.name) if negated else term.name
    if by.name == "each_player":
        things = bounded(comparison, n, recorded(type, None))
    else:
        require((comparison, n) in (("ge", 1), ("gt", 0)), term)
        things = phrase("determiner.a", "sg", noun=whose(scope, recorded(type, None), scope.you))
    return phrase("happened.destroyed", *things.features & {"negated"}, subject=things, things=things)


def _destroyed_this_way(scope: Scope, cards: Term, comparison: str, n: object) -> Phrase | None:
    if cards.name != "destroyed_this_way":
        return None
    require(scope.may_destroy, cards)
    things, scope.subject = bounded(comparison, n, phrase(f"head.{describe(scope, cards).head}")), None
    return phrase("outcome.destroy", *things.features & {"negated"}, things=things)
