"""A game as a chain of moments, each made from the one before by one decision.

A moment never changes, so undo is a step to its parent, and a fork is one more pointer to it.
"""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from kf_widgets.engine.records import Event, Move, Question
from kf_widgets.engine.rules import keys, legality, moves, turn, zones
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import GameOver, Run, Unanswered
from kf_widgets.engine.state import State


class Opening(NamedTuple):
    """The start of a game (with `first` None, chance decides who begins), or of a position's first turn."""

    first: int | None = None


class Edit(NamedTuple):
    """A change made by hand, outside the rules: the state as it is to be, which the rules then settle."""

    state: State


class Staged(NamedTuple):
    """A move in which each random pick is a question like any other."""

    move: Move


Action = Move | Opening | Edit | Staged


class Moment:
    """The game at a decision. While a question is open, `state` shows the move half made."""

    __slots__ = ("_legal", "action", "answers", "before", "parent", "question", "seen", "state", "story", "verdicts")

    def __init__(self, state: State) -> None:
        self.state = self.before = state
        self.parent: Moment | None = None
        self.question: Question | None = None
        # The latest action, the answers given within it, and all its events, of which earlier moments have `seen` some.
        self.action: Action | None = None
        self.answers: tuple[int, ...] = ()
        self.verdicts: Sequence[bool] = ()
        self.story: Sequence[Event] = ()
        self.seen = 0
        self._legal: list[Move] | None = None

    @property
    def events(self) -> Sequence[Event]:
        """What the latest decision set off."""
        return self.story[self.seen :]

    @property
    def legal(self) -> list[Move]:
        if self._legal is None:
            self._legal = [] if self.question else legality.legal_moves(self.state)
        return self._legal

    def after(self, action: Action) -> Moment:
        """The moment after a move, which must be legal, or after an edit."""
        self._legal = None  # a long history stays light
        return _attempt(self, self.state, action, (), (), 0)

    def answered(self, answer: int) -> Moment:
        """The moment after giving the answer with this index to the open question."""
        assert self.action is not None
        return _attempt(self, self.before, self.action, (*self.answers, answer), self.verdicts, len(self.story))

    def straight_from(self, earlier: Moment | None) -> Moment:
        """This moment as one decision made at `earlier`, for answers given together. None makes it the first."""
        joined = Moment(self.state)
        for name in Moment.__slots__:
            setattr(joined, name, getattr(self, name))
        joined.parent = earlier
        joined.seen = len(earlier.story) if earlier and earlier.question else 0
        return joined

    def lineage(self) -> list[Moment]:
        """The moments from the first to this one."""
        line = [self]
        while line[-1].parent:
            line.append(line[-1].parent)
        return line[::-1]

    def endings(self) -> Iterator[Moment]:
        """Every way of answering the open questions."""
        waiting = [self]
        while waiting:
            moment = waiting.pop()
            if moment.question is None:
                yield moment
            else:
                waiting += [moment.answered(answer) for answer in reversed(range(moment.question.distinct))]

    def replay(self) -> list[tuple[Event, State]]:
        """The latest action in slow motion: each of its events, with the state just after it."""
        if self.action is None:
            return []
        run = Run(self.before.copy(), self.answers, self.verdicts)
        frames: list[tuple[Event, State]] = []
        run.watcher = lambda event: frames.append((event, run.state.copy()))
        carry_out(run, self.action)
        return frames

    def given_answers(self) -> list[tuple[Moment, Any]]:
        """Each answer given within the latest action, with the moment at which it was asked for."""
        if self.action is None:
            return []
        moment, given = Moment(self.before).after(self.action), []
        for answer in self.answers:
            assert moment.question
            given.append((moment, moment.question.answers[answer]))
            moment = moment.answered(answer)
        return given


def _attempt(
    parent: Moment, before: State, action: Action, answers: tuple[int, ...], verdicts: Sequence[bool], seen: int
) -> Moment:
    run = Run(before.copy(), answers, verdicts)
    question = carry_out(run, action)
    run.state.share_with(before)
    moment = Moment(run.state)
    moment.parent, moment.before, moment.action, moment.answers = parent, before, action, answers
    moment.question, moment.verdicts, moment.story, moment.seen = question, run.verdicts, run.events, seen
    return moment


def carry_out(run: Run, action: Action) -> Question | None:
    """Run the action as far as the run's answers go. Returns the question at which it stopped, if any."""
    try:
        if isinstance(action, Move):
            moves.perform(run, action)
        elif isinstance(action, Staged):
            run.staged = True
            moves.perform(run, action.move)
        elif isinstance(action, Edit):
            _edit(run, action.state)
        elif run.state.step == "setup":
            turn.set_up(run, action.first)
        else:
            turn.begin_turn(run)
    except Unanswered as stop:
        return stop.question
    except GameOver:
        _drop_what_was_under_way(run.state)
    run.state.last_seen.clear()
    run.state.revealed = ()
    return None


def _edit(run: Run, edited: State) -> None:
    run.state = state = edited.copy()
    state.index = None
    if state.winner is not None:
        state.winner, state.step = None, "main" if state.house else "house"
    run.tell("edited", "game.full-rulebook", state.active)
    for player in (state.active, 1 - state.active):
        keys.end_if_won(run, player)
    settle(run)


def _drop_what_was_under_way(state: State) -> None:
    for card in state.sides[0].playing + state.sides[1].playing:
        zones.lift(state, card)
        zones.lay(state, card, card.owner, "discard")
    state.tagged = state.destroyed_abilities = state.unannounced = state.copying = ()
    state.fight, state.step_ending, state.reaped_aember = None, False, 0
