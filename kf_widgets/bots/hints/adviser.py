"""Hints, one decision after another, that keep what the earlier ones promised."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import islice
from typing import Any, NamedTuple

from kf_widgets.bots.base import Decision, way_out
from kf_widgets.bots.beginner import BeginnerBot
from kf_widgets.bots.hints.advantages import OF_KEYS, advantages
from kf_widgets.bots.hints.best_line import best_lines
from kf_widgets.bots.hints.foresight import ForeseenMove, Foresight, SureLine
from kf_widgets.bots.hints.key_race import achieves, urgency
from kf_widgets.bots.hints.reasons import Rationale, lucky_reason, reason_for
from kf_widgets.bots.hints.rivals import CLOSE, is_idle, rival_of
from kf_widgets.bots.lines import END
from kf_widgets.bots.tree import Intent, intent_of, meaning
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import searching
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.visibility import seen_cards

# How often the next best line may turn out to be better, and take the place of the planned one.
SECOND_THOUGHTS = 2
# A promise of one kind can also be broken by a change of this other kind.
RESTS_ON = {"sends_back": "removes"} | dict.fromkeys(
    ("creatures", "artifacts", "upgrades", "unstuns", "spares", "guards"), "saves"
)


class Hint(NamedTuple):
    choice: Move | int
    reason: Rationale


class _Promise(NamedTuple):
    """The line that was advised at a moment, and the kinds of advantage that its hints have said are to come."""

    moment: Moment
    intents: Sequence[Intent]
    kinds: frozenset[str]


class Adviser:
    """It keeps to its line while the player does. When new cards turn up, a new line must keep its word."""

    def __init__(self, seed: int = 0) -> None:
        self._seed = seed
        self._promise: _Promise | None = None

    @searching()
    def hint(self, moment: Moment, patience: int = 1) -> Hint:
        """With more `patience`, it looks that many times as far on a table where it can't look at everything."""
        if plain := BeginnerBot(self._seed).decide(moment) if moment.state.step == "setup" else way_out(moment):
            return Hint(plain.choice, Rationale(plain.reason, plain.amount))
        foresight = Foresight(moment, self._seed)
        (line, *planned), promised = self._lines(moment, foresight, patience)
        if line.choice == END and (gamble := _safe_gamble(line, promised, foresight)):
            self._promise = _Promise(moment, [Intent(gamble.move)], promised)
            assert gamble.move
            return Hint(gamble.move, lucky_reason(gamble.move, foresight))
        rival = rival_of(line, foresight, planned)
        for _ in range(SECOND_THOUGHTS):
            if rival and _is_better(rival.line, line, promised, foresight):
                line, planned = rival.line, [line, *planned]
                rival = rival_of(line, foresight, planned)
        reason = reason_for(line, rival, foresight)
        promised |= {
            kind for each in reason.claims if each.later for kind in (each.kind, RESTS_ON.get(each.kind, each.kind))
        }
        # What is asked before the choice of a house is judged without the turn that follows.
        if moment.state.step != "forge":
            self._promise = _Promise(moment, [*line.intents, *line.lucky], promised)
        return Hint(line.choice, reason)

    def _lines(self, moment: Moment, foresight: Foresight, patience: int) -> tuple[list[SureLine], frozenset[str]]:
        promise = self._promise
        rest = promise and _rest_of(promise, moment)
        if promise is None or rest is None:
            return best_lines(foresight, patience), frozenset()
        kept, seat = foresight.sure(rest), foresight.seat
        seen, seen_then = (seen_cards(each.state, seat, each.question) for each in (moment, promise.moment))
        if seen <= seen_then and kept.choice != END and moment.state.step != "house":
            return [kept], promise.kinds
        lines = best_lines(foresight, patience)
        return (lines if _keeps_word(lines[0], kept, promise.kinds, foresight) else [kept]), promise.kinds


@searching()
def explained(decision: Decision, moment: Situation) -> Rationale:
    """The reason for anyone's decision, if the rest of the turn is played well."""
    foresight, choice = Foresight(moment), decision.choice
    if isinstance(choice, Move):
        first = Intent(choice)
    else:
        assert moment.question
        first = Intent(None, (meaning(moment.question.answers[choice], moment),))
    alone = foresight.sure([first])
    if isinstance(choice, Move) and alone.lucky:
        return lucky_reason(choice, foresight)
    planned = [] if choice == END else best_lines(foresight)
    line = next((each for each in planned if each.choice == choice), None) or foresight.completed(
        first, planned[0].intents if planned else []
    )
    return reason_for(line, rival_of(line, foresight, planned), foresight)


def _is_better(other: SureLine, line: SureLine, promised: frozenset[str], foresight: Foresight) -> bool:
    start, seat = foresight.root.state, foresight.seat
    if urgency(other, seat) != urgency(line, seat):
        return urgency(other, seat) > urgency(line, seat) and _keeps_word(other, line, promised, foresight)
    if line.is_blind or not set(other.lucky) >= set(line.lucky):
        return False
    outdone = not advantages(line, other, start) and bool(advantages(other, line, start))
    outdone |= is_idle(line, other, start)
    return outdone or (other.value > line.value + CLOSE and _keeps_word(other, line, promised, foresight))


def _keeps_word(new: SureLine, old: SureLine, promised: frozenset[str], foresight: Foresight) -> bool:
    """Only a win or a stopped key releases the coach from its word."""
    now, before = urgency(new, foresight.seat), urgency(old, foresight.seat)
    if now < before or now[:2] > before[:2]:
        return now > before
    return promised.isdisjoint(each.kind for each in advantages(old, new, foresight.root.state))


def _safe_gamble(line: SureLine, promised: frozenset[str], foresight: Foresight) -> Intent | None:
    """A move that needs luck, and on no guess gives back a key or anything that was promised."""
    at_stake, start = (promised - {"keeps", "draws"}) | OF_KEYS, foresight.root.state

    def is_safe(move: ForeseenMove) -> bool:
        if foresight.is_over(move.after):
            return not achieves(line, "stop", start) or move.after.sides[1 - start.active].keys <= line.their_keys
        return at_stake.isdisjoint(each.kind for each in advantages(line, Foresight(move.way[-1]).sure([]), start))

    guesses = 1 if foresight.is_crowded else None
    tried = ((each, islice(foresight.on_other_guesses(foresight.root, each), guesses)) for each in line.lucky)
    return next((intent for intent, moves in tried if all(map(is_safe, moves))), None)


def _rest_of(promise: _Promise, moment: Moment) -> list[Intent] | None:
    """What is left of the line. None if the player has left it, or the turn is over."""
    if moment.state.turn != promise.moment.state.turn:
        return None
    made: list[Any] = []
    while moment is not promise.moment:
        if moment.parent is None or not isinstance(moment.action, Move):
            return None
        intent, parent = intent_of(moment), moment.parent
        made[:0] = intent.answers[len(parent.answers) :] if parent.question else _decisions(intent)
        moment = parent
    rest = list(promise.intents)
    for decision in made:
        first, *later = _decisions(rest.pop(0)) if rest else [None]
        if decision != first:
            return None
        rest[:0] = [Intent(None, tuple(later))] if later else []
    return rest


def _decisions(intent: Intent) -> tuple[Any, ...]:
    return (intent.move, *intent.answers) if intent.move else intent.answers
