"""Timing windows: which abilities a happening triggers, and in what order they resolve."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from typing import Any, NamedTuple

from kf_widgets.engine.abilities import LABELS, Label, LeadInAbility, Occasion
from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import zones
from kf_widgets.engine.run import GameOver, Run, Unanswered
from kf_widgets.engine.sources import ActiveAbility, concerns, index, own_abilities, spend
from kf_widgets.engine.state import State, TriggerEvent
from kf_widgets.engine.terms import Context

# Abilities nested deeper than this can only be setting each other off for ever.
DEEPEST = 40
# How many look-aheads may go into proving that an order doesn't matter, before the player is simply asked.
MOST_TRIALS = 40

RULE_OF_LABEL: dict[Label | Occasion, str] = {
    "play": "play.ability",
    "reap": "reap.abilities",
    "fight": "fight.abilities",
    "before_fight": "timing.fight",
    "destroyed": "destroy.ability",
    "action": "use.action-ability",
    "omni": "use.omni",
    "assault": "keyword.assault",
    "hazardous": "keyword.hazardous",
    "destroys_foe": "fight.destroyed-fighting",
    "instead_of_destruction": "effect.replacement",
    "turn_starts": "timing.turn",
    "turn_ends": "timing.end-of-turn",
}


class Trigger(NamedTuple):
    """An ability that is waiting to resolve, and what set it off."""

    source: ActiveAbility
    event: TriggerEvent

    @property
    def identity(self) -> Hashable:
        """The same even if the card changes sides while it waits."""
        return self.source.ability, self.source.card, self.source.origin, self.event


def _context(state: State, trigger: Trigger) -> Context:
    context = Context(state, trigger.source)
    event = trigger.event
    context.player = event.player
    context.done = event.amount
    if event.card:
        context.it = (event.card,)
    if event.other:
        context.other = (event.other,)
    return context


def is_live(state: State, trigger: Trigger) -> bool:
    """An ability that has not begun is lost when its card leaves play (ability.finishes)."""
    source = trigger.source
    if source.lasting and not isinstance(source.ability, LeadInAbility):
        return True
    return source.card in state.in_play or state.place[source.card][1] == "playing"


def triggered(state: State, events: Sequence[TriggerEvent]) -> list[Trigger]:
    found: list[Trigger] = []
    constants = index(state)
    for event in events:
        moment: Any = event.moment
        if moment in LABELS:
            assert event.card
            for source in own_abilities(state, event.card, moment):
                found.append(Trigger(source, event))
        elif moment in constants:
            for source in constants[moment]:
                trigger = Trigger(source, event)
                if concerns(_context(state, trigger), event.card, event.player):
                    found.append(trigger)
    return found


def window(run: Run, *events: TriggerEvent, also: Sequence[Trigger] = ()) -> None:
    """Resolve all that these happenings trigger, including abilities gained meanwhile (timing.open-window)."""
    waiting = triggered(run.state, events)
    if waiting or also:
        resolve_all(run, [*also, *waiting], lambda: [*also, *triggered(run.state, events)])


def resolve_all(run: Run, waiting: list[Trigger], collect: Callable[[], list[Trigger]]) -> None:
    """Resolve the waiting abilities one by one, asking for their order only where it can matter."""
    state = run.state
    resolved: list[Hashable] = []
    any_order: list[Trigger] = []
    while waiting := [trigger for trigger in waiting if is_live(state, trigger)]:
        trigger = waiting[0]
        if len(waiting) > 1 and waiting != any_order:
            if run.trial or run.remembered(partial(_order_matters, state, waiting)):
                trigger = run.ask("order", "timing.simultaneous", waiting)
            else:
                any_order = waiting
        any_order = any_order[1:]
        resolved.append(trigger.identity)
        resolve(run, trigger)
        waiting = _without(collect(), resolved.copy())


def _without(triggers: list[Trigger], resolved: list[Hashable]) -> list[Trigger]:
    left = []
    for trigger in triggers:
        if trigger.identity in resolved:
            resolved.remove(trigger.identity)
        else:
            left.append(trigger)
    return left


def resolve(run: Run, trigger: Trigger) -> None:
    state, source, moment = run.state, trigger.source, trigger.event.moment
    if run.depth >= DEEPEST:
        _break_loop(run, source.card)
        return
    if moment not in LABELS and source.ability.once:
        spend(state, source)
    rule = RULE_OF_LABEL.get(moment, "effect.lasting" if source.lasting else "timing.each-time")
    run.tell("ability", rule, source.controller, (source.card,), other=source.origin, detail=moment)
    context = _context(state, trigger)
    context.run = run
    outer = run.cause
    run.cause = source.card
    run.depth += 1
    source.value.resolve(context)
    run.depth -= 1
    run.cause = outer


def _break_loop(run: Run, card: Card) -> None:
    run.tell("loop_broken", "limit.infinite-loop", run.state.active, (card,))
    if card in run.state.in_play:
        zones.send(run, (card,), "discard", "put_in_discard", "limit.infinite-loop")


class _TooCostly(Exception):
    pass


def _order_matters(state: State, waiting: list[Trigger]) -> bool:
    """Try the orders out: do any two ways of resolving the same abilities offer different results?"""
    trials = iter(range(MOST_TRIALS))

    def endings(start: State, trigger: Trigger, answers: tuple[int, ...] = ()) -> Iterator[State]:
        if not is_live(start, trigger):
            yield start
            return
        if next(trials, None) is None:
            raise _TooCostly
        trial = Run(start.copy(), answers)
        trial.trial = True
        try:
            resolve(trial, trigger)
        except Unanswered as stop:
            for answer in range(stop.question.distinct):
                yield from endings(start, trigger, (*answers, answer))
        else:
            yield trial.state

    reached: dict[frozenset[int], dict[Hashable, State]] = {frozenset(): {None: state}}
    try:
        for _ in waiting:
            further: dict[frozenset[int], dict[Hashable, State]] = {}
            for done, starts in reached.items():
                for at, trigger in enumerate(waiting):
                    if at not in done:
                        ends = {end.fingerprint(): end for start in starts.values() for end in endings(start, trigger)}
                        if further.setdefault(done | {at}, ends).keys() != ends.keys():
                            return True
            reached = further
    except (_TooCostly, GameOver):
        return True
    return False
