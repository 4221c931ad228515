"""A sensible beginner, who looks no further than the move in hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from kf_widgets.bots import scoring
from kf_widgets.bots.base import Bot, Decision, answer_numbers
from kf_widgets.bots.reasons import reasoned
from kf_widgets.bots.scoring import score
from kf_widgets.engine import search
from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import Move
from kf_widgets.engine.situation import Situation

# How many ways of finishing one move, or one answer, are looked at.
MOST_ENDINGS = 12
# With more cards than this still to pick, the endings differ too late to say anything about this pick.
FEW_PICKS = 2
# A starting hand is kept if it has this many cards of one house.
GOOD_START = 3
END = Move("end")


class _Idea(NamedTuple):
    move: Move
    gain: int
    ending: Situation


class BeginnerBot(Bot):
    """Picks the house with the most to do, plays its cards, takes good fights, reaps, and discards what is left."""

    def _think(self, moment: Situation) -> Decision:
        if moment.question:
            return _answer(moment)
        return _house(moment) if moment.state.step == "house" else _move(moment)


def _best_ending(moment: Situation, seat: int) -> tuple[int, Situation]:
    most = 1 if moment.question and moment.question.picked and moment.question.amount > FEW_PICKS else MOST_ENDINGS
    endings = [(score(each.state, seat), each) for each in islice(search.endings(moment), most)]
    return max(endings, key=lambda scored: scored[0])


def _cards_with_work(moves: Sequence[Move]) -> set[Card]:
    return {move.card for move in moves if move.card and move.kind != "discard"}


def _house(moment: Situation) -> Decision:
    def to_do(move: Move) -> tuple[int, int]:
        legal = next(search.endings(moment.after(move))).legal
        return len(_cards_with_work(legal)), sum(each.kind == "discard" for each in legal)

    work = {move: to_do(move) for move in moment.legal}
    best = max(work, key=work.__getitem__)
    if len(work) == 1:
        return Decision(best, "forced")
    return Decision(best, "house" if work[best][0] else "house_idle", amount=work[best][0])


def _move(moment: Situation) -> Decision:
    if ideas := _ideas(moment):
        idea = _first_of(ideas)
        return reasoned(idea.move, moment, idea.ending)
    useless = next((move for move in moment.legal if move.kind == "discard"), None)
    return Decision(useless, "useless") if useless else Decision(END, "nothing_left")


def _ideas(moment: Situation) -> list[_Idea]:
    """The best thing to do with each card, if it does any good: cards from hand first, and the best of them first."""
    seat = moment.state.active
    now = score(moment.state, seat)
    best: dict[Card, _Idea] = {}
    for move in moment.legal:
        if move.card is None or move.kind == "discard":
            continue
        value, ending = _best_ending(moment.after(move), seat)
        if ending.state.active != seat:
            # The move ends the turn, so the rest of what follows would have come anyway.
            gain = value - _best_ending(moment.after(END), seat)[0]
        else:
            # A card in hand, or a ready one, is there to be spent.
            gain = value - now + (scoring.IN_HAND if move.kind == "play" else -scoring.EXHAUSTED)
        if gain > (best[move.card].gain if move.card in best else 0):
            best[move.card] = _Idea(move, gain, ending)
    return sorted(
        best.values(), key=lambda idea: (idea.ending.state.winner != seat, idea.move.kind != "play", -idea.gain)
    )


def _first_of(ideas: Sequence[_Idea]) -> _Idea:
    """The one that rules out the least of the others."""
    losses = []
    for idea in ideas:
        still_open = _cards_with_work(idea.ending.legal) | {idea.move.card}
        losses.append(sum(other.gain for other in ideas if other.move.card not in still_open))
        if not losses[-1]:
            return idea
    return ideas[losses.index(min(losses))]


def _answer(moment: Situation) -> Decision:
    question, seat = moment.question, moment.state.active
    assert question
    if question.purpose == "mulligan":
        most = max(Counter(card.house for card in moment.state.sides[seat].hand).values(), default=0)
        wish = "keep" if most >= GOOD_START else "mulligan"
        return Decision(question.answers.index(wish), wish, amount=most)
    if question.purpose == "take_archives":
        return Decision(question.answers.index("yes"), "more_cards")
    endings = {number: _best_ending(moment.answered(number), seat) for number in answer_numbers(moment)}
    best = max(endings, key=lambda number: endings[number][0])
    worst = min(endings, key=lambda number: endings[number][0])
    decision = reasoned(best, moment, endings[best][1])
    if len(endings) == 1:
        return decision
    if endings[best][0] == endings[worst][0]:
        return Decision(best, "no_difference")
    # What any answer would bring is no reason for this one.
    return Decision(best, "best") if decision == reasoned(best, moment, endings[worst][1]) else decision
