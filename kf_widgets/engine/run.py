"""One attempt to play a move through, given the answers so far.

The engine never waits. When it needs an answer that it lacks, it raises `Unanswered`, and the move is later run again
from its start with one more answer. So rules and cards are plain functions, and a half-made move is plain data.
"""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import Any, TypeVar

from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import EVERYONE, AskingAbility, Event, Ledger, Question, Round
from kf_widgets.engine.state import State

T = TypeVar("T")

_64_BITS = (1 << 64) - 1


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class GameOver(Exception):
    """Unwinds the move, since the third key ends the game on the spot."""


class Run:
    __slots__ = (
        "_answers", "_earlier_verdicts", "answerer", "cause", "conditions", "conditions_at", "depth", "events",
        "given", "noting", "resolving", "revealed", "round", "staged", "state", "told", "trial", "verdicts", "watcher",
    )  # fmt: skip
    tells_all = True

    def __init__(self, state: State, answers: Sequence[int] = (), verdicts: Sequence[bool] = ()) -> None:
        self.state = state
        self.cause: Card | None = None
        self.resolving: Any = None  # the `Context` of the innermost ability
        self.depth = 0  # of abilities within abilities
        self.round: Round | None = None
        self.trial = False  # a look ahead at one order of abilities, in which every further order is asked
        self.staged = False  # random picks are asked, so that every result can be listed
        self.given: tuple[int, ...] = ()  # the answers so far
        self.told = 0
        self.conditions: dict[str, tuple[bool, bool]] = {}  # as last told: see player_conditions.py
        self.conditions_at: object = None  # the places of the cards then
        self.revealed: tuple[Card, ...] = ()
        self.answerer: Callable[[Question], int | None] | None = None
        self.watcher: Callable[[Event], None] | None = None
        self.noting: Collection[str] = ()
        self.events: list[Event] = []
        self._answers = iter(answers)
        self._earlier_verdicts = iter(verdicts)
        self.verdicts: tuple[bool, ...] = ()

    def tell(
        self,
        kind: str,
        rule: str,
        player: int,
        cards: Sequence[Card] = (),
        amount: int = 0,
        other: Card | None = None,
        detail: Any = None,
        seen_by: int = EVERYONE,
        ledger: Ledger = None,
    ) -> None:
        """Record what has just happened."""
        # Past the named tuple's own constructor, which takes twice as long.
        event = tuple.__new__(Event, (kind, rule, player, cards, amount, other, detail, self.cause, seen_by, ledger))
        self.events.append(event)
        self.told += 1
        if self.watcher:
            self.watcher(event)

    def tell_once(self, kind: str, rule: str, player: int, implied_by: Collection[str] = ()) -> None:
        """That nothing happened, unless the same card has just said so, or said what implies it."""
        last = next((event for event in reversed(self.events) if event.kind != "shuffled"), None)
        if last and last.cause is self.cause and last.kind in (kind, *implied_by) and self.tells_all:
            self.told += 1
        else:
            self.tell(kind, rule, player)

    def ledger(self, *aspects: Aspect) -> Ledger:
        """A ledger for a number that an event will tell, unless no ability is there to change that number."""
        index = self.state.index
        return None if index is not None and index.keys().isdisjoint(aspects) else []

    def ask(
        self,
        purpose: str,
        rule: str,
        answers: Sequence[T],
        *,
        source: Card | None = None,
        amount: int = 0,
        picked: Sequence[Card] = (),
        distinct: int | None = None,
        even_if_forced: bool = False,
        opened_after: int | None = None,
        effects: Sequence[object] = (),
    ) -> T:
        """The active player's answer. With only one possible, nobody is asked."""
        if len(answers) == 1 and not even_if_forced:
            return answers[0]
        number = next(self._answers, None)
        if number is None:
            about, asker = source or self.cause, None if source else self._asker()
            question = Question(
                purpose, rule, self.state.active, answers, distinct or len(answers), about, amount, picked,
                opened_after, effects, asker, self.round,
            )  # fmt: skip
            number = self.answerer(question) if self.answerer else None
            if number is None:
                raise Unanswered(question)
        self.given += (number,)
        return answers[number]

    def _asker(self) -> AskingAbility | None:
        """None for a question of the rules, such as those of a fight that an ability has begun."""
        context = self.resolving
        if context is None or context.card is not self.cause:
            return None
        return AskingAbility(context.source.ability, context.you, tuple(context.it))

    def confirm(self, purpose: str, rule: str, amount: int = 0) -> bool:
        return self.ask(purpose, rule, ("yes", "no"), amount=amount) == "yes"

    def remembered(self, work_out: Callable[[], bool]) -> bool:
        """A costly verdict, worked out in the first attempt at a move and reused by the later ones."""
        verdict = next(self._earlier_verdicts, None)
        if verdict is None:
            verdict = work_out()
        self.verdicts += (verdict,)
        return verdict

    def roll(self, sides: int) -> int:
        """All chance comes from here. SplitMix64: its whole state is one number, the same on every Python."""
        self.state.chance = mixed = (self.state.chance + 0x9E3779B97F4A7C15) & _64_BITS
        mixed = ((mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9) & _64_BITS
        mixed = ((mixed ^ (mixed >> 27)) * 0x94D049BB133111EB) & _64_BITS
        return (mixed ^ (mixed >> 31)) % sides

    def pick_at_random(self, cards: Sequence[Card]) -> Card:
        return self.ask("chance", "archive.blind-pick", cards) if self.staged else cards[self.roll(len(cards))]

    def shuffled(self, cards: Sequence[Card]) -> tuple[Card, ...]:
        order = list(cards)
        for last in range(len(order) - 1, 0, -1):
            swap = self.roll(last + 1)
            order[last], order[swap] = order[swap], order[last]
        return tuple(order)


class QuietRun(Run):
    """A run that keeps no events, but for those of the kinds in `noting`."""

    __slots__ = ()
    tells_all = False

    def ledger(self, *aspects: Aspect) -> Ledger:
        return None

    def tell(
        self,
        kind: str,
        rule: str,
        player: int,
        cards: Sequence[Card] = (),
        amount: int = 0,
        other: Card | None = None,
        detail: Any = None,
        seen_by: int = EVERYONE,
        ledger: Ledger = None,
    ) -> None:
        if kind in self.noting:
            super().tell(kind, rule, player, cards, amount, other, detail, seen_by, ledger)
        else:
            self.told += 1
