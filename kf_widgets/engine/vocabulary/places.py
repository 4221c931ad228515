"""Words for where creatures stand in a battleline, for moving them, and for who controls them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Literal

from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import battleline
from kf_widgets.engine.rules.battleline import Direction, Placing
from kf_widgets.engine.run import Run
from kf_widgets.engine.terms import Cards, Context, Effect, Players
from kf_widgets.engine.vocabulary.selectors import NEIGHBORS, SELF, YOU
from kf_widgets.engine.vocabulary.words import found_by, such_that, targets_in_play, targets_of, verb


def _is_in_the_center(context: Context, card: Card) -> bool:
    line = battleline.line_of(context.state, card)
    return len(line) % 2 == 1 and line[len(line) // 2] is card


# Only a battleline with an odd number of creatures has one (creature.center).
IN_THE_CENTER = such_that("center", _is_in_the_center)
ON_LEFT_FLANK = such_that("left_flank", lambda context, card: card in battleline.line_of(context.state, card)[:1])
ON_RIGHT_FLANK = such_that("right_flank", lambda context, card: card in battleline.line_of(context.state, card)[-1:])


def neighbor_on(side: Direction, of: Cards = SELF) -> Cards:
    """The one neighbor on that side, as in `neighbor_on("right")` or `neighbor_on("left", IT)`."""

    def find(context: Context) -> Sequence[Card]:
        return [each for card in of.find(context) for each in battleline.beyond(context.state, card, side)[:1]]

    return found_by("neighbor_on", find, side, of)


def to_its(side: Literal["left", "right"]) -> Cards:
    """All the creatures on one side of this one, as in `to_its("left")`."""

    def find(context: Context) -> Sequence[Card]:
        line = battleline.line_of(context.state, context.card)
        if not line:
            return ()
        at = line.index(context.card)
        return line[:at] if side == "left" else line[at + 1 :]

    return found_by("to_its", find, side)


def all_on(side: Direction, of: Cards) -> Cards:
    """All the creatures on one side of another, as in `all_on("left", HOST)`. For this card's own, see `to_its`."""

    def find(context: Context) -> Sequence[Card]:
        return [each for card in of.find(context) for each in battleline.beyond(context.state, card, side)]

    return found_by("all_on", find, side, of)


def between(first: Cards, second: Cards) -> Cards:
    """The creatures that stand between two of one battleline, as in `between(SELF, IT)`."""

    def find(context: Context) -> Sequence[Card]:
        ends = {*first.find(context), *second.find(context)}
        for side in context.state.sides:
            if len(places := [at for at, card in enumerate(side.battleline) if card in ends]) > 1:
                return side.battleline[places[0] + 1 : places[-1]]
        return ()

    return found_by("between", find, first, second)


def each_neighbor(effect: Effect) -> Effect:
    """Resolve the effect with each neighbor as `IT`, one at a time. The second is whoever stands there by then."""

    def resolve(context: Context) -> None:
        state, waiting = context.state, list(targets_of(context, NEIGHBORS))
        if not waiting:
            return
        first = context.run.ask("next", "ability.for-each", waiting)
        far_side: Direction = "right" if first in battleline.beyond(state, context.card, "left") else "left"
        context.it = (first,)
        effect.resolve(context)
        stands = state.zone(context.card) == "battleline"
        rest = battleline.beyond(state, context.card, far_side)[:1] if stands else NEIGHBORS.find(context)
        if second := [card for card in rest if card is not first and (stands or card in waiting)]:
            context.it = second
            effect.resolve(context)

    return Effect(resolve, "each_neighbor", effect)


def _move_each(context: Context, cards: Cards, move: Callable[[Run, Card], None]) -> None:
    moved = [card for card in targets_in_play(context, cards) if context.state.zone(card) == "battleline"]
    for card in moved:
        move(context.run, card)
    context.did(len(moved), bool(moved), moved)


@verb
def move_to_flank(context: Context, cards: Cards) -> None:
    """Move each of the creatures to a flank of its battleline."""
    _move_each(context, cards, battleline.move_to_flank)


@verb
def swap(context: Context, first: Cards, second: Cards) -> None:
    """Two creatures of one battleline change places, as in `swap(SELF, one(FRIENDLY_CREATURES & OTHER))`."""
    pair = [*targets_in_play(context, first), *targets_in_play(context, second)]
    if len(pair) == 2 and context.state.in_play[pair[0]] == context.state.in_play[pair[1]]:
        battleline.swap(context.run, *pair)


@verb
def move_anywhere(context: Context, cards: Cards) -> None:
    """Move each of the creatures to any place in its battleline, which may be the one that it has."""
    _move_each(context, cards, battleline.move_anywhere)


@verb
def rearrange(context: Context, cards: Cards) -> None:
    """The creatures take each other's places in any order, as in `rearrange(FRIENDLY_CREATURES)`."""
    found = targets_in_play(context, cards)
    for player, side in enumerate(context.state.sides):
        if movers := [card for card in side.battleline if card in found]:
            battleline.rearrange(context.run, player, movers)


@verb
def take_control(
    context: Context, cards: Cards, who: Players = YOU, *, while_in_play: bool = False, to: Placing | None = None
) -> None:
    """For good, or while this card stays in play. `to` is "left", "right" or "anywhere" in place of either flank."""
    taken = targets_in_play(context, cards)
    for card in taken:
        battleline.take_control(context.run, card, who.find(context)[0], context.card if while_in_play else None, to)
    context.did(len(taken), bool(taken), taken)


@verb
def swap_control(context: Context, first: Cards, second: Cards) -> None:
    """Two cards of different players change sides, and each takes the other's place."""
    state, pair = context.state, [*first.find(context), *second.find(context)]
    rows = {state.zone(card) for card in pair}
    can_swap = len(rows) == 1 and {state.in_play.get(card) for card in pair} == {0, 1} and len(pair) == 2
    if can_swap:
        battleline.swap_control(context.run, *pair)
    else:
        context.run.tell("nothing_to_swap", "control.swap", context.you)
    context.did(2 * can_swap, can_swap, pair if can_swap else ())
