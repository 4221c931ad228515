"""Replacing all that a seat can't see with a guess, so that a bot can look ahead without cheating.

A player knows which cards each deck is made of, since an identity card lists them, but not where the unseen ones lie.
"""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from typing import Any, cast

from kf_widgets.engine.actions import Action, carry_out
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.records import Question
from kf_widgets.engine.run import QuietRun, Run
from kf_widgets.engine.situation import GoOn, Situation
from kf_widgets.engine.state import State
from kf_widgets.engine.visibility import back_of, seen_cards, shown_top_cards

# Each with the number of answers after which it happens.
Redeals = tuple[tuple[int, Callable[[State], None]], ...]


def redealt(moment: Situation, seat: int, seed: int, slant: int | None = None) -> Situation:
    """The moment as `seat` might imagine it, with no history. It depends only on what the seat sees, and the seed.

    Counting `slant` up from 0 brings each house and type of hidden card, however rare, to the top of its deck and
    into a hidden hand.
    """
    state, redeal = moment.state.copy(), partial(_redeal, seat, seed, slant, moment.question)
    redeal(state)
    if moment.question is None:
        return Situation(state)
    imagined = _MidQuestion(moment.bare(), moment.bare(), ((len(moment.answers), redeal),))
    if isinstance(moment, ImaginedMoment):
        imagined = moment.guess.guessed_again(redeal)
    imagined.state = state
    return imagined


def imagined_moment(moment: Situation, seat: int, seed: int) -> Moment:
    """As `redealt`, but as the first moment of a game."""
    guess = redealt(moment, seat, seed)
    return ImaginedMoment(guess) if isinstance(guess, _MidQuestion) else Moment(guess.state)


def known_cards(state: State, seat: int, question: Question | None) -> set[Card]:
    """A card that is played from a hidden pile still lies there while its question, which names it, is open."""
    asking = [question.source] if question and question.source and question.player == seat else []
    return seen_cards(state, seat, question).union(asking)


def _redeal(seat: int, seed: int, slant: int | None, question: Question | None, state: State) -> None:
    state.chance = _fresh_chance(state, seed, question)
    shuffled = Run(state).shuffled
    backs = tuple(state.backs[card] for card in state.table() if card in state.backs and not back_of(state, card, seat))
    hidden = (state.place.keys() - known_cards(state, seat, question)).union(backs)
    piles = [_slanted(shuffled(_by_name([card for card in hidden if card.owner == owner])), slant) for owner in (0, 1)]
    stock = [*map(iter, piles)]

    swaps: dict[Card, Card] = {}

    def deal_over(pile: Pile) -> None:
        swaps.update((card, next(stock[card.owner])) for card in pile if card in hidden)

    for player, side in enumerate(state.sides):
        if not hidden.union(state.looked_at, shown_top_cards(state)).issuperset(side.deck):
            # Cards that are being searched for are known to be in the deck, but not where.
            known = _by_name([card for card in side.deck if card not in hidden])
            state.set_pile(player, "deck", shuffled([*known, *(card for card in side.deck if card in hidden)]))
        deal_over(side.hand + side.deck + side.archives)
    for holder in state.table() + state.sides[0].prophecies + state.sides[1].prophecies:
        for each in (holder, *state.upgrades.get(holder, ())):
            deal_over(state.under.get(each, ()))
    deal_over(backs)
    state.exchange(swaps)
    for side in state.sides if slant is not None else ():
        if side.deck and side.deck[0] in hidden:
            top, first = side.deck[0], piles[side.deck[0].owner][0]
            state.exchange({top: first, first: top})


def _slanted(cards: Sequence[Card], slant: int | None) -> Sequence[Card]:
    if slant is None or not cards:
        return cards
    kinds = sorted({(card.house, card.type) for card in cards})
    house, type = kinds[slant % len(kinds)]
    return sorted(cards, key=lambda card: (card.house != house, card.type != type))


def _by_name(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card.id, card.house, card.printed.title or "", card.handle))


def _fresh_chance(state: State, seed: int, question: Question | None) -> int:
    """From the seed and from things in plain view, which differ from one decision to the next."""
    counts = [(side.aember, len(side.hand), len(side.discard), len(side.battleline)) for side in state.sides]
    asked = question and (question.purpose, len(question.answers), len(question.picked))
    view = (seed, state.turn, state.active, state.step, len(state.this_turn), len(state.exhausted), counts, asked)
    return int.from_bytes(hashlib.sha256(repr(view).encode()).digest()[:8])


class _MidQuestion(Situation):
    """The engine answers a question by making the move again from its start.

    So the move is made as it really went, up to the open question, and the cards are redealt at that very point.
    """

    __slots__ = ("_real", "_redeals")
    is_a_guess = True

    def __init__(self, made: Situation, real: Situation, redeals: Redeals) -> None:
        for name in Situation.__slots__:
            setattr(self, name, getattr(made, name))
        self._real, self._redeals = real, redeals

    def bare(self, noting: Collection[str] = ()) -> Situation:
        return self

    def guessed_again(self, redeal: Callable[[State], None]) -> _MidQuestion:
        return _MidQuestion(self, self._real, (*self._redeals, (len(self.answers), redeal)))

    def made(self, step: Action | int, go_on: GoOn | None = None) -> Any:
        assert self.action is not None
        return self._carried_out(self.rerun(QuietRun, cast(int, step)), self.before, self.action, go_on)

    def rerun(self, kind: type[Run], answer: int) -> Run:
        """A run of the move with one more answer. It forgets the events that came before the first guess."""

        def answers() -> Iterator[int]:
            for at, number in enumerate((*self.answers, answer)):
                if kind is Run and at == self._redeals[0][0]:
                    run.events.clear()
                for redeal in (redeal for after, redeal in self._redeals if after == at):
                    redeal(run.state)
                yield number

        run = kind(self.before.copy(), cast(Sequence[int], answers()), self.verdicts)
        return run

    def reached_by(self, run: Run, before: State, action: Action, question: Question | None) -> Any:
        made = self._real.reached_by(run, before, action, question)
        return _MidQuestion(made, self._real, self._redeals) if question else made


class ImaginedMoment(Moment):
    """A guess that was made at an open question, as a moment from which a `Game` can go on."""

    __slots__ = ("guess",)
    is_a_guess = True

    def __init__(self, guess: _MidQuestion) -> None:
        for name in Situation.__slots__:
            setattr(self, name, getattr(guess, name))
        self.guess, self.parent, self.seen = guess, None, 0

    def bare(self, noting: Collection[str] = ()) -> Situation:
        return self.guess

    def made(self, step: Action | int, go_on: GoOn | None = None) -> Any:
        assert self.action is not None
        run = self.guess.rerun(Run, cast(int, step))
        ending = run, self.before, self.action, carry_out(run, self.action)
        moment = ImaginedMoment(self.guess.reached_by(*ending)) if ending[-1] else Moment(run.state).reached_by(*ending)
        moment.parent, moment.seen = self, len(self.story)
        return moment

    def straight_from(self, earlier: Moment | None) -> Moment:
        joined = ImaginedMoment(self.guess)
        joined.parent, joined.seen = earlier, len(earlier.story) if earlier else 0
        return joined
