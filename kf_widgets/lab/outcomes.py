"""Everything that a move can lead to: every choice and order, with equal results merged."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, NamedTuple, overload

from kf_widgets.engine.history import Moment, Staged
from kf_widgets.engine.records import Move
from kf_widgets.engine.state import State
from kf_widgets.game.choice import Option
from kf_widgets.game.game import Game
from kf_widgets.game.naming import CardName
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.writing import write_state
from kf_widgets.game.search_progress import MOST_PATHS, Progress
from kf_widgets.game.table import Sight
from kf_widgets.lab.differences import differences
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import title
from kf_widgets.text.trust import trust_notes

PROGRESS_EVERY = 250
OUTCOMES_IN_TEXT = 20
SHUFFLES = ("shuffled", "reshuffled")


class Route(NamedTuple):
    """The answers that lead to an outcome, and the odds that they do."""

    answers: tuple[Option, ...]
    odds: Fraction

    @property
    def choices(self) -> tuple[str, ...]:
        return tuple(map(_label, self.answers))

    @property
    def text(self) -> str:
        return " → ".join(self.choices) or say("outcomes.no_choices" if self.odds == 1 else "outcomes.by_chance")

    def __repr__(self) -> str:
        return self.text if self.odds == 1 else say("outcomes.with_odds", route=self.text, odds=odds_text(self.odds))


def odds_text(odds: Fraction) -> str:
    return say("outcomes.odds", top=odds.numerator, bottom=odds.denominator, percent=round(100 * odds))


def _label(option: Option) -> str:
    """Short, and with a creature's place where its title alone could mean another."""
    card = option.card
    if card is None:
        return option.label
    state = option.moment.state
    if option.kind == "ability":
        return say("outcomes.first", card=card.title)
    if card.zone == "battleline" and sum(each.printed is card.printed for each in state.table()) > 1:
        place = state.sides[card.controller].battleline.index(option.value) + 1
        return say("outcomes.copy", card=card.title, you=card.controller == state.active, n=place)
    return card.title


@dataclass(repr=False)
class Outcome:
    """One result. `changes` say how it differs from the position before the move."""

    _start: Game
    _end: Moment
    routes: list[Route] = field(default_factory=list)

    @property
    def changes(self) -> list[str]:
        before = self._start.sight()
        return differences(before, Sight(self._end.state, before.viewer, before.reveal)) or [say("outcomes.no_change")]

    @property
    def odds(self) -> Fraction:
        """By the route that makes it likeliest; 1 where chance has no say."""
        return max(route.odds for route in self.routes)

    def game(self) -> Game:
        """A new game that goes on from this result."""
        game = self._start.fork()
        if self._end is not game.moment:
            game.move_to(self._end.straight_from(game.moment))
        return game

    def __repr__(self) -> str:
        more = [say("outcomes.more_routes", n=len(self.routes) - 1)] if self.routes[1:] else []
        return "\n".join([" ".join([repr(self.routes[0]), *more]), *(f"    {change}" for change in self.changes)])


class Outcomes(Sequence[Outcome]):
    """The different results of a move. Unless it is `complete`, the search stopped at its limit of paths."""

    def __init__(self, game: Game, move: Move | None) -> None:
        self._game, self._move = game.fork(), move
        self._found: list[Outcome] = []
        self._rules: dict[str, None] = {}
        self._cards: set[str] = set()
        self._shuffles = False
        self.paths = 0
        self.complete = True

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
        return notes + trust_notes(self._rules, self._cards)

    def _repr_mimebundle_(self, **_: object) -> object:
        from kf_widgets.widgets import display

        return display.outcomes_bundle(self)

    def __repr__(self) -> str:
        lines = [f"{number}. {outcome!r}" for number, outcome in enumerate(self[:OUTCOMES_IN_TEXT], 1)]
        more = [say("outcomes.more", n=len(self) - OUTCOMES_IN_TEXT)] if self[OUTCOMES_IN_TEXT:] else []
        return "\n".join([self.title, *lines, *more, *self.notes])


class _Path(NamedTuple):
    moment: Moment
    answers: tuple[Option, ...]
    odds: Fraction
    share: float


def _paths(start: Moment) -> Iterator[_Path]:
    waiting = [(_Path(start, (), Fraction(1), 1.0), -1)]
    while waiting:
        path, answer = waiting.pop()
        moment = path.moment if answer < 0 else path.moment.answered(answer)
        question = moment.question
        if question is None:
            yield path._replace(moment=moment)
            continue
        by_chance, width = question.purpose == "chance", question.distinct
        for number in reversed(range(width)):
            chosen = () if by_chance else (Option(moment, number, question.answers[number]),)
            odds = path.odds / width if by_chance else path.odds
            waiting.append((_Path(moment, (*path.answers, *chosen), odds, path.share / width), number))


def _likeness(state: State, shuffled: bool) -> str:
    """The same for two results that look the same on the table, and have the same lasting effects."""
    position = write_state(state)
    unordered = ("hand", "discard", "archives", "purged", "artifacts", *(["deck"] if shuffled else []))
    for player in position["players"]:
        for card in player["battleline"] + player["artifacts"]:
            card.pop("this_turn", None)
        player.update({zone: sorted(map(str, player[zone])) for zone in unordered})
    lasting = sorted(map(str, position.get("lasting", ())))
    return json.dumps([position["players"], state.active, state.step, state.house, lasting])


def outcomes_of(game: Game, move: Move | None, limit: int = MOST_PATHS, progress: Progress | None = None) -> Outcomes:
    """Follow up to `limit` paths of a legal move, or with None of the question that is open."""
    result = Outcomes(game, move)
    merged: dict[str, Outcome] = {}
    routes: dict[tuple[str, tuple[Any, ...]], int] = {}
    covered = 0.0
    for path in _paths(game.moment if move is None else game.moment.after(Staged(move))):
        if result.paths == limit:
            result.complete = False
            break
        result.paths += 1
        covered += path.share
        story = path.moment.story
        shuffled = any(event.kind in SHUFFLES for event in story)
        result._shuffles |= shuffled
        result._rules.update(dict.fromkeys(event.rule for event in story))
        result._cards.update(event.cards[0].id for event in story if event.kind in ("ability", "played"))
        likeness = _likeness(path.moment.state, shuffled)
        outcome = merged.setdefault(likeness, Outcome(result._game, path.moment))
        at = routes.setdefault((likeness, tuple(option.value for option in path.answers)), len(outcome.routes))
        if at == len(outcome.routes):
            outcome.routes.append(Route(path.answers, path.odds))
        else:
            outcome.routes[at] = Route(path.answers, outcome.routes[at].odds + path.odds)
        if progress and result.paths % PROGRESS_EVERY == 0:
            progress(result.paths, covered)
    result._found = list(merged.values())
    return result


def outcomes(game: Game, kind: str | Move, card: CardName | None, limit: int, progress: Progress | None) -> Outcomes:
    limit = Field(limit, "limit").number(None, least=1)
    if kind == "choose":
        if game.choice is None:
            raise KeyForgeError(say("errors.no_question"))
        return outcomes_of(game, None, limit, progress)
    return outcomes_of(
        game, game.checked_move(game.named_move(kind, card) if isinstance(kind, str) else kind), limit, progress
    )
