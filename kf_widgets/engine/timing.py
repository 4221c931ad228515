"""Timing windows: resolving the abilities that were triggered, in an order that is asked only where it can matter."""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Sequence
from functools import partial
from itertools import combinations

from kf_widgets.engine import replacements
from kf_widgets.engine.abilities import LABELS, Label, Occasion
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import TimingWindow, Trigger, TriggerEvent
from kf_widgets.engine.rules import zones
from kf_widgets.engine.run import GameOver, QuietRun, Run, Unanswered
from kf_widgets.engine.sources import applying, index, spend
from kf_widgets.engine.state import State
from kf_widgets.engine.triggers import as_it_happened, context_of, in_window, is_live, triggered, works_in_discard

# Abilities nested deeper than this can only be setting each other off for ever.
DEEPEST = 40
# How many look-aheads may go into proving that an order doesn't matter, before the player is simply asked.
MOST_TRIALS = 40
MOST_COMPARED = 12
# Copies of an ability that waits for the start of a turn would ask again every turn, so they get more.
MOST_TRIALS_OF_COPIES = 250
# Words that never read the card, the player or the amount of the event.
_BLIND_TO_THE_EVENT = frozenset((
    "then", "you", "opponent", "self", "gain", "lose", "steal", "capture", "draw", "add_power_counters",
))  # fmt: skip

RULE_OF_LABEL: dict[Label | Occasion, str] = {
    "play": "play.ability",
    "reap": "reap.abilities",
    "fight": "fight.abilities",
    "before_fight": "timing.fight",
    "destroyed": "destroy.ability",
    "action": "use.action-ability",
    "omni": "use.omni",
    "scrap": "discard.scrap",
    "move_made": "zone.abilities-in-discard",
    "assault": "keyword.assault",
    "hazardous": "keyword.hazardous",
    "destroys_foe": "fight.destroyed-fighting",
    "readying": "ready.one-at-a-time",
    "fate": "prophecy.fulfill",
    "game_begins": "setup.archon-power",
    "hand_dealt": "setup.archon-power",
    "turn_starts": "timing.turn",
    "turn_ends": "timing.end-of-turn",
}


def window(run: Run, *events: TriggerEvent, also: Sequence[Trigger] = ()) -> None:
    """Resolve all that these events, which have just happened, trigger."""
    waiting = triggered(run.state, events)
    if waiting or also:
        _open(run, TimingWindow(events, tuple(waiting), run.state.in_play), also)


def _open(run: Run, opened: TimingWindow, also: Sequence[Trigger]) -> None:
    before = index(run.state)

    def collect() -> list[Trigger]:
        return [*also, *as_it_happened(in_window(run.state, opened), opened, before)]

    resolve_all(run, [*also, *opened.triggers], collect)


def window_on(run: Run, occasion: Occasion, player: int, card: Card | None = None) -> None:
    """The window of one event for which, most of the time, no ability waits."""
    state = run.state
    if state.index is None or occasion in state.index:
        window(run, TriggerEvent(occasion, player, card))


def open_windows(run: Run, windows: Sequence[TimingWindow]) -> None:
    """Resolve, as one window, those whose triggers were fixed earlier."""

    def collect() -> list[Trigger]:
        return [trigger for each in windows for trigger in in_window(run.state, each)]

    resolve_all(run, collect(), collect)


def resolve_all(run: Run, waiting: list[Trigger], collect: Callable[[], list[Trigger]]) -> None:
    """Resolve the waiting abilities one by one. `collect` lists them again after each, with any that have joined."""
    state, opened_after = run.state, len(run.given)
    resolved: list[Trigger] = []
    any_order: list[Trigger] = []
    returns = 0
    while waiting and (waiting := [trigger for trigger in waiting if is_live(state, trigger)]):
        trigger = waiting[0]
        if len(waiting) > 1 and waiting != any_order:
            if run.trial or _too_many_to_try(waiting) or run.remembered(partial(_order_matters, state, waiting)):
                distinct = 1 if not run.trial and _are_alike(waiting) else None
                trigger = run.ask("order", "timing.simultaneous", waiting, opened_after=opened_after, distinct=distinct)
            else:
                any_order = waiting
        any_order = any_order[1:]
        resolved.append(trigger)
        was_discarded = trigger.source.card not in state.in_play and works_in_discard(state, trigger.source)
        resolve(run, trigger)
        # A card that leaves the discard pile and comes back has its ability anew (limit.six-not-abilities).
        if was_discarded and not works_in_discard(state, trigger.source) and (returns := returns + 1) < DEEPEST:
            resolved.pop()
        waiting = _without(collect(), resolved)


def _without(triggers: list[Trigger], resolved: list[Trigger]) -> list[Trigger]:
    # Most windows end so, and comparing lists is quicker than counting identities.
    if not triggers or triggers == resolved:
        return []
    counts, left = Counter([trigger.identity for trigger in resolved]), []
    for trigger in triggers:
        if counts.get(identity := trigger.identity):
            counts[identity] -= 1
        else:
            left.append(trigger)
    return left


