"""Why a decision: the difference between its line and the next best, as claims that the engine can check."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from kf_widgets.bots.hints.advantages import DECISIVE, MAJOR, OF_KEYS, Advantage, advantages, major
from kf_widgets.bots.hints.foresight import ForeseenMove, Foresight, SureLine, cards_of
from kf_widgets.bots.hints.rivals import CLOSE, Rival, is_idle
from kf_widgets.bots.lines import END
from kf_widgets.bots.tree import Intent
from kf_widgets.engine.history import Moment
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.records import Move
from kf_widgets.engine.rules.legality import player_moves
from kf_widgets.engine.state import State
from kf_widgets.engine.visibility import seen_cards

MOST_TOLD = 2
# Nearly every move has these advantages over leaving it out, and the second ones over another move too.
# They are told only for want of any other.
COMMONPLACE = ("power", "their_power", "draws")
COMMONPLACE_BETWEEN_MOVES = (*COMMONPLACE, "keeps", "spares")


class Rationale(NamedTuple):
    """`line` begins with the decision, and `other` with the `rival` one. With no rival, `other` only leaves it out.

    `kind` is "better" or a key under `why` in bots.toml. `gains` are what `line` does better than `other`, and `prices`
    what it does worse. `aim` is what it does about a key that ending the turn would not, if `other` does so too.
    Neither line has the moves of the `unforeseen` cards, which need luck. An attack costs the `fallen` in both.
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
    fallen: Pile = ()

    @property
    def claims(self) -> tuple[Advantage, ...]:
        return (self.aim, *self.gains) if self.aim else self.gains


def reason_for(line: SureLine, rival: Rival | None, foresight: Foresight) -> Rationale:
    if line.is_blind:
        return Rationale("luck")
    root, intents = foresight.root, tuple(line.intents)
    at_once = foresight.sure(intents[:1])
    aim = _aim(line, at_once, foresight)
    if rival is None:
        alone = len(root.question.answers if root.question else root.legal) == 1
        kind = "others_need_luck" if not alone else "nothing_left" if line.choice == END else "forced"
        return Rationale(kind, aim=aim, line=intents, fallen=_fallen(line, line, foresight))

    other, start = rival.line, root.state
    ahead, behind = advantages(line, other, start), advantages(other, line, start)
    gains, prices = _telling(ahead, behind, line.choice), _telling(behind, ahead, line.choice)
    if isinstance(line.choice, Move) and line.choice.kind in player_moves.KINDS and not gains:
        return Rationale("shows_later", aim=aim, line=intents)
    direct = advantages(at_once, foresight.sure(other.intents[:1] if rival.named else []), start)
    gains = [each._replace(later=each not in direct) for each in gains]
    told_prices = _worth_telling(prices, gains, rival.named)
    told_gains = _most_telling(gains, told_prices, COMMONPLACE_BETWEEN_MOVES if rival.named else COMMONPLACE)
    kind = "close" if _is_close(line, rival, gains, prices) else "better"
    if is_idle(other, line, start):
        kind = "idle"
    elif rival.named and not gains + prices and line.end.lasting != other.end.lasting:
        kind = "unclear"
    return Rationale(
        kind,
        gains=tuple(_as_a_won_fight(_as_sent_back(each, line), line.moves[0]) for each in told_gains),
        prices=tuple(_as_sent_back(each, other) for each in told_prices),
        aim=None if aim and any(each.kind == aim.kind for each in gains) else aim,
        rival=other.choice if rival.named else None,
        line=intents,
        other=tuple(other.intents),
        unforeseen=_unforeseen(line, other, gains),
        fallen=_fallen(line, other, foresight),
    )


def lucky_reason(move: Move, foresight: Foresight) -> Rationale:
    """With the Æmber that the move gains before anything hidden has a say."""
    start, seat = foresight.root.state, foresight.seat
    seen = seen_cards(start, seat)

    def is_foreseen(state: State) -> bool:
        return state.chance == start.chance and seen >= seen_cards(state, seat).union(state.revealed)

    states = [start, *takewhile(is_foreseen, (state for _, state in Moment(start).after(move).replay()))]
    gained = states[-1].sides[seat].aember - start.sides[seat].aember
    return Rationale("aember_and_luck", gained) if gained > 0 else Rationale("luck")


