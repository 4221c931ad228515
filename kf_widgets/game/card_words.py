"""The words of the vocabulary in which a card is declared."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.abilities import ConstantAbility, LeadInAbility
from kf_widgets.engine.cards import Printed
from kf_widgets.engine.term import Term

# These are given the name of a counter, a status or a zone.
_NAMING = ("enters_with", "divert_to", "put_counter", "remove_counters", "move_counters", "with_counter")


def words_in(card: Printed | str) -> frozenset[str]:
    return _words_in(as_printed(card))


def as_printed(card: Printed | str) -> Printed:
    """An id means the card as it is now declared, so nothing is remembered by id."""
    return LIBRARY[card] if isinstance(card, str) else card.original


@cache
def _words_in(printed: Printed) -> frozenset[str]:
    terms = (term for ability in printed.abilities for term in ability.walk())
    return frozenset(word for term in terms for word in _words_of(term))


def _words_of(term: Term) -> Iterable[str]:
    """Its name, the lead-ins of an ability, and the options that are set, such as `splash`."""
    labels = term.labels if isinstance(term, LeadInAbility) else ()
    hooks = term.hooks if isinstance(term, ConstantAbility) else ()
    given = (*term.args, *term.options.get("enters_with", ())) if term.name in _NAMING else ()
    named = (part for part in given if isinstance(part, str))
    options = (name for name, value in term.options.items() if isinstance(value, Term) or value)
    return (term.name, *labels, *hooks, *named, *options)
