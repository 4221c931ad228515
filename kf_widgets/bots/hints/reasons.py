"""Why a decision: the difference between its line and the next best, as claims that the engine can check."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from kf_widgets.bots.hints.advantages import OF_KEYS, Advantage, advantages, major
from kf_widgets.bots.hints.foresight import ForeseenMove, Foresight, SureLine
from kf_widgets.bots.hints.rivals import CLOSE, Rival
from kf_widgets.bots.lines import END
from kf_widgets.bots.tree import Intent
from kf_widgets.engine.history import Moment
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.records import Move
from kf_widgets.engine.state import State
from kf_widgets.engine.visibility import seen_cards

MOST_GAINS, MOST_PRICES = 3, 2


class Reason(NamedTuple):
    """`line` begins with the decision, and `other` with the `rival` one. With no rival, `other` only leaves it out.

    `kind` is "better" or "close" for such a comparison, and otherwise a key under `why` in bots.toml. `gains` are what
    `line` does better than `other`, and `prices` what it does worse. `aim` is what it does about a key that ending
    the turn would not, if `other` does so too. Neither line has the moves of the `unforeseen` cards, which need luck.
    """

    kind: str
    amount: int = 0
    gains: tuple[Advantage, ...] = ()
    prices: tuple[Advantage, ...] = ()
    aim: Advantage | None = None
    rival: Move | int | None = None
    line: tuple[Intent, ...] = ()
    other: tuple[Intent, ...] = ()
    unforeseen: Pile = ()

    @property
    def claims(self) -> tuple[Advantage, ...]:
        return (self.aim, *self.gains) if self.aim else self.gains


def reason_for(line: SureLine, rival: Rival | None, foresight: Foresight) -> Reason:
    if line.is_blind:
        return Reason("luck")
    root, intents = foresight.root, tuple(line.intents)
    at_once = foresight.sure(intents[:1])
    aim = _aim(line, at_once, foresight)
    if rival is None:
        alone = len(root.question.answers if root.question else root.legal) == 1
        kind = "others_need_luck" if not alone else "nothing_left" if line.choice == END else "forced"
        return Reason(kind, aim=aim, line=intents)

    other, start = rival.line, root.state
    is_house = isinstance(line.choice, Move) and line.choice.kind == "house"
    gains, prices = (_telling(advantages(*pair, start), is_house) for pair in ((line, other), (other, line)))
    direct = advantages(at_once, foresight.sure(other.intents[:1] if rival.named else []), start)
    gains = [_as_a_fight(each, line.moves[0]) if each in direct else each._replace(later=True) for each in gains]
    told_prices = _worth_telling(prices, gains)
    told_gains = _most_telling(gains, told_prices)
    kind = "close" if _is_close(line, other, gains, prices) else "better"
    if isinstance(line.choice, Move) and line.choice.kind == "discard" and not gains and not prices:
        kind = "idle"
    return Reason(
        kind,
        gains=told_gains,
        prices=told_prices,
        aim=None if aim and any(each.kind == aim.kind for each in gains) else aim,
        rival=other.choice if rival.named else None,
        line=intents,
        other=tuple(other.intents),
        unforeseen=_cards_of([*line.lucky, *other.lucky]) if is_house else (),
    )


def lucky_reason(move: Move, foresight: Foresight) -> Reason:
    """With the Æmber that the move gains before anything hidden has a say."""
    start, seat = foresight.root.state, foresight.seat
    seen = seen_cards(start, seat)

    def is_foreseen(state: State) -> bool:
        return state.chance == start.chance and seen >= seen_cards(state, seat).union(state.revealed)

    states = [start, *takewhile(is_foreseen, (state for _, state in Moment(start).after(move).replay()))]
    gained = states[-1].sides[seat].aember - start.sides[seat].aember
    return Reason("aember_and_luck", gained) if gained > 0 else Reason("luck")


def _aim(line: SureLine, at_once: SureLine, foresight: Foresight) -> Advantage | None:
    def over(better: SureLine, other: SureLine) -> Advantage | None:
        found = advantages(better, other, foresight.root.state)
        return next((each for each in found if each.kind in ("win", "stop_win", "stop_key", "forge")), None)

    if aim := over(line, at_once):
        return aim._replace(later=True)
    can_end = END in foresight.root.legal
    return over(line, foresight.sure([])) if can_end else None


def _telling(found: list[Advantage], is_house: bool) -> list[Advantage]:
    """Every house leaves the cards of the others in hand."""
    return [each for each in found if not (is_house and each.kind == "keeps")]


def _as_a_fight(gain: Advantage, move: ForeseenMove) -> Advantage:
    made = move.intent.move
    won = made and made.kind == "fight" and made.card in move.after.in_play and gain.cards == move.intent.answers
    return gain._replace(kind="wins_fight") if won and gain.kind == "removes" else gain


def _worth_telling(prices: Sequence[Advantage], gains: Sequence[Advantage]) -> tuple[Advantage, ...]:
    weighty = [each for each in prices if major([each]) or each.kind == "chains"]
    return tuple((weighty or ([] if gains else prices[:1]))[:MOST_PRICES])


def _most_telling(gains: Sequence[Advantage], prices: Sequence[Advantage]) -> tuple[Advantage, ...]:
    """A key needs no company. Where one creature is weighed against another, their power tells them apart."""
    if gains and gains[0].kind in ("win", "stop_win"):
        return (gains[0],)
    told = major(gains)[:MOST_GAINS] or [each for each in gains if "power" not in each.kind][:MOST_PRICES]
    kinds = {each.kind for each in told} & {each.kind for each in prices}
    power = "their_power" if "removes" in kinds else "power" if "saves" in kinds else None
    return tuple(told + [each for each in gains if each.kind == power] or gains[:1])


def _is_close(line: SureLine, other: SureLine, gains: Sequence[Advantage], prices: Sequence[Advantage]) -> bool:
    if any(each.kind in OF_KEYS for each in (*gains, *prices)) or bool(major(gains)) != bool(major(prices)):
        return False
    return not (gains or prices) or bool(gains and prices and abs(line.value - other.value) < CLOSE)


def _cards_of(intents: Sequence[Intent]) -> Pile:
    return tuple(dict.fromkeys(each.move.card for each in intents if each.move and each.move.card))
