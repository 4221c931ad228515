"""Every line of play of an exercise, found without the search that explanations use, to hold them against."""

from collections import Counter
from functools import cache, cached_property
from typing import NamedTuple

from kf_widgets.engine.records import Move
from kf_widgets.lessons.grading import Grader
from kf_widgets.scripts.story import Story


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
