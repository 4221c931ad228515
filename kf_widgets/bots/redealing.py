"""Replacing all that a seat can't see with a guess, so that a bot can look ahead without cheating.

A player knows which cards each deck is made of, since an identity card lists them, but not where the unseen ones lie.
"""

from __future__ import annotations

import hashlib
from collections.abc import Iterator, Sequence
from typing import cast

from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment, carry_out
from kf_widgets.engine.records import Question
from kf_widgets.engine.run import Run
from kf_widgets.engine.state import Pile, State
from kf_widgets.game.table import Sight


def redealt(moment: Moment, seat: int, seed: int) -> Moment:
    """The moment as `seat` might imagine it, with no history. It depends only on what the seat sees, and the seed."""
    state = moment.state.copy()
    _redeal(state, seat, seed, moment.question)
    return _MidQuestion(state, moment, seat, seed) if moment.question else Moment(state)


def _redeal(state: State, seat: int, seed: int, question: Question | None) -> None:
    state.chance = _fresh_chance(state, seed, question)
    shuffled = Run(state).shuffled
    sees = Sight(state, seat, reveal=False, question=question).sees
    hidden = {card for card in state.place if not sees(card)}
    stock = [iter(shuffled(_by_name([card for card in hidden if card.owner == owner]))) for owner in (0, 1)]

    def dealt(pile: Pile) -> Pile:
        return tuple(next(stock[card.owner]) if card in hidden else card for card in pile)

    for player, side in enumerate(state.sides):
        if not hidden.issuperset(side.deck):
            # Cards that are being searched for are known to be in the deck, but not where.
            known = _by_name([card for card in side.deck if card not in hidden])
            side.deck = shuffled([*known, *(card for card in side.deck if card in hidden)])
        for zone in ("hand", "deck", "archives"):
            setattr(side, zone, dealt(side.pile(zone)))
            state.place.update(dict.fromkeys(side.pile(zone), (player, zone)))
    state.holder = {card: holder for card, holder in state.holder.items() if card not in hidden}
    for holder in filter(state.under.__contains__, state.table()):
        state.under[holder] = dealt(state.under[holder])
        for card in state.under[holder]:
            state.holder[card], state.place[card] = holder, (card.owner, "under")


def _by_name(cards: list[Card]) -> list[Card]:
    return sorted(cards, key=lambda card: (card.id, card.house, card.printed.title or "", card.handle))


def _fresh_chance(state: State, seed: int, question: Question | None) -> int:
    """From the seed and from things in plain view, which differ from one decision to the next."""
    counts = [(side.aember, len(side.hand), len(side.discard), len(side.battleline)) for side in state.sides]
    asked = question and (question.purpose, len(question.answers), len(question.picked))
    view = (seed, state.turn, state.active, state.step, len(state.this_turn), len(state.exhausted), counts, asked)
    return int.from_bytes(hashlib.sha256(repr(view).encode()).digest()[:8])


class _MidQuestion(Moment):
    """The engine answers a question by making the move again from its start.

    So the move is made as it really went, up to the open question, and the cards are redealt at that very point.
    """

    __slots__ = ("_real", "_seat", "_seed")

    def __init__(self, state: State, real: Moment, seat: int, seed: int) -> None:
        super().__init__(state)
        self._real, self._seat, self._seed = real, seat, seed
        self.question, self.action = real.question, real.action

    def answered(self, answer: int) -> Moment:
        real, imagined = self._real, (*self.answers, answer)
        assert real.action is not None
        state = real.before.copy()

        def answers() -> Iterator[int]:
            yield from real.answers
            _redeal(run.state, self._seat, self._seed, real.question)
            yield from imagined

        run = Run(state, cast(Sequence[int], answers()), self.verdicts or real.verdicts)
        question = carry_out(run, real.action)
        moment = _MidQuestion(run.state, real, self._seat, self._seed)
        moment.question, moment.answers, moment.verdicts = question, imagined, run.verdicts
        moment.story = run.events[len(real.story) :]
        return moment