def resolve(run: Run, trigger: Trigger) -> None:
    state, source, moment = run.state, trigger.source, trigger.event.moment
    if run.depth >= DEEPEST:
        break_loop(run, source.card)
        return
    if moment == "play" and "resolving_play" in index(state) and _is_replaced(run, trigger.event):
        return
    if moment not in LABELS and source.ability.once:
        spend(state, source)
    rule = RULE_OF_LABEL.get(moment, "effect.lasting" if source.lasting else "timing.each-time")
    run.tell("ability", rule, source.controller, (source.card,), other=source.origin, detail=moment)
    _resolve_effect(run, trigger)
    if moment == "play" and trigger.event.other is None:  # not one that is borrowed
        for again in applying(state, "resolves_again", source.card, trigger.event.player):
            if is_live(state, trigger):
                run.tell(
                    "resolves_again",
                    "play.borrowed-ability",
                    source.controller,
                    (source.card,),
                    other=again.source.origin,
                )
                _resolve_effect(run, trigger)


def _resolve_effect(run: Run, trigger: Trigger) -> None:
    context = context_of(run.state, trigger)
    context.run = run
    outer = run.cause, run.resolving
    run.cause, run.resolving = trigger.source.card, context
    run.depth += 1
    trigger.source.value.resolve(context)
    run.depth -= 1
    run.cause, run.resolving = outer


def _is_replaced(run: Run, event: TriggerEvent) -> bool:
    offered = (
        replacements.on_offer(run.state, "resolving_play", event.player, event.card) if event.other is None else ()
    )
    if not offered:
        return False
    instead = replacements.pick(run, "resolving_play", offered)
    run.tell("ability_replaced", replacements.RULE, event.player, instead.it, other=instead.source.origin)
    replacements.carry_out(run, instead)
    return True


def break_loop(run: Run, card: Card) -> None:
    run.tell("loop_broken", "limit.infinite-loop", run.state.active, (card,))
    if card in run.state.in_play:
        zones.send(run, (card,), "discard", "put_in_discard", "limit.infinite-loop")


def _are_alike(waiting: list[Trigger]) -> bool:
    """Is it one ability, set off many times, that does the same whatever set it off?"""
    source = waiting[0].source
    return all(each.source == source for each in waiting) and all(
        term.name in _BLIND_TO_THE_EVENT for term in source.value.walk()
    )


def _too_many_to_try(waiting: list[Trigger]) -> bool:
    """Each card and each pair of cards takes a trial, and each set of abilities a comparison."""
    return len(waiting) > MOST_COMPARED or len({trigger.source.card for trigger in waiting}) ** 2 > MOST_TRIALS


class _TooCostly(Exception):
    pass


class _Trials:
    """Each trial is booked as soon as it is known to be needed, so a proof that would take too many stops early."""

    def __init__(self, waiting: list[Trigger]) -> None:
        first = waiting[0]
        are_copies = all(each.source.ability is first.source.ability for each in waiting)
        self._left = MOST_TRIALS_OF_COPIES if are_copies and first.event.moment == "turn_starts" else MOST_TRIALS

    def book(self, count: int) -> None:
        self._left -= count
        if self._left < 0:
            raise _TooCostly

    def endings(self, ways: Sequence[tuple[list[State], Trigger]]) -> list[list[State]]:
        """For each way, all that its ability can make of its states. Those with the fewest answers are tried first."""
        found: list[list[State]] = [[] for _ in ways]
        queue: deque[tuple[int, State, tuple[int, ...]]] = deque(
            (way, start, ()) for way, (starts, _) in enumerate(ways) for start in starts
        )
        while queue:
            way, start, answers = queue.popleft()
            trigger = ways[way][1]
            if not is_live(start, trigger):
                found[way].append(start)
                continue
            trial = QuietRun(start.copy(), answers)
            trial.trial = True
            try:
                resolve(trial, trigger)
            except Unanswered as stop:
                trial.resolving = None  # as in `carry_out`
                self.book(stop.question.distinct)
                queue += [(way, start, (*answers, answer)) for answer in range(stop.question.distinct)]
            else:
                found[way].append(trial.state)
        return found


def _order_matters(state: State, waiting: list[Trigger]) -> bool:
    """Try the orders out: do any two ways of resolving the same abilities offer different results?"""
    trials, numbers = _Trials(waiting), range(len(waiting))
    reached: dict[frozenset[int], list[State]] = {frozenset(): [state]}
    try:
        trials.book(len(waiting))
        for group in (group for last in numbers for group in combinations(numbers, last + 1)):
            done = frozenset(group)
            ends, *by_other_orders = trials.endings([(reached[done - {at}], waiting[at]) for at in reversed(group)])
            if by_other_orders or len(ends) > 1:
                different = {end.fingerprint(): end for end in ends}
                if any(different.keys() != {end.fingerprint() for end in others} for others in by_other_orders):
                    return True
                ends = list(different.values())
            reached[done] = ends
            trials.book(sum(is_live(end, waiting[at]) for end in ends for at in numbers if at not in done))
    except (_TooCostly, GameOver):
        return True
    return False
