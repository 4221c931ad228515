"""The line that a coach would play: the searcher's, but a win and either player's key come first, and luck last."""

from __future__ import annotations

from kf_widgets.bots.hints.foresight import ForeseenMove, Foresight, SureLine, intents_of
from kf_widgets.bots.hints.key_race import achieves, is_threatened, may_win, urgency, way_to
from kf_widgets.bots.judging import shortfall
from kf_widgets.bots.lines import END
from kf_widgets.bots.planning import Planner
from kf_widgets.bots.searcher import budget
from kf_widgets.bots.tree import Intent


def best_lines(foresight: Foresight, patience: int = 1) -> list[SureLine]:
    """The best line, and then the others that were planned."""
    moment, seat = foresight.moment, foresight.seat
    planner = Planner(moment, foresight.seed, budget(moment), patience=patience)
    planned = planner.lines()
    likeliest = intents_of(planner.likeliest(planned))
    lines = [_with_room_for_luck(likeliest, foresight), *(foresight.sure(intents_of(each)) for each in planned)]
    if may_win(moment.state) and not any(achieves(each, "win", moment.state) for each in lines):
        lines += filter(None, [way_to("win", foresight)])
    threatened = is_threatened(foresight)
    if threatened and not any(achieves(each, "stop", moment.state) for each in lines):
        lines += filter(None, [way_to("stop", foresight)])
    best = max(lines, key=lambda each: (not each.is_blind, urgency(each, seat)))
    if best.end.winner == seat and not foresight.is_crowded:
        return [_shortest_win(best, foresight), *lines]
    return [_key_first(best, foresight) if threatened else best, *lines]


def _with_room_for_luck(intents: list[Intent], foresight: Foresight) -> SureLine:
    """A move that needs luck waits until the others are made. If it can't, the line goes no further than that move."""
    line = foresight.sure(intents)
    last = line.moves[-1]
    still_open = last.way[0].legal if last.intent.move == END else []
    pressing = next((each for each in line.lucky if each.move not in still_open), None)
    return foresight.sure(intents[: intents.index(pressing) + 1]) if pressing else line


def _shortest_win(line: SureLine, foresight: Foresight) -> SureLine:
    for intent in line.intents:
        if intent.move and intent.move.card:
            shorter = foresight.sure(each for each in line.intents if each != intent)
            line = shorter if achieves(shorter, "win", foresight.moment.state) else line
    return line


def _key_first(line: SureLine, foresight: Foresight) -> SureLine:
    """The moves that work on the opponent's key go first, if that costs nothing."""
    other = 1 - foresight.seat

    def can_wait(move: ForeseenMove) -> bool:
        nearer = shortfall(move.after, other) > shortfall(move.before, other)
        hinders = len(move.after.lasting) > len(move.before.lasting)
        return bool(move.intent.move and move.intent.move.card) and not nearer and not hinders

    if line.moves[-1].intent.move != END or not achieves(line, "stop", foresight.moment.state):
        return line
    reordered = foresight.sure([*(each.intent for each in sorted(line.moves[:-1], key=can_wait)), *line.lucky])
    return max(reordered, line, key=lambda each: (urgency(each, foresight.seat), each.value))
