"""The lines of play of one exercise, as a graph that grows only where it is asked about."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property

from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Event, Move
from kf_widgets.engine.search import Node, Search
from kf_widgets.engine.situation import Situation
from kf_widgets.lessons.causes import deeds
from kf_widgets.lessons.grading import Grader, SearchTooLong
from kf_widgets.scripts.story import Story

# What an opponent's reply counts as.
MOVES_IN_A_REPLY = 3


class Juncture:
    """Where the learner is to move, or the try is over. `solvable` is None until that has been found out."""

    def __init__(self, node: Node, story: Story, solved: bool, over: bool) -> None:
        self.node, self.story, self.state = node, story, node.situation.state
        self.solved, self.over = solved, over
        self.solvable: bool | None = solved if solved or over else None
        self.onward: Step | None = None  # a step toward the goal
        self.steps: dict[Move | None, list[Step]] = {}


class Step:
    """One whole move as it was `made` at `origin`. Its `events` include the opponent's reply, if it ends the turn.

    Its `move` is None if it only finishes one that was under way when the exercise began.
    """

    def __init__(
        self, origin: Juncture, move: Move | None, made: Situation, events: Sequence[Event], to: Juncture
    ) -> None:
        self.origin, self.move, self.made, self.events, self.to = origin, move, made, events, to

    @cached_property
    def deeds(self) -> Counter[deeds.Deed]:
        return deeds.tally(self.events)

    def is_like(self, other: Step) -> bool:
        """The same kind of move with the same card or a copy of it, whatever the answers."""
        mine, theirs = self.move, other.move
        if mine and theirs and mine.card and theirs.card:
            return (mine.kind, deeds.name(mine.card)) == (theirs.kind, deeds.name(theirs.card))
        return mine == theirs


class MadeStep(Step):
    """A step that was really made: from the moment `start`, which is at `origin`, to the moment `made`."""

    made: Moment

    def __init__(self, origin: Juncture, start: Moment, made: Moment, events: Sequence[Event], to: Juncture) -> None:
        move = made.action if isinstance(made.action, Move) and not start.question else None
        super().__init__(origin, move, made, events, to)
        self.start = start


class Lines:
    """Whatever needs more new moves than are left in `allowance` raises `SearchTooLong`."""

    def __init__(self, grader: Grader) -> None:
        self.grader, self.allowance = grader, 0
        self._kinds = grader.exercise.goal.kinds
        self._noting = self._kinds | deeds.KINDS
        self._search = Search(grader.start, self._noting)
        root = self._search.root
        self.start = Juncture(root, grader.story(grader.start), solved=False, over=False)
        self._junctures = {self._search.join(root): self.start}
        solution = self.followed(grader.play(grader.exercise.solution).now)
        self._promising = [step.move for step in solution]
        for step in reversed(solution):
            if step.to.solvable and not step.origin.solved:
                step.origin.solvable, step.origin.onward = True, step

    def followed(self, end: Moment) -> list[MadeStep]:
        """The learner's moves on the way to this moment."""
        ends = self.grader.story(end).moves()
        starts = [self.grader.start, *ends]
        own = [number for number in range(len(ends)) if starts[number].state.active == 0]
        made: list[MadeStep] = []
        for first, last in zip(own, [*own[1:], len(ends)], strict=False):
            origin, events = made[-1].to if made else self.start, Story(starts[first], starts[last]).events
            to = self._juncture(origin, starts[last], events)
            made.append(MadeStep(origin, starts[first], ends[first], events, to))
        return made

    def before_reply(self, step: Step) -> Story:
        return Story.in_short(self.grader.start, step.made.state, self._notes(step.origin, step.made.story))

    def _notes(self, origin: Juncture, events: Sequence[Event]) -> tuple[Event, ...]:
        return *origin.node.notes, *(event for event in events if event.kind in self._kinds)

    def _juncture(self, origin: Juncture, reached: Situation, events: Sequence[Event]) -> Juncture:
        notes = self._notes(origin, events)
        node = self._search.join(Node(reached.bare(self._noting), None, 0, notes))
        if node not in self._junctures:
            story = Story.in_short(self.grader.start, reached.state, notes)
            solved, over = self.grader.exercise.goal.holds(story), self.grader.out_of_time(reached)
            self._junctures[node] = Juncture(node, story, solved, over)
        return self._junctures[node]

    def _moves(self, juncture: Juncture) -> Sequence[Move | None]:
        """Those of the solution first, since a line that reaches the goal is most often a variation of it."""
        if juncture.solved or juncture.over:
            return ()
        if juncture.node.situation.question:
            return (None,)
        legal = juncture.node.situation.legal
        first = [move for move in dict.fromkeys(self._promising) if move in legal]
        return [*first, *sorted((move for move in legal if move not in first), key=lambda move: move.kind == "discard")]

    def _steps_of(self, juncture: Juncture, move: Move | None) -> list[Step]:
        if move not in juncture.steps:
            # A search of its own, since one that was cut short would skip the questions that it had met.
            search = Search(juncture.node.situation, self._noting)
            juncture.steps[move] = [self._step(juncture, move, x.situation) for x in search.endings(search.root, move)]
        return juncture.steps[move]

    def variants(self, step: MadeStep, asked: Situation) -> Iterator[Step]:
        """Every way in which the step could have gone on from one of its questions."""
        search = Search(asked, self._noting)
        return (self._step(step.origin, step.move, ending.situation) for ending in search.endings(search.root))

    def _step(self, origin: Juncture, move: Move | None, made: Situation) -> Step:
        reached, events = made, made.story
        self.allowance -= 1
        if reply := self.grader.reply_at(reached.state):
            reached, events = reply.now, [*events, *reply.events]
            self.allowance -= MOVES_IN_A_REPLY
        if self.allowance < 0:
            raise SearchTooLong
        return Step(origin, move, made, events, self._juncture(origin, reached, events))

    def steps(self, juncture: Juncture) -> Iterator[Step]:
        return (step for move in self._moves(juncture) for step in self._steps_of(juncture, move))

    def solvable(self, juncture: Juncture) -> bool:
        if juncture.solvable is None:
            juncture.onward = next((step for step in self.steps(juncture) if self.solvable(step.to)), None)
            juncture.solvable = juncture.onward is not None
        return juncture.solvable

    def good_steps(self, juncture: Juncture) -> list[Step]:
        """Every step that keeps the goal within reach."""
        return [step for step in self.steps(juncture) if self.solvable(step.to)]

    def ahead(self, *first: Step) -> list[Step]:
        """These steps, and every step of every line that follows them, the nearest first."""
        found, seen = [*first], set()
        for step in found:
            if step.to not in seen:
                seen.add(step.to)
                found += self.steps(step.to)
        return found
