"""Telling a move that gave up something large from one that was merely not the best."""

from __future__ import annotations

from typing import NamedTuple

from kf_widgets.bots.effort import weight
from kf_widgets.bots.hints.advantages import AIMS, OF_KEYS, Advantage, advantages, major
from kf_widgets.bots.hints.adviser import Hint
from kf_widgets.bots.hints.best_line import best_lines
from kf_widgets.bots.hints.foresight import Foresight, SureLine
from kf_widgets.bots.hints.key_race import KeyAim, achieves, is_threatened, may_win, way_to
from kf_widgets.bots.tree import Intent, intent_of
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import searching
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.visibility import seen_cards

# Enough Æmber for a key, or a creature, may be given up for something else, unless the turn is then this much worse.
LARGE = 200
PLENTY_OF_AEMBER = 2
# Less than this is not worth stopping a player who ends their turn.
WORTH_A_WORD = 60


class Blunder(NamedTuple):
    """A move from `start` lost what `line` would have got from there without luck."""

    start: Moment
    loss: Advantage
    line: tuple[Intent, ...]


class _Prospect(NamedTuple):
    """What could be done about keys at a moment, and by which moves."""

    aims: list[KeyAim]
    intents: list[Intent]


class Lookout:
    """It plans once in a turn, and again only when new cards turn up or a move spoils that plan."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed
        self._prospects: dict[Situation, _Prospect] = {}

    @searching()
    def blunder(self, start: Moment, end: Moment) -> Blunder | None:
        """`end` follows `start` by one whole move. A crowded table has too many lines to accuse anyone."""
        if weight(start.state) > 1:
            return None
        before = Foresight(start, self._seed)
        made = before.sure([intent_of(end)])
        if made.lucky or made.is_blind:
            return None
        after = None if before.is_over(end.state) else Foresight(end, self._seed)
        wasted = _wasted(made, before) or _thrown_away(made, before)
        if after and not wasted and (_nothing_at_stake(before, after) or self._still_stands(before, after)):
            return None
        best, left = best_lines(before)[0], best_lines(after)[0] if after else made
        loss = _loss(best, left, wasted, start)
        if loss is None or (after and loss.kind in AIMS and way_to(AIMS[loss.kind], after, thorough=True)):
            return None
        return Blunder(start, loss, tuple(best.intents))

    def _still_stands(self, before: Foresight, after: Foresight) -> bool:
        """Does the plan from before the move still do all that it did about keys?"""
        start, end = before.moment, after.moment
        self._prospects = {at: each for at, each in self._prospects.items() if at.state.turn == start.state.turn}
        prospect = self._prospects[start] = self._prospects.get(start) or _planned(before)
        if not all(achieves(after.sure(prospect.intents), aim, start.state) for aim in prospect.aims):
            return False
        if seen_cards(end.state, before.seat) <= seen_cards(start.state, before.seat):
            self._prospects[end] = prospect
        return True


@searching()
def left_undone(moment: Moment, hint: Hint) -> Advantage | None:
    """The weightiest thing that the hint's line gains over ending the turn now, if it is worth a word."""
    if hint.reason.kind == "aember_and_luck":
        return Advantage("aember", hint.reason.amount)
    foresight = Foresight(moment)
    line, ended = foresight.sure(hint.reason.line), foresight.sure([])
    gain = next(iter(major(advantages(line, ended, moment.state))), None)
    return gain if gain and (gain.kind in OF_KEYS or line.value - ended.value >= WORTH_A_WORD) else None


def _nothing_at_stake(before: Foresight, after: Foresight) -> bool:
    """Seen without any search: no win is near, no key threatens, and reaping alone still brings enough for one."""
    if may_win(before.root.state) or is_threatened(before):
        return False
    reaping = after.sure(Intent(move) for move in after.root.legal if move.kind == "reap")
    return achieves(reaping, "check", before.root.state)


def _planned(foresight: Foresight) -> _Prospect:
    line = best_lines(foresight)[0]
    aims: list[KeyAim] = ["win", "check", "stop"] if is_threatened(foresight) else ["win", "check"]
    return _Prospect([aim for aim in aims if achieves(line, aim, foresight.root.state)], line.intents)


def _thrown_away(made: SureLine, before: Foresight) -> Advantage | None:
    """A discarded card that would have brought plenty of Æmber, at no price at all."""
    move, start = made.moves[0].intent.move, before.moment
    if not (move and move.card and move.kind == "discard" and Move("play", move.card) in start.legal):
        return None
    played = before.sure([Intent(Move("play", move.card))])
    if played.lucky or played.is_blind or advantages(made, played, start.state):
        return None
    gain = next((each for each in advantages(played, made, start.state) if each.kind == "aember"), None)
    return gain._replace(cards=(move.card,)) if gain and gain.amount >= PLENTY_OF_AEMBER else None


def _wasted(made: SureLine, before: Foresight) -> Advantage | None:
    """The player's creatures that the move lost, if it gained nothing that weighs as much."""
    move, seat = made.moves[0], before.seat
    lost = tuple(card for card in move.before.sides[seat].battleline if card in move.after.sides[card.owner].discard)
    gained = lost and major(advantages(made, before.sure([]), move.before))
    return Advantage("saves", cards=lost) if lost and not gained else None


def _loss(best: SureLine, left: SureLine, wasted: Advantage | None, start: Moment) -> Advantage | None:
    is_large, lost = best.value - left.value >= LARGE, advantages(best, left, start.state)
    for each in lost:
        if each.kind in AIMS and (AIMS[each.kind] != "check" or (is_large and not left.lucky)):
            return each
    if wasted and wasted.kind == "aember":
        return wasted if any(each.kind == "aember" for each in lost) else None
    saved = {card for each in lost if each.kind == "saves" for card in each.cards}
    return wasted if wasted and is_large and saved.issuperset(wasted.cards) else None
