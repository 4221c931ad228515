"""Grading a try at an exercise, and searching for a way to solve one."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Literal, Protocol

from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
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

    def solved(self, moment: Moment) -> bool:
        return moment is not self.start and not moment.question and self.exercise.goal.holds(self.story(moment))

    def out_of_time(self, moment: Moment) -> bool:
        state = moment.state
        turns_taken = (state.turn - self.start.state.turn + 1) // 2
        return state.winner is not None or state.active == 1 or turns_taken >= self.exercise.turns

    def _following(self, moment: Moment) -> Iterator[Moment]:
        for started in [moment] if moment.question else map(moment.after, moment.legal):
            yield from map(self.replied, started.endings())

    def search(self, start: Moment, limit: int) -> Moment | None:
        """A solved moment that can be reached from this one, by the fewest moves, or None if there is none."""
        seen: set[Hashable] = set()
        frontier = [start]
        for moment in frontier:
            if self.solved(moment):
                return moment
            for following in () if self.out_of_time(moment) and not moment.question else self._following(moment):
                key = following.state.fingerprint(), frozenset(self.story(following).beats.items())
                if key not in seen:
                    seen.add(key)
                    frontier.append(following)
                if len(seen) > limit:
                    raise SearchTooLong
        return None

    @cached_property
    def mistakes(self) -> dict[str, Story]:
        return {name: self.play(steps) for name, steps in self.exercise.mistakes.items()}

    def mistake_made(self, moment: Moment) -> str | None:
        """The listed mistake in which just the same things happened, in whatever order."""
        beats = self.story(moment).beats
        return next((name for name, each in self.mistakes.items() if not each.refusal and each.beats == beats), None)

    def mistake_refused(self, reason: str) -> str | None:
        """The listed mistake that the rules refuse with this very sentence."""
        played = {name: self.play(steps) for name, steps in self.exercise.mistakes.items()}
        return next((name for name, each in played.items() if each.refusal and str(each.refusal) == reason), None)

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
        try:
            return "open" if self.search(moment, QUICK_LOOK) else "failed"
        except SearchTooLong:
            return "open"
