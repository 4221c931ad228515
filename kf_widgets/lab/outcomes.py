"""Everything that a move can lead to: every choice and order, with equal results merged."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, overload

from kf_widgets.engine.actions import Staged
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import Node, Search, searching
from kf_widgets.engine.state import State, in_any_order
from kf_widgets.game.choice import Option
from kf_widgets.game.game import Game
from kf_widgets.game.naming import CardName
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.search_progress import MOST_PATHS, Progress
from kf_widgets.game.sight import Sight
from kf_widgets.lab.differences import differences, discards_in_order, lasting_marks, told_apart
from kf_widgets.lab.orders import Orders
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import title
from kf_widgets.text.trust import trust_notes

PROGRESS_EVERY = 250
OUTCOMES_IN_TEXT = 20
# More abilities in a row than this are told as one list.
LONGEST_RUN = 1
SHUFFLES = ("shuffled", "reshuffled")


class Route(NamedTuple):
    """The answers that lead to an outcome, and the odds that they do."""

    answers: tuple[Option, ...]
    odds: Fraction
    numbered: bool = False

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(_label(each, self.numbered) for each in self.answers)

    @property
    def text(self) -> str:
        parts: list[str] = []
        for is_order, run in groupby(self.answers, lambda option: option.kind == "ability"):
            options = list(run)
            if is_order and len(options) > LONGEST_RUN:
                parts.append(say("outcomes.order", cards=", ".join(_name(each, self.numbered) for each in options)))
            else:
                parts += (_label(each, self.numbered) for each in options)
        return " → ".join(parts) or say("outcomes.no_choices" if self.odds == 1 else "outcomes.by_chance")

    def __repr__(self) -> str:
        return self.text if self.odds == 1 else say("outcomes.with_odds", route=self.text, odds=odds_text(self.odds))


def odds_text(odds: Fraction) -> str:
    return say("outcomes.odds", top=odds.numerator, bottom=odds.denominator, percent=round(100 * odds))


def _label(option: Option, numbered: bool) -> str:
    name = _name(option, numbered)
    return say("outcomes.first", card=name) if option.card and option.kind == "ability" else name


def _name(option: Option, numbered: bool) -> str:
    """Short, and with a card's place where its title alone could mean another."""
    # The creatures whose abilities are being ordered may be leaving, so they go by where they stood before the move.
    view, state = option.card, option.moment.before if option.kind == "ability" else option.moment.state
    if view is None:
        return option.label
    card = next((each for each in state.in_play if each.handle == view.handle), None)
    return told_apart(state, card, state.active, numbered) if card else view.title


@dataclass(repr=False)
class Outcome:
    """One result. `changes` say how it differs from the position before the move."""

    _start: Game
    _end: Node
    routes: list[Route] = field(default_factory=list)

    @property
    def changes(self) -> list[str]:
        before = self._start.sight()
        return differences(
            before, Sight(self._end.situation.state, before.viewer, before.reveal, numbered=before.numbered)
        ) or [say("outcomes.no_change")]

    @property
    def odds(self) -> Fraction:
        """By the route that makes it likeliest; 1 where chance has no say."""
        return max(route.odds for route in self.routes)

    def game(self) -> Game:
        """A new game that goes on from this result."""
        game = self._start.fork()
        game.move_to(self._end.played_from(game.moment).straight_from(game.moment))
        return game

    def __repr__(self) -> str:
        more = [say("outcomes.more_routes", n=len(self.routes) - 1)] if self.routes[1:] else []
        return "\n".join([" ".join([repr(self.routes[0]), *more]), *(f"    {change}" for change in self.changes)])


class Outcomes(Sequence[Outcome]):
    """The different results of a move. Unless it is `complete`, the search stopped at its limit of paths."""

    def __init__(self, move: Move | None, found: list[Outcome], paths: int, complete: bool, shuffles: bool) -> None:
        self._move, self._found, self._shuffles = move, found, shuffles
        self.paths, self.complete = paths, complete

    @overload
    def __getitem__(self, index: int) -> Outcome: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Outcome]: ...
    def __getitem__(self, index: int | slice) -> Outcome | Sequence[Outcome]:
        return self._found[index]

    def __len__(self) -> int:
        return len(self._found)

    @property
    def title(self) -> str:
        move = self._move
        subject = title(move.card) if move and move.card else ""
        return say(
            f"outcomes.title.{move.kind if move else 'choose'}", card=subject, count=say("outcomes.count", n=len(self))
        )

    @property
    def notes(self) -> list[str]:
        notes = [] if self.complete else [say("outcomes.incomplete", n=self.paths)]
        notes += [say("outcomes.shuffle")] if self._shuffles else []
        # The search keeps no events, so the results that are listed first are played again to see what they rest on.
        events = [event for outcome in self[:OUTCOMES_IN_TEXT] for event in outcome.game().moment.story]
        cards = (event.cards[0].id for event in events if event.kind in ("ability", "played"))
        return notes + trust_notes((event.rule for event in events), cards)

    def _repr_mimebundle_(self, **_: object) -> object:
        from kf_widgets.widgets import display

        return display.outcomes_bundle(self)

    def __repr__(self) -> str:
        lines = [f"{number}. {outcome!r}" for number, outcome in enumerate(self[:OUTCOMES_IN_TEXT], 1)]
        more = [say("outcomes.more", n=len(self) - OUTCOMES_IN_TEXT)] if self[OUTCOMES_IN_TEXT:] else []
        return "\n".join([self.title, *lines, *more, *self.notes])


