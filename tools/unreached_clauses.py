"""List the clauses of cards that a run never reaches, and so never checks. Give it a script, or pytest, to run:

python tools/unreached_clauses.py ../shared/reference/replay.py --disputes tests/disputes.toml
python tools/unreached_clauses.py pytest tests/cards tests/rules

A verb counts once it has changed the game or shown a card, a condition once it has come out both ways, and a constant
ability once it has applied to something.
"""

from __future__ import annotations

import runpy
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import get_args

from kf_widgets.cards.library import LIBRARY, home_of
from kf_widgets.engine import numbers, sources
from kf_widgets.engine.abilities import ConstantAbility, Occasion
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Condition, Context, Effect

OCCASIONS = get_args(Occasion)

reached: set[tuple[str, Term, bool]] = set()


def note(context: Context, term: Term, outcome: bool = True) -> None:
    home = home_of(context.source.ability)
    reached.add((home.id if home else context.card.id, term, outcome))


def all_that_a_verb_can_change(context: Context) -> object:
    state = context.state
    seen = state.revealed, state.looked_at, context.looked_at
    of_the_event = context.stops_event, context.new_card, context.new_shares, context.new_zone
    return state.fingerprint(), seen, of_the_event, context.remembered, context.number


def watch_effect(effect: Effect, resolve: Callable[[Context], None]) -> None:
    def watched(context: Context) -> None:
        before = all_that_a_verb_can_change(context)
        try:
            resolve(context)
        finally:
            if before != all_that_a_verb_can_change(context):
                note(context, effect)

    effect.resolve = watched


def watch_condition(condition: Condition, holds: Callable[[Context], bool]) -> None:
    def watched(context: Context) -> bool:
        note(context, condition, outcome := bool(holds(context)))
        return outcome

    condition.holds = watched


def watch_constants() -> None:
    concerns = sources.concerns

    def watched(context: Context, *about: object) -> bool:
        if applies := concerns(context, *about):
            note(context, context.source.ability)
        return applies

    sources.concerns = numbers.concerns = watched


def clauses() -> Iterator[tuple[str, Term]]:
    for card in LIBRARY.values():
        for term in (term for ability in card.abilities for term in ability.walk()):
            is_verb = isinstance(term, Effect) and not any(isinstance(part, Effect) for part in term.args)
            is_constant = (
                isinstance(term, ConstantAbility) and "standing" not in term.hooks and term.name not in OCCASIONS
            )
            if is_verb or is_constant or isinstance(term, Condition):
                yield card.id, term


def main() -> None:
    for term in {term for _, term in clauses()}:
        if isinstance(term, Effect):
            watch_effect(term, term.resolve)
        elif isinstance(term, Condition):
            watch_condition(term, term.holds)
        elif isinstance(term, ConstantAbility):
            term.goes_by_place = False  # or what it gives would be added up without asking `concerns`
    watch_constants()
    del sys.argv[0]
    with suppress(SystemExit):
        (runpy.run_path if sys.argv[0].endswith(".py") else runpy.run_module)(sys.argv[0], run_name="__main__")
    for card_id, term in clauses():
        for outcome in (True, False) if isinstance(term, Condition) else (True,):
            if (card_id, term, outcome) not in reached:
                print(f"{LIBRARY[card_id].house}/{card_id}: {term}{'' if outcome else ' is never false'}")


if __name__ == "__main__":
    main()
