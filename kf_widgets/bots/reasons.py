"""Picking the plainest reason for a decision, from how the table looks before and after it."""

from __future__ import annotations

from kf_widgets.bots.base import Decision
from kf_widgets.engine import stats
from kf_widgets.engine.records import Move
from kf_widgets.engine.situation import Situation


def reasoned(choice: Move | int, moment: Situation, ending: Situation) -> Decision:
    before, after, seat = moment.state, ending.state, moment.state.active
    mine, theirs = before.sides[seat], before.sides[1 - seat]
    gained = after.sides[seat].aember - mine.aember
    taken = theirs.aember - after.sides[1 - seat].aember
    removed = [card for card in theirs.battleline if card not in after.in_play]
    lost = [card for card in mine.battleline if card not in after.in_play]

    if after.sides[seat].keys > mine.keys:
        return Decision(choice, "forges")
    if after.sides[1 - seat].keys > theirs.keys:
        return Decision(choice, "best")  # the turn has passed, and their Æmber went on a key
    if stats.at_check(before, 1 - seat) and not stats.at_check(after, 1 - seat):
        return Decision(choice, "stops_key")
    if removed:
        return Decision(choice, "trades" if lost else "removes", removed)
    if stats.at_check(after, seat) and not stats.at_check(before, seat):
        return Decision(choice, "reaches_key")
    if taken > 0:
        return Decision(choice, "takes", amount=taken)
    if gained > 0:
        return Decision(choice, "gains", amount=gained)
    return Decision(choice, _by_kind(choice))


def _by_kind(choice: Move | int) -> str:
    if isinstance(choice, Move) and choice.card:
        if choice.kind == "unstun":
            return "unstun"
        if choice.kind == "play" and choice.card.type in ("creature", "artifact"):
            return choice.card.type
    return "best"
