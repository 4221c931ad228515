"""Which orders of many simultaneous abilities are worth following: one for each different result.

Twelve abilities have half a billion orders, but most have nothing to do with each other. So they are tried out on
copies, in groups. Two groups become one if they change the same thing, or if one can alter what the other's abilities
do. Only the orders within a group are then compared.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from functools import reduce
from itertools import chain, product
from typing import NamedTuple

from kf_widgets.engine import timing
from kf_widgets.engine.memory import Trigger
from kf_widgets.engine.run import GameOver, QuietRun, Unanswered
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.state import State
from kf_widgets.engine.triggers import is_live

# Up to this many abilities, every order is followed.
FEW = 4
MOST_TRIALS = 20_000

Group = tuple[int, ...]
Change = dict[Hashable, object]


class _Unforeseeable(Exception):
    """An ability asks something or sets off another, so only the search itself can tell where it leads."""


class _Tried(NamedTuple):
    """All that a group can do: the states on its way, what it may change, and an order for each state at its end."""

    states: set[State]
    touched: set[Hashable]
    orders: list[Group]


def _things(state: State) -> Iterator[tuple[Hashable, object]]:
    for seat, side in enumerate(state.sides):
        yield from (((seat, name), getattr(side, name)) for name in ("aember", "keys", "chains", "deck"))
        if state.ordered_discards:
            yield (seat, "discard"), side.discard
    yield from ((name, getattr(state, name)) for name in ("chance", "lasting", "this_turn", "tide", "extra_turns"))
    yield from state.place.items()
    for name, holders in state.tokens.items():
        yield from (((name, card), count) for card, count in holders.items())


def _change(before: State, after: State) -> Change:
    old, new = dict(_things(before)), dict(_things(after))
    change = {thing: new.get(thing) for thing in old.keys() | new.keys() if old.get(thing) != new.get(thing)}
    for seat, (was, now) in enumerate(zip(before.sides, after.sides, strict=True)):
        if now.battleline != tuple(card for card in was.battleline if card in now.battleline):
            change[seat, "battleline"] = now.battleline
    return change


class _Rehearsal:
    """Abilities go by their places in `waiting`. Equal states are one object here, so each is tried from once."""

    def __init__(self, start: State, waiting: Sequence[Trigger], trials: Iterator[int]) -> None:
        self._start, self._waiting, self._trials = start, waiting, trials
        self._states = {start.fingerprint(): start}
        self._after: dict[tuple[State, int], State] = {}
        self._changes: dict[tuple[State, int], Change] = {}

    def after(self, state: State, ability: int) -> State:
        if (state, ability) not in self._after:
            reached = self._resolved(state, self._waiting[ability])
            self._after[state, ability] = self._states.setdefault(reached.fingerprint(), reached)
        return self._after[state, ability]

    def _resolved(self, state: State, trigger: Trigger) -> State:
        if not is_live(state, trigger):
            return state
        if next(self._trials, None) is None:
            raise _Unforeseeable
        run = QuietRun(state.copy())
        run.trial = True
        try:
            timing.resolve(run, trigger)
        except (Unanswered, GameOver):
            raise _Unforeseeable from None
        end = run.state
        if (end.destroyed_abilities, end.tagged, end.later_stays) != (state.destroyed_abilities, state.tagged, ()):
            raise _Unforeseeable
        if end.in_play.keys() - state.in_play.keys() or end.unopened != state.unopened:
            raise _Unforeseeable
        return end

    def _change(self, state: State, ability: int) -> Change:
        if (state, ability) not in self._changes:
            self._changes[state, ability] = _change(state, self.after(state, ability))
        return self._changes[state, ability]

    def _kind(self, state: State, ability: int) -> Hashable:
        """One player's copies of an ability, if they come to the same thing, are as good as each other."""
        trigger = self._waiting[ability]
        source = trigger.source
        # A second ability on its card may cancel it by taking the card away, so such a copy stands for no other.
        shares_its_card = sum(each.source.card is source.card for each in self._waiting) > 1
        return source.ability, source.controller, is_live(state, trigger), shares_its_card and source.card

    def _try(self, group: Group) -> _Tried:
        tried = _Tried({self._start}, set(), [])
        reached: dict[tuple[frozenset[int], State], Group] = {(frozenset(group), self._start): ()}
        for _ in group:
            further: dict[tuple[frozenset[int], State], Group] = {}
            for (left, state), order in reached.items():
                steps = {(self._kind(state, each), self.after(state, each)): each for each in sorted(left)}
                for (_, end), each in steps.items():
                    further.setdefault((left - {each}, end), (*order, each))
                    tried.states.add(end)
                    tried.touched.update(self._change(state, each))
            reached = further
        return tried._replace(orders=list(reached.values()))

    def _course(self, state: State, order: Group) -> list[Change | None]:
        """What each ability changes in turn, or None if it is lost."""
        course = []
        for ability in order:
            course.append(self._change(state, ability) if is_live(state, self._waiting[ability]) else None)
            state = self.after(state, ability)
        return course

    def _affects(self, one: _Tried, other: _Tried) -> bool:
        """Does any ability of the other go differently at any point of the one, or any order of it afterwards?"""
        ends = [reduce(self.after, order, self._start) for order in one.orders]
        trials = chain(product(one.states, [(each,) for each in other.orders[0]]), product(ends, other.orders))
        return any(self._course(state, order) != self._course(self._start, order) for state, order in trials)

    def groups(self) -> list[_Tried]:
        apart: dict[Group, _Tried] = {}
        for ability in range(len(self._waiting)):
            group: Group = (ability,)
            while True:
                tried = self._try(group)
                met = [other for other, theirs in apart.items() if tried.touched & theirs.touched] or [
                    other
                    for other, theirs in apart.items()
                    if self._affects(tried, theirs) or self._affects(theirs, tried)
                ]
                if not met:
                    break
                for other in met:
                    group = (*other, *group)
                    del apart[other]
            apart[group] = tried
        return list(apart.values())


