"""Grading a try at an exercise, and searching for a way to solve one."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Literal, Protocol

from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import Node, Search, searching
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.state import State
from kf_widgets.game.game import Game
from kf_widgets.scripts.moves import AnyMove
from kf_widgets.scripts.statements import Fact
from kf_widgets.scripts.story import Story, game_at, play_out, starting_point
from kf_widgets.text.errors import KeyForgeError

Grade = Literal["open", "solved", "failed"]

# How many positions to look through, after a click, before giving a try the benefit of the doubt.
QUICK_LOOK = 400


class SearchTooLong(Exception):
    pass


class Gradable(Protocol):
    """What grading needs of an `Exercise`."""

    start: Game
    goal: Fact
    solution: Sequence[AnyMove]
    mistakes: Mapping[str, Sequence[AnyMove]]
    reply: Sequence[AnyMove]
    turns: int
    puzzle: bool


class Grader:
    def __init__(self, exercise: Gradable) -> None:
        self.exercise = exercise
        self.start = starting_point(exercise.start)

    def story(self, moment: Moment) -> Story:
        return Story(self.start, moment)

    def play(self, steps: Sequence[AnyMove]) -> Story:
        return play_out(self.start, steps, self.replied)

    def replied(self, moment: Moment) -> Moment:
        """If the turn has passed to an opponent with a reply, the moment after it. What they can't do, they skip."""
        if moment.question or moment.state.active == 0 or not self.exercise.reply:
            return moment
        game = game_at(moment, reveal=True)
        for step in self.exercise.reply:
            if game.active_player == 1:
                with suppress(KeyForgeError):
                    step.make(game)
                while game.choice:
                    game.choose(game.choice.options[0])
        while game.active_player == 1 and game.winner is None:
            game.do(game.legal_moves()[-1])
            while game.choice:
                game.choose(game.choice.options[0])
        return game.moment

    def reply_at(self, state: State) -> Story | None:
        """The opponent's reply in a state that a search has reached, if they have one to make."""
        if state.active == 0 or not self.exercise.reply:
            return None
        before = Moment(state)
        return Story(before, self.replied(before))

    def solved(self, moment: Moment) -> bool:
        return moment is not self.start and not moment.question and self.exercise.goal.holds(self.story(moment))

    def out_of_time(self, moment: Situation) -> bool:
        state = moment.state
        turns_taken = (state.turn - self.start.state.turn + 1) // 2
        return state.winner is not None or state.active == 1 or turns_taken >= self.exercise.turns

    @searching()
    def can_be_solved(self, start: Moment, limit: int) -> bool:
        """Can the goal be reached from this moment? Past `limit` positions, raises `SearchTooLong`."""
        goal, so_far = self.exercise.goal, self.story(start).events
        if start.question:  # the move will be told again from its start
            so_far = so_far[: len(so_far) - len(start.story)]
        search = Search(start, goal.kinds, (event for event in so_far if event.kind in goal.kinds))

        def with_reply(node: Node) -> Node:
            if not (reply := self.reply_at(node.situation.state)):
                return node
            noted = (event for event in reply.events if event.kind in goal.kinds)
            return Node(reply.now.bare(goal.kinds), node, 0, (*node.notes, *noted))

        reached = search.breadth_first(lambda node: not self.out_of_time(node.situation), with_reply)
        for looked_at, node in enumerate(reached, 1):
            if goal.holds(Story.in_short(self.start, node.situation.state, node.notes)):
                return True
            if looked_at > limit:
                raise SearchTooLong
        return self.solved(start)

    @cached_property
    def mistakes(self) -> dict[str, Story]:
        return {name: self.play(steps) for name, steps in self.exercise.mistakes.items()}

    def mistake_made(self, moment: Moment) -> str | None:
        """The listed mistake in which just the same things happened, in whatever order.

        The order or a creature's place may matter, so a try that ends in another position must be a dead end itself.
        """
        beats = self.story(moment).beats
        for name, listed in self.mistakes.items():
            alike = not listed.refusal and listed.beats == beats
            if alike and (listed.state.fingerprint() == moment.state.fingerprint() or self._is_dead_end(moment)):
                return name
        return None

    def mistake_refused(self, moment: Moment, reason: str) -> str | None:
        """The listed mistake that the rules refuse with this very sentence, after just the same things."""
        beats = self._before_the_question(moment).beats
        played = ((name, self.play(steps)) for name, steps in self.exercise.mistakes.items())
        refused = ((name, each.now) for name, each in played if each.refusal and str(each.refusal) == reason)
        return next((name for name, end in refused if self._before_the_question(end).beats == beats), None)

    def _before_the_question(self, moment: Moment) -> Story:
        while moment.question and moment.parent:
            moment = moment.parent
        return self.story(moment)

    def _is_dead_end(self, moment: Moment) -> bool:
        try:
            return not self.can_be_solved(moment, QUICK_LOOK)
        except SearchTooLong:
            return False

    def verdict(self, moment: Moment) -> Grade:
        if moment.question or moment is self.start:
            return "open"
        if self.solved(moment):
            return "solved"
        if self.out_of_time(moment) or self.mistake_made(moment):
            return "failed"
        beats = self.story(moment).beats
        on_the_way_to_a_mistake = any(beats <= each.beats for each in self.mistakes.values())
        if on_the_way_to_a_mistake or (self.exercise.puzzle and moment.legal != [Move("end")]):
            return "open"
        return "failed" if self._is_dead_end(moment) else "open"