def _aim(line: SureLine, at_once: SureLine, foresight: Foresight) -> Advantage | None:
    def over(better: SureLine, other: SureLine) -> Advantage | None:
        found = advantages(better, other, foresight.root.state)
        return next((each for each in found if each.kind in (*DECISIVE, "forge")), None)

    if aim := over(line, at_once):
        return aim._replace(later=True)
    can_end = END in foresight.root.legal
    return over(line, foresight.sure([])) if can_end else None


def _fallen(line: SureLine, other: SureLine, foresight: Foresight) -> Pile:
    """Whoever is picking a target can still take the attack back, so a loss that no target avoids is worth a word."""
    question = foresight.root.question
    ours = foresight.root.state.sides[foresight.seat].battleline if question and question.purpose == "attack" else ()
    return tuple(card for card in ours if all(card not in each.moves[0].after.in_play for each in (line, other)))


def _unforeseen(line: SureLine, other: SureLine, gains: Sequence[Advantage]) -> Pile:
    """Those that only one of the lines leaves out. Beside a key, it only matters what luck might do for the other."""
    ours, theirs = cards_of(line.lucky), cards_of(other.lucky)
    decisive = gains and gains[0].kind in DECISIVE
    return tuple(card for card in (theirs if decisive else ours + theirs) if (card in ours) != (card in theirs))


def _telling(found: Sequence[Advantage], against: Sequence[Advantage], choice: Move | int) -> list[Advantage]:
    """As much for another creature, or another copy, is no difference. Every house leaves other cards in hand."""

    def outline(each: Advantage) -> tuple[str, int, list[str]]:
        alike = each.amount or (each.kind == "keeps" and isinstance(choice, int))
        return each.kind, each.amount or len(each.cards), [] if alike else sorted(card.id for card in each.cards)

    is_house = isinstance(choice, Move) and choice.kind == "house"
    evened = [outline(each) for each in against]
    return [each for each in found if outline(each) not in evened and not (is_house and each.kind == "keeps")]


def _as_sent_back(gain: Advantage, line: SureLine) -> Advantage:
    foe = 1 - line.moves[0].before.active
    sent_back = gain.kind == "removes" and set(gain.cards).issubset(line.end.sides[foe].hand)
    return gain._replace(kind="sends_back") if sent_back else gain


def _as_a_won_fight(gain: Advantage, first: ForeseenMove) -> Advantage:
    move, answers = first.intent
    survives = move and move.kind == "fight" and move.card in first.after.in_play
    won = survives and gain.kind == "removes" and gain.cards == answers[:1] and not gain.later
    return gain._replace(kind="wins_fight") if won and first.after.zone(answers[0]) == "discard" else gain


def _worth_telling(prices: Sequence[Advantage], gains: Sequence[Advantage], named: bool) -> tuple[Advantage, ...]:
    """Damage goes without saying where a fight is weighed against a reap, but not where a card is simply played."""
    drawbacks = ("chains",) if named else ("chains", "spares")
    weighty = [each for each in prices if each.kind in MAJOR or each.kind in drawbacks]
    if gains and gains[0].kind in DECISIVE:
        return tuple(weighty[:1])
    return tuple(weighty[:MOST_TOLD] or ([] if gains else prices[:1]))


def _most_telling(
    gains: Sequence[Advantage], prices: Sequence[Advantage], commonplace: Sequence[str]
) -> tuple[Advantage, ...]:
    """A win or a stopped key needs no company. Of two creatures, their power tells which matters more."""
    if gains and gains[0].kind in DECISIVE:
        return (gains[0],)
    told = [each for each in gains if each.kind not in commonplace][:MOST_TOLD]
    if len(told) == 1 and any(each.kind == told[0].kind for each in prices):
        power = {"removes": "their_power", "saves": "power"}.get(told[0].kind)
        told += [each for each in gains if each.kind == power]
    return tuple(told or gains[:1])


def _is_close(line: SureLine, rival: Rival, gains: Sequence[Advantage], prices: Sequence[Advantage]) -> bool:
    if any(each.kind in OF_KEYS for each in (*gains, *prices)) or bool(major(gains)) != bool(major(prices)):
        return False
    is_a_trade = gains and prices and (rival.named or major(prices))
    is_slight = rival.named and all(each.kind in COMMONPLACE for each in (*gains, *prices))
    return not (gains or prices) or bool((is_a_trade or is_slight) and abs(line.value - rival.line.value) < CLOSE)