class Orders:
    """For one search. It plans a whole timing window at the first question, and answers the later ones from that."""

    def __init__(self) -> None:
        self._next: dict[Hashable, set[Hashable]] = {}
        self._trials = iter(range(MOST_TRIALS))

    def worth_trying(self, asked: Situation) -> Sequence[int]:
        """The numbers of the answers to the open question that a search must follow."""
        question = asked.question
        assert question
        if question.purpose != "order":
            return range(question.distinct)
        waiting = question.answers
        key = _key(asked.state, waiting)
        if key not in self._next and len({each.identity for each in waiting}) == len(waiting) > FEW:
            with suppress(_Unforeseeable):
                self._plan(asked.state, waiting)
        planned = self._next.get(key)
        return [number for number, each in enumerate(waiting) if planned is None or each.identity in planned]

    def _plan(self, start: State, waiting: Sequence[Trigger]) -> None:
        rehearsal = _Rehearsal(start, waiting, self._trials)
        plan: dict[Hashable, set[Hashable]] = {}
        states, left = [start], frozenset(range(len(waiting)))
        for group in rehearsal.groups():
            ends = []
            for begun in states:
                for order in group.orders:
                    state = begun
                    for made, ability in enumerate(order):
                        live = [waiting[x] for x in left.difference(order[:made]) if is_live(state, waiting[x])]
                        if waiting[ability] in live:
                            plan.setdefault(_key(state, live), set()).add(waiting[ability].identity)
                        state = rehearsal.after(state, ability)
                    ends.append(state)
            states, left = ends, left.difference(group.orders[0])
        self._next = plan | self._next


def _key(state: State, waiting: Sequence[Trigger]) -> Hashable:
    return state.fingerprint(), len(waiting), frozenset(each.identity for each in waiting)
