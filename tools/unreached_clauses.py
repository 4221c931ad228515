"""List the clauses of cards that a run never reaches, and so never checks.

python tools/unreached_clauses.py                     # neither the tests of cards and rules nor any recording
python tools/unreached_clauses.py pytest tests/cards  # these tests
python tools/unreached_clauses.py ../shared/reference/replay.py --disputes tests/disputes.toml  # these recordings

A verb counts once it has changed the game or shown a card, a condition once it has come out both ways, an amount once
it has been above 0, each side of an "or" once it has matched a card, and each part of a constant ability once it has
applied to something. A way through a recorded move counts only if the recording has its outcome.
"""

from __future__ import annotations

import importlib.util
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from typing import Any, get_args

import pytest

from kf_widgets.cards import library
from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine import numbers, sources
from kf_widgets.engine.abilities import LABELS, Ability, ConstantAbility, Occasion
from kf_widgets.engine.cards import Printed
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Amount, Cards, Condition, Context, Effect

REPLAY = "../shared/reference/replay.py"
# Not the tests that go through every card, or play at random: they reach clauses without knowing what is right.
TESTS = (
    *("tests/cards", "tests/rules", "tests/rulings/test_rulings.py", "tests/rulings/test_borrowed_abilities.py"),
    *("--ignore=tests/cards/test_grammar.py", "--ignore=tests/cards/test_texts.py"),
)
EVERY_RUN = (
    ("pytest", "-q", *TESTS),
    (REPLAY, "--disputes", "tests/disputes.toml"),
    (REPLAY, "--disputes", "tests/later_disputes.toml", "--cases", "../shared/reference/later", "--most-disputed=0.05"),
)
# These only lead to other clauses, which are counted themselves.
LEADING_HOOKS = {"standing", *LABELS, *get_args(Occasion)}
# Verbs that do nothing but write a line of the log.
ONLY_TELL = {"never_arrive"}

# A card's id, a term of its declaration, and what the term must have been seen to do.
Clause = tuple[str, Term, str]

reached: dict[Clause, None] = {}  # in the order of reaching, so that the latest can be taken back


def demands(term: Term) -> Iterator[tuple[Term, str]]:
    if isinstance(term, Effect) and not any(isinstance(part, Effect) for part in term.args):
        if term.name not in ONLY_TELL:
            yield term, "acts"
    elif isinstance(term, Condition) and term.name == "never":
        yield term, "is false"
    elif isinstance(term, Condition) and term.name not in ("and", "or", "not"):
        yield from ((term, "is true"), (term, "is false"))
    elif isinstance(term, Amount) and not any(isinstance(part, Amount) for part in term.args):
        yield term, "is above 0"
    elif isinstance(term, Cards) and term.name == "or":
        yield from ((side, "matches") for side in term.args)
    elif isinstance(term, ConstantAbility):
        yield from ((term, f"applies to {hook}") for hook in term.hooks if hook not in LEADING_HOOKS)


def clauses() -> dict[Clause, None]:
    terms = ((card.id, term) for card in LIBRARY.values() for ability in card.abilities for term in ability.walk())
    return dict.fromkeys((card_id, *demand) for card_id, term in terms for demand in demands(term))


@cache
def declared_by(ability: Ability, origin: Printed) -> str:
    """Several cards may share one ability, and a card may have borrowed another's."""
    return (origin if ability in library.clauses(origin) else library.home_of(ability) or origin).id


def clause(context: Context, term: Term, demand: str) -> Clause:
    return declared_by(context.source.ability, context.source.origin.printed), term, demand


def all_that_a_verb_can_change(context: Context) -> object:
    state = context.state
    seen = state.revealed, state.looked_at, context.looked_at
    of_the_event = context.stops_event, context.new_card, context.new_shares, context.new_zone
    return state.fingerprint(), seen, of_the_event, context.remembered, context.number


def watch_verb(effect: Effect) -> None:
    resolve = effect.resolve

    def watched(context: Context) -> None:
        if (acts := clause(context, effect, "acts")) in reached:
            return resolve(context)
        before = all_that_a_verb_can_change(context)
        try:
            return resolve(context)
        finally:
            if before != all_that_a_verb_can_change(context):
                reached[acts] = None

    effect.resolve = watched


def watch_answers(term: Term, method: str, if_so: str, if_not: str = "") -> None:
    ask = getattr(term, method)

    def watched(context: Context, *about: object) -> object:
        answer = ask(context, *about)
        reached[clause(context, term, if_so if answer else if_not)] = None
        return answer

    setattr(term, method, watched)


def watch_constants() -> None:
    concerns = sources.concerns

    def watched(context: Context, *about: Any) -> bool:
        if applies := concerns(context, *about):
            source, index = context.source, context.state.index or {}
            for hook in source.ability.hooks:
                if len(source.ability.hooks) == 1 or any(each is source for each in index.get(hook, ())):
                    reached[clause(context, source.ability, f"applies to {hook}")] = None
        return applies

    sources.concerns = numbers.concerns = watched


def watch(term: Term) -> None:
    if isinstance(term, Effect):
        watch_verb(term)
    elif isinstance(term, Condition):
        watch_answers(term, "holds", "is true", "is false")
    elif isinstance(term, Amount):
        watch_answers(term, "value", "is above 0")
    elif isinstance(term, Cards):
        watch_answers(term, "test", "matches")
        watch_answers(term, "find", "matches")
    elif isinstance(term, ConstantAbility):
        term.goes_by_place = False  # or what it gives would be added up without asking `concerns`


def take_back(known: int) -> list[Clause]:
    return [reached.popitem()[0] for _ in range(len(reached) - known)]


def count_only_what_is_borne_out(replay: Any) -> None:
    """The replay tries every way through a move, even where the recording has only one, or disagrees."""
    follow, outcomes = replay.follow, replay.outcomes
    ways: list[tuple[object, list[Clause]]] = []

    def watched_outcomes(*move: object) -> Iterator[object]:
        known = len(reached)
        for ending in outcomes(*move):
            yield ending
            ways.append((ending, take_back(known)))

    def watched_follow(game: object, before: object, step: Any) -> object:
        known = len(reached)
        ways.clear()
        try:
            recorded = follow(game, before, step)
        except replay.Differs:
            take_back(known)
            raise
        for ending, on_the_way in ways:
            if on_the_way and (step["check"] != "one" or ending in recorded):
                reached.update(dict.fromkeys(on_the_way))
        return recorded

    replay.follow, replay.outcomes = watched_follow, watched_outcomes


def run(program: str, *arguments: str) -> None:
    if program == "pytest":
        pytest.main(list(arguments))
        return
    spec: Any = importlib.util.spec_from_file_location("replay", program)
    replay: Any = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(replay)
    count_only_what_is_borne_out(replay)
    sys.argv = [program, *arguments]
    with suppress(SystemExit):
        replay.main()


def main() -> None:
    wanted = clauses()
    for term in {term for _, term, _ in wanted}:
        watch(term)
    watch_constants()
    for command in [sys.argv[1:]] if sys.argv[1:] else EVERY_RUN:
        run(*command)
    missed = [each for each in wanted if each not in reached]
    for card_id, term, demand in missed:
        print(f"{LIBRARY[card_id].house}/{card_id}: {term} never {demand}")
    print(f"{len(missed)} of {len(wanted)} clauses are not reached")


if __name__ == "__main__":
    main()
