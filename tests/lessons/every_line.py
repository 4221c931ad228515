"""Every line of play of an exercise, found without the search that explanations use, to hold them against."""

from collections import Counter
from functools import cache, cached_property
from typing import NamedTuple

from kf_widgets.engine.records import Move
from kf_widgets.lessons.grading import Grader
from kf_widgets.scripts.story import Story

BEGINS = {"play": "played", "discard": "discarded", "reap": "reaped", "fight": "attacked", "action": "used"}
BEGINS["unstun"] = "shook_off_stun"


def endings(moment, move):
    """The move with every answer to each of its questions. With None, the move that is under way."""
    moment = moment.after(move) if move else moment
    if not moment.question:
        yield moment
        return
    for answer in range(moment.question.distinct):
        yield from endings(moment.answered(answer), None)


class Way(NamedTuple):
    """A move as it was `made`, its `events` with those of the reply, and the `Stop` that it leads `to`."""

    move: Move | None
    made: object
    events: list
    to: object


class Stop:
    def __init__(self, tree, moment):
        self.tree, self.moment, self.state = tree, moment, moment.state
        self.story = tree.grader.story(moment)
        self.solved = tree.grader.solved(moment)
        self.over = moment is not tree.grader.start and tree.grader.out_of_time(moment)

    @cached_property
    def ways(self):
        if self.solved or self.over:
            return []
        made = [(move, end) for move in self.moment.legal or [None] for end in endings(self.moment, move)]
        replied = [(move, end, self.tree.grader.replied(end)) for move, end in made]
        return [Way(move, end, Story(self.moment, last).events, self.tree.at(last)) for move, end, last in replied]

    @cached_property
    def solvable(self):
        return self.solved or any(way.to.solvable for way in self.ways)


class Tree:
    def __init__(self, exercise):
        self.grader, self._stops = Grader(exercise), {}
        self.start = Stop(self, self.grader.start)

    def at(self, moment):
        if moment is self.grader.start:
            return self.start
        read = [event for event in self.grader.story(moment).events if event.kind in self.grader.exercise.goal.kinds]
        key = (
            moment.state.fingerprint(),
            frozenset(Counter((x.kind, x.player, *x.cards, x.amount) for x in read).items()),
        )
        if key not in self._stops:
            self._stops[key] = Stop(self, moment)
        return self._stops[key]


def ways_from(first):
    """The way, and all that can follow it."""
    found, seen = [first], set()
    for way in found:
        if way.to not in seen:
            seen.add(way.to)
            found += way.to.ways
    return found


def totals(start, turn, count, to_the_goal):
    """What `count`, given each move's events, adds up to within a turn on the lines from `start`."""

    @cache
    def onward(stop):
        ways = [way for way in stop.ways if stop.state.turn == turn and (way.to.solvable or not to_the_goal)]
        return {count(way.events) + rest for way in ways for rest in onward(way.to)} or {0}

    return onward(start)


def alike(one, other):
    if not (one and other):
        return False
    return one.physical[0].printed.original is other.physical[0].printed.original and one.owner == other.owner


def own_turn(events):
    return events[: next((number for number, each in enumerate(events) if each.kind == "turn_began"), None)]


def with_doers(events):
    """Each event of the learner's turn, with the card whose ability, bonus, reap or attack brought it about."""
    events = own_turn(events)
    for number, event in enumerate(events):
        earlier = (each for each in reversed(events[: number + 1]) if each.kind in BEGINS.values())
        begun = next((each.card for each in earlier if each.kind != "discarded" or not each.cause), None)
        yield (
            event,
            begun if event.rule == "reap.gain" else event.card if event.kind == "bonus" else event.cause or begun,
        )


def counter(kind, card):
    def worth(event, doer):
        happening = event.kind, event.player
        if kind in BEGINS:
            return (
                happening == (BEGINS[kind], 0) and alike(event.card, card) and not (kind == "discard" and event.cause)
            )
        if kind == "destroy":
            return happening == ("destroyed", 1) and alike(event.card, card)
        if kind == "reveal":
            from_hand = happening == ("revealed", 0) and event.rule != "ability.search"
            return sum(alike(each, card) for each in event.cards) * from_hand
        if kind == "fate":
            return happening == ("prophesied", 0) and alike(event.card, card)
        if kind == "free":
            return event.amount * (happening == ("recovered", 0) and alike(event.card, card))
        counted = {
            "gain": [(each, 0) for each in ("gained", "bonus", "stole", "was_paid", "aember_taken", "aember_sent")],
            "take": [("stole", 0), ("was_paid", 0), ("lost", 1), ("captured", 1)],
            "draw": [("drew", 0)],
        }
        return event.amount * (happening in counted[kind] and alike(doer, card))

    return lambda events: sum(worth(event, doer) for event, doer in with_doers(events))
