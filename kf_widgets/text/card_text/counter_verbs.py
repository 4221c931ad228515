"""The verbs that put counters and statuses on cards, take them off and move them."""

from __future__ import annotations

from kf_widgets.engine.term import Term
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.text.card_text.amounts import quantity
from kf_widgets.text.card_text.clauses import begin_clause, said
from kf_widgets.text.card_text.numbers import counted, counter, unit
from kf_widgets.text.card_text.phrase import Phrase, grammar, phrase
from kf_widgets.text.card_text.picks import noun_phrase
from kf_widgets.text.card_text.scope import LastVerb, Scope, Wordings, require


def _add_counters(scope: Scope, count: int | Term, noun: Phrase, to: Term) -> list[Phrase]:
    subject, cards = begin_clause(scope), noun_phrase(scope, to, "each")
    if isinstance(count, int) and count < 0:
        return said(scope, "remove_counters", subject, cards=cards, amount=counted(-count, noun))
    return said(scope, "add_counters", subject, cards=cards, amount=quantity(scope, count, noun))


def _put_counter(scope: Scope, token: str, on: Term, count: int | Term) -> list[Phrase]:
    """A status may have a verb of its own: "ward it"."""
    if f"verb.make_{token}" not in grammar().entries:
        return _add_counters(scope, count, counter(token), on)
    require(isinstance(count, int) and count == 1, count)
    return _sets_status(scope, f"make_{token}", on)


def _sets_status(scope: Scope, verb: str, cards: Term) -> list[Phrase]:
    told = said(scope, verb, begin_clause(scope), cards=noun_phrase(scope, cards))
    scope.outcome = LastVerb(verb, "creature")
    return told


def _some(scope: Scope, token: str, count: int | Term | None, up_to: bool) -> Phrase:
    """ "All", "2", "up to 2" or "any number of" these counters."""
    noun = unit("damage") if token == "damage" else counter(token)
    if count is None and TOKENS[token].is_status and not up_to:
        return phrase("counters.its_one", "sg", noun=noun)
    if count is None:
        return phrase("determiner.any_number" if up_to else "determiner.all", "pl", noun=noun)
    return counted(count, noun, "determiner.up_to") if up_to else quantity(scope, count, noun)


def _remove_counters(scope: Scope, token: str, off: Term, count: int | None, up_to: bool) -> list[Phrase]:
    subject, cards = begin_clause(scope), noun_phrase(scope, off, "together" if count is None else "each")
    told = said(scope, "remove_counters", subject, cards=cards, amount=_some(scope, token, count, up_to))
    scope.outcome = LastVerb("remove_counters", unit="damage" if token == "damage" else "any_counter")
    return told


def _move_counters(
    scope: Scope, token: str, off: Term, to: Term, count: int | Term | None, up_to: bool
) -> list[Phrase]:
    subject, amount = begin_clause(scope), _some(scope, token, count, up_to)
    source = noun_phrase(scope, off, "together" if count is None else "each")
    target = noun_phrase(scope, to)
    require("sg" in target, to)
    return said(scope, "move_counters", subject, amount=amount, cards=source, other=target)


def _double_power_counters(scope: Scope, cards: Term) -> list[Phrase]:
    subject, holders = begin_clause(scope), noun_phrase(scope, cards, "each")
    return said(scope, "double_counters", subject, cards=holders, counter=counter("power_counters"))


COUNTER_VERBS: Wordings[list[Phrase]] = {
    "add_power_counters": lambda scope, count, to: _add_counters(scope, count, counter("power_counters"), to),
    "double_power_counters": _double_power_counters,
    "put_counter": _put_counter,
    "remove_counters": _remove_counters,
    "move_counters": _move_counters,
    "unstun": lambda scope, cards: _sets_status(scope, "unstun", cards),
}
