"""The verbs that put counters and statuses on cards, and take them off."""

from __future__ import annotations

from kf_widgets.engine.term import Term
from kf_widgets.text.card_text.amounts import quantity
from kf_widgets.text.card_text.clauses import begin_clause, said
from kf_widgets.text.card_text.numbers import counted, counter
from kf_widgets.text.card_text.phrase import Phrase, grammar, phrase
from kf_widgets.text.card_text.picks import noun_phrase
from kf_widgets.text.card_text.scope import Scope, Wordings


def _add_counters(scope: Scope, count: int | Term, noun: Phrase, to: Term) -> list[Phrase]:
    subject, cards = begin_clause(scope), noun_phrase(scope, to, "each")
    if isinstance(count, int) and count < 0:
        return said(scope, "remove_counters", subject, cards=cards, amount=counted(-count, noun))
    return said(scope, "add_counters", subject, cards=cards, amount=quantity(scope, count, noun))


def _put_counter(scope: Scope, token: str, on: Term) -> list[Phrase]:
    """A status may have a verb of its own: "ward it"."""
    if f"verb.make_{token}" in grammar().entries:
        return said(scope, f"make_{token}", begin_clause(scope), cards=noun_phrase(scope, on))
    return _add_counters(scope, 1, counter(token), on)


def _remove_counters(scope: Scope, token: str, off: Term) -> list[Phrase]:
    subject, cards = begin_clause(scope), noun_phrase(scope, off)
    return said(
        scope, "remove_counters", subject, cards=cards, amount=phrase("determiner.all", "pl", noun=counter(token))
    )


TOKEN_VERBS: Wordings[list[Phrase]] = {
    "add_power_counters": lambda scope, count, to: _add_counters(scope, count, counter("power_counters"), to),
    "put_counter": _put_counter,
    "remove_counters": _remove_counters,
}
