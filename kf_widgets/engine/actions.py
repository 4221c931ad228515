"""What can be done to a game from outside, and carrying one such thing out as far as its answers go."""

from __future__ import annotations

from typing import NamedTuple

from kf_widgets.engine.cards import Card, substituted
from kf_widgets.engine.player_conditions import tell_changed_conditions, watch_conditions
from kf_widgets.engine.records import Move, Question
from kf_widgets.engine.rules import keys, moves, turn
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


def carry_out(run: Run, action: Action) -> Question | None:
    """Returns the question at which the action stopped, if any."""
    question = None
    if run.tells_all:
        watch_conditions(run)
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
        if run.conditions:
            tell_changed_conditions(run)
    except Unanswered as stop:
        question = stop.question
    except GameOver:
        for card in run.state.sides[0].playing + run.state.sides[1].playing:
            run.state.put(card, card.owner, "discard")
    if run.state.later_stays:
        cards = merge_stays(run.state)
        run.events, question = substituted((run.events, question), cards)
    run.revealed = run.state.revealed
    run.resolving = None  # it refers back to the run, and circles are slow to free
    if question is None:
        run.state.end_move()
    return question


def merge_stays(state: State) -> dict[Card, Card]:
    """Stays need telling apart only while rules run. To everything else, a card that came back is the same card."""
    cards = {stay: stay.first_stay or stay for stay in state.later_stays}
    state.substitute(cards)
    for card in state.in_play:
        state.find_afresh(card)
    return cards


def reopen(state: State) -> None:
    """After a change by hand, only the keys say whether the game is over."""
    if state.winner is not None:
        state.winner, state.step = None, "main" if state.house else "house"


def _edit(run: Run, edited: State) -> None:
    run.state = state = edited.copy()
    reopen(state)
    run.tell("edited", "game.full-rulebook", state.active)
    for player in (state.active, 1 - state.active):
        keys.end_if_won(run, player)
    settle(run)