def _route(end: Node) -> tuple[Route, float]:
    """How the end was reached, and what share of all the paths that is."""
    answers, one_in, share = [], 1, 1.0
    for node in end.path()[1:]:
        assert node.parent
        asked = node.parent.situation
        if asked.question and isinstance(node.step, int):
            share /= asked.question.distinct
            if asked.question.purpose == "chance":
                one_in *= asked.question.distinct
            else:
                answers.append(Option(asked, node.step, asked.question.answers[node.step]))
    return Route(tuple(answers), Fraction(1, one_in)), share


# Most piles out of play are the same in every result. A frozen set also keeps its hash.
@lru_cache(maxsize=256)
def _in_any_order(pile: Pile) -> Hashable:
    return in_any_order(tuple(card.likeness for card in pile))


@lru_cache(maxsize=256)
def _in_order(pile: Pile) -> Hashable:
    return frozenset(enumerate(card.likeness for card in pile))


def _likeness(state: State, shuffled: bool) -> Hashable:
    """The same for two results that look the same on the table, and have the same lasting effects."""
    on_it: dict[Card, list[Hashable]] = {card: [] for card in state.in_play}
    for name in sorted(state.tokens):
        for card, count in state.tokens[name].items():
            on_it[card].append((name, count))
    for card, holder in state.holder.items():
        on_it.setdefault(holder, []).append(card.likeness)
    for card, (used, _) in state.armor_used.items():
        on_it[card] += [("armor", used)] if used else []
    for card, effects in state.control_effects.items():
        on_it[card].append(effects)
    for card, mark in lasting_marks(state):
        on_it.setdefault(card, []).append(mark)

    def looks(cards: Pile) -> tuple[Hashable, ...]:
        return tuple([(card.likeness, *on_it[card]) if card in on_it else card.likeness for card in cards])

    piles: list[Hashable] = []
    for seat, side in enumerate(state.sides):
        piles += looks(side.battleline), looks(side.prophecies + side.archon_power), in_any_order(looks(side.artifacts))
        piles += map(_in_any_order, (side.hand, side.discard, side.archives, side.purged, side.playing))
        piles.append(_in_order(discards_in_order(state, seat)))
        piles.append(_in_any_order(side.deck) if shuffled else _in_order(side.deck))
    numbers = [(side.aember, side.keys, frozenset(side.key_colors), side.chains) for side in state.sides]
    lasting = in_any_order(tuple(each._replace(source=each.source.physical[0]) for each in state.lasting))
    return *piles, *numbers, state.active, state.step, state.house, state.tide, state.extra_turns, lasting


class OutcomeSearch:
    """Follows up to `limit` paths of a legal move, or with None of the question that is open, and can pause."""

    def __init__(self, game: Game, move: Move | None, limit: int = MOST_PATHS) -> None:
        self._start, self._move, self._limit = game.fork(), move, limit
        search = Search(self._start.moment, noting=SHUFFLES)
        self._ends = search.endings(search.root, move and Staged(move), Orders().worth_trying)
        self._merged: dict[Hashable, Outcome] = {}
        self._routes: dict[Hashable, int] = {}
        self._shuffles = False
        self.paths, self.covered = 0, 0.0

    @searching()
    def go_on(self, pauses: Callable[[], object]) -> Outcomes | None:
        """None if it has paused, which it asks about after each path."""
        for end in self._ends:
            if self.paths == self._limit:
                return self._found(complete=False)
            self._add(end)
            if pauses():
                return None
        return self._found(complete=True)

    def finish(self, progress: Progress | None = None) -> Outcomes:
        while (found := self.go_on(lambda: self.paths % PROGRESS_EVERY == 0)) is None:
            if progress:
                progress(self.paths, self.covered)
        return found

    def _add(self, end: Node) -> None:
        route, share = _route(end)
        self.paths += 1
        self.covered += share
        self._shuffles |= bool(end.notes)
        likeness = _likeness(end.situation.state, bool(end.notes))
        outcome = self._merged.get(likeness) or self._merged.setdefault(likeness, Outcome(self._start, end))
        at = self._routes.setdefault((id(outcome), *(option.value for option in route.answers)), len(outcome.routes))
        if at == len(outcome.routes):
            outcome.routes.append(route._replace(numbered=self._start.seating.numbered))
        else:
            outcome.routes[at] = outcome.routes[at]._replace(odds=outcome.routes[at].odds + route.odds)

    def _found(self, complete: bool) -> Outcomes:
        return Outcomes(self._move, list(self._merged.values()), self.paths, complete, self._shuffles)


@searching()
def outcomes_of(game: Game, move: Move | None, limit: int = MOST_PATHS, progress: Progress | None = None) -> Outcomes:
    return OutcomeSearch(game, move, limit).finish(progress)


def move_asked_about(game: Game, kind: str | Move, card: CardName | None) -> Move | None:
    """None for "choose", which means the question that is open."""
    if kind != "choose":
        return game.checked_move(game.named_move(kind, card) if isinstance(kind, str) else kind)
    if game.choice is None:
        raise KeyForgeError(say("errors.no_question"))
    return None


def outcomes(game: Game, kind: str | Move, card: CardName | None, limit: int, progress: Progress | None) -> Outcomes:
    limit = Field(limit, "limit").number(None, least=1)
    return outcomes_of(game, move_asked_about(game, kind, card), limit, progress)
