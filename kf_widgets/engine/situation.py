"""A game at one decision, with no events and no past: what a search moves through. `history.py` adds the past."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Sequence
from typing import Self, TypeVar

from kf_widgets.engine.actions import Action, carry_out
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.records import Event, Move, Question
from kf_widgets.engine.rules import legality
from kf_widgets.engine.run import QuietRun, Run
from kf_widgets.engine.state import State

S = TypeVar("S", bound="Situation")
GoOn = Callable[["Situation"], int | None]


class Situation:
    """While a question is open, `state` shows the move half made: `action`, from `before`, with `answers` so far.

    `effort` counts the things that have happened in the action, and `revealed` lists the cards that it has shown.
    Its `story` has only the events of the kinds in `noting`.
    """

    __slots__ = (
        "_legal", "action", "answers", "before", "effort", "noting", "question", "revealed", "state", "story",
        "verdicts",
    )  # fmt: skip

    is_a_guess = False  # were hidden cards dealt anew in mid-move, so that `before` doesn't lead here?

    def __init__(self, state: State) -> None:
        self.state = self.before = state
        self.question: Question | None = None
        self.action: Action | None = None
        self.answers: tuple[int, ...] = ()
        self.verdicts: Sequence[bool] = ()
        self.story: Sequence[Event] = ()
        self.noting: Collection[str] = ()
        self.effort = 0
        self.revealed: Pile = ()
        self._legal: list[Move] | None = None

    @property
    def legal(self) -> list[Move]:
        if self._legal is None:
            self._legal = [] if self.question else legality.legal_moves(self.state)
        return self._legal

    def after(self, action: Action) -> Self:
        """What follows a move, which must be legal, or an edit."""
        return self.made(action)

    def answered(self, answer: int) -> Self:
        """What follows the answer with this index to the open question."""
        return self.made(answer)

    def made(self, step: Action | int, go_on: GoOn | None = None) -> Self:
        """A search's `go_on` is shown the questions that come up, and can answer them without another run."""
        if not isinstance(step, int):
            return self._attempt(self.state, step, (), (), go_on)
        assert self.action is not None
        return self._attempt(self.before, self.action, (*self.answers, step), self.verdicts, go_on)

    def bare(self, noting: Collection[str] = ()) -> Situation:
        """The same decision, to search from."""
        bare = self._as(Situation)
        bare.story, bare.noting = (), noting
        return bare

    @property
    def has_key(self) -> bool:
        """In mid-move, the rule that asked knows more than the state, unless it asks an order or begins a round."""
        question = self.question
        if question is None or question.opened_after is not None:
            return True
        return question.round is not None and question.round.starts[-1] == len(self.answers)

    def key(self) -> Hashable:
        """Equal for two situations from which the game goes on alike.

        An order of abilities depends only on the answers before their window opened, who is waiting, and the state.
        """
        question = self.question
        if question is None:
            return self.state.fingerprint()
        if question.round and question.opened_after is None:
            starts, state, memory = question.round
            return self.before, self.action, self.answers[: starts[0]], len(starts), state.fingerprint(), memory
        waiting = len(question.answers), frozenset([trigger.identity for trigger in question.answers])
        return self.before, self.action, self.answers[: question.opened_after], waiting, self.state.fingerprint()

    def _attempt(
        self, before: State, action: Action, answers: tuple[int, ...], verdicts: Sequence[bool], go_on: GoOn | None
    ) -> Self:
        return self._carried_out(QuietRun(before.copy(), answers, verdicts), before, action, go_on)

    def _carried_out(self, run: Run, before: State, action: Action, go_on: GoOn | None) -> Self:
        run.noting = self.noting

        def show(question: Question) -> int | None:
            if run.state.later_stays:
                return None  # only a run that has stopped can show its stays as plain cards
            assert go_on
            # The rule goes on, and may change the lists that it has asked with.
            question = question._replace(answers=[*question.answers], picked=[*question.picked])
            asked = self.reached_by(run, before, action, question)
            asked.state, asked.story = run.state.copy(), tuple(run.events)
            asked.revealed = run.state.revealed
            return go_on(asked)

        run.answerer = go_on and show
        question = carry_out(run, action)
        run.answerer = None
        return self.reached_by(run, before, action, question)

    def reached_by(self, run: Run, before: State, action: Action, question: Question | None) -> Self:
        """Where the run has got to with the action."""
        reached = object.__new__(type(self))
        reached.state, reached.before, reached.action, reached.answers = run.state, before, action, run.given
        reached.verdicts, reached.effort, reached.revealed, reached._legal = run.verdicts, run.told, run.revealed, None
        reached.question, reached.story, reached.noting = question, run.events, self.noting
        return reached

    def _as(self, kind: type[S]) -> S:
        twin = object.__new__(kind)
        for name in Situation.__slots__:
            setattr(twin, name, getattr(self, name))
        return twin
