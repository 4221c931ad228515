"""A sensible beginner, who looks no further than the move in hand."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from itertools import islice, takewhile
from typing import NamedTuple

from kf_widgets.bots import scoring
from kf_widgets.bots.base import Bot, Decision, answer_numbers, in_trying_order, may_come_round_again
from kf_widgets.bots.effort import likeliest_first, steps_between, weight
from kf_widgets.bots.reference_cards import cares_about_tide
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
# The steps for one decision: more than an ordinary table needs, and on a crowded one enough for a few cards.
STEPS, STEPS_WHEN_CROWDED = 2500, 100
ENDINGS_WHEN_CROWDED = 4
# After this many answers in one move, each gets as few steps as on a crowded table.
LONG_MOVE = 14
END, TIDE = Move("end"), Move("tide")
FROM_HAND = ("play", "prophecy", "discard")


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


class _Glance:
    """The looking ahead for one decision, and the steps that it has cost."""

    def __init__(self, moment: Situation) -> None:
        self.moment, self.weight, self.steps = moment, weight(moment.before), 0
        long_move = moment.question is not None and len(moment.answers) > LONG_MOVE
        self.limit = STEPS if self.weight == 1 and not long_move else STEPS_WHEN_CROWDED

    @property
    def is_spent(self) -> bool:
        return self.steps >= self.limit

    def best_ending(self, choice: Move | int) -> tuple[int, Situation]:
        begun, seat, endings = self.moment.made(choice), self.moment.state.active, []
        most = MOST_ENDINGS if self.weight == 1 else ENDINGS_WHEN_CROWDED
        if begun.question and begun.question.picked and begun.question.amount > FEW_PICKS:
            most = 1
        ways = search.Search(begun)
        for end in islice(ways.endings(ways.root, worth_trying=_worth_a_glance), most):
            each = end.situation
            endings.append((score(each.state, seat), each))
            self.steps += steps_between(self.moment, each, self.weight)
            if self.is_spent:
                break
        return max(endings, key=lambda scored: scored[0])


def _worth_a_glance(asked: Situation) -> Sequence[int]:
    """An offer that may come again and again is weighed when it is made, and not ahead of time."""
    numbers = in_trying_order(asked)
    return numbers[:1] if may_come_round_again(asked) else numbers


def _cards_with_work(moves: Sequence[Move]) -> set[Card]:
    return {move.card for move in moves if move.card and move.kind != "discard"}


def _house(moment: Situation) -> Decision:
    def to_do(move: Move) -> tuple[int, int]:
        legal = next(search.endings(moment.after(move))).legal
        return len(_cards_with_work(legal)), sum(each.kind == "discard" for each in legal)

    work = {move: to_do(move) for move in moment.legal}
    return Decision(max(work, key=work.__getitem__))


def _move(moment: Situation) -> Decision:
    ideas = _ideas(_Glance(moment))
    if moment.state.tide is not None and TIDE in moment.legal and _tide_pays(moment, ideas):
        return Decision(TIDE)
    if ideas:
        return Decision(_first_of(ideas).move)
    leftovers = (move for move in moment.legal if move.kind == "discard")
    return Decision(next((move for move in leftovers if not _is_harmful_scrap(moment, move)), END))


def _has_scrap(move: Move) -> bool:
    return move.card is not None and "scrap" in move.card.printed.own


def _is_harmful_scrap(moment: Situation, move: Move) -> bool:
    without_the_card = score(moment.state, moment.state.active) - scoring.IN_HAND
    return _has_scrap(move) and _Glance(moment).best_ending(move)[0] < without_the_card


def _tide_pays(moment: Situation, ideas: Sequence[_Idea]) -> bool:
    """Is it worth its chains, with what the cards can then do?"""
    state = moment.state
    if not any(map(cares_about_tide, (*state.in_play, *state.sides[state.active].hand))):
        return False
    value, raised = _Glance(moment).best_ending(TIDE)
    later = sum(idea.gain for idea in _ideas(_Glance(raised))) if raised.state.turn == state.turn else 0
    return value - score(state, state.active) + later > sum(idea.gain for idea in ideas)


def _ideas(glance: _Glance) -> list[_Idea]:
    """The best thing to do with each card, if it does any good: cards from hand first, and the best of them first."""
    moment, seat = glance.moment, glance.moment.state.active
    now = score(moment.state, seat)
    best: dict[Card, _Idea] = {}
    can_discard = False
    for move in moment.legal:
        can_discard |= move.kind == "discard"
        if move.card is None or (move.kind == "discard" and not _has_scrap(move)):
            continue
        # Out of steps, it settles for anything to do, and looks a little further only if there is nothing.
        if glance.is_spent and move.card not in best and (best or can_discard or glance.steps >= 4 * glance.limit):
            break
        value, ending = glance.best_ending(move)
        if ending.state.active != seat:
            # The move ends the turn, so the rest of what follows would have come anyway.
            gain = value - glance.best_ending(END)[0]
        else:
            # A card in hand, or a ready one, is there to be spent.
            gain = value - now + (scoring.IN_HAND if move.kind in FROM_HAND else -scoring.EXHAUSTED)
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
        return Decision(question.answers.index("yes"))
    glance, numbers = _Glance(moment), answer_numbers(moment)
    in_turn = numbers if glance.weight == 1 else likeliest_first(moment, numbers)
    endings = {number: glance.best_ending(number) for number in takewhile(lambda _: not glance.is_spent, in_turn)}
    return Decision(max(endings, key=lambda number: endings[number][0]))
