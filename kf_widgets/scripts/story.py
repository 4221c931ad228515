"""What has happened since a start, and playing a script to find out. Facts read this, so every right way counts."""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Callable, Iterable
from functools import cached_property
from typing import NamedTuple

from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Event
from kf_widgets.engine.state import State
from kf_widgets.game.game import Frame, Game
from kf_widgets.game.log import LogLine, log_line
from kf_widgets.game.sight import Sight
from kf_widgets.game.table import CardView
from kf_widgets.game.timeline import Seating
from kf_widgets.scripts.moves import AnyMove
from kf_widgets.text.errors import IllegalMove, UnknownName
from kf_widgets.text.language import say
from kf_widgets.text.names import find_printed


class Beat(NamedTuple):
    """An event, less what doesn't tell one way of playing from another."""

    kind: str
    rule: str
    player: int
    card: str
    other: str
    amount: int
    detail: str


def name_of(card: Card | None) -> str:
    return "" if card is None else card.printed.title or card.id


def _beat(event: Event) -> Beat:
    card = name_of(event.card) if len(event.cards) == 1 and event.kind != "drew" else ""
    detail = str(event.detail) if isinstance(event.detail, str | int) else ""
    return Beat(event.kind, event.rule, event.player, card, name_of(event.other), event.amount, detail)


def game_at(moment: Moment, reveal: bool = False) -> Game:
    """A game at this moment, seen from your seat."""
    return Game.at(moment, Seating(viewer=0, reveal=reveal))


class Story:
    """The way from `start` to `now`, and the `refusal` that stopped a script there, if one did."""

    def __init__(self, start: Moment, now: Moment, refusal: IllegalMove | None = None) -> None:
        self.start = start
        self.now = now
        self.state = now.state
        self.refusal = refusal
        self.moments: list[Moment] = []
        moment: Moment | None = now
        while moment and moment is not start:
            self.moments.insert(0, moment)
            moment = moment.parent

    @classmethod
    def in_short(cls, start: Moment, state: State, events: Iterable[Event]) -> Story:
        """The story of a line that a search has found: only its end, and the events that were asked for."""
        story = cls(start, Moment(state))
        story.events = list(events)
        return story

    @cached_property
    def events(self) -> list[Event]:
        return [event for moment in self.moments for event in moment.events]

    @cached_property
    def beats(self) -> Counter[Beat]:
        return Counter(map(_beat, self.events))

    def copies(self, name: str, owner: int | None = None) -> list[Card]:
        """The cards of that title, those that were on the table or in hand first; or token creatures made since."""
        cards = [card for card in self.start.state.place if card.printed.title == name]
        if not cards:
            printed = find_printed(name)
            cards = [card for card in self.start.state.place if card.printed is printed]
            if not cards and printed.is_token:
                made = [card for card in self.state.in_play if card.printed is printed and owner in (None, card.owner)]
                if made:
                    return made
        cards = [card for card in cards if owner in (None, card.owner)]
        if not cards:
            raise UnknownName(say("errors.not_on_table", card=name))
        return [card for card in cards if self.start.state.place[card][1] != "deck"] or cards

    def stays(self, name: str, owner: int | None = None) -> list[Card]:
        """The same cards as they are now, which may be with another face."""
        now = {piece: card for card in self.state.place for piece in self.state.pieces(card)}
        then = self.start.state
        return [
            now.get(then.pieces(card)[0], card) if card in then.place else card for card in self.copies(name, owner)
        ]

    def view(self, card: Card) -> CardView:
        return Sight(self.state, 0, reveal=True).card(card)

    def moves(self) -> list[Moment]:
        """The moment at the end of each move."""
        return [moment for moment in self.moments if not moment.question or moment is self.now]

    def rules(self) -> set[str]:
        """The rules that the engine cited as it played this."""
        return {event.rule for event in self.events} | ({self.refusal.rule} if self.refusal else set())

    def game(self, reveal: bool = False) -> Game:
        return game_at(self.now, reveal)

    def rewound(self) -> Game:
        """A game at the start, with the story's moves ahead of it to redo."""
        game = game_at(self.start)
        game.undone = tuple(reversed(self.moments))
        return game

    def lines(self, reveal: bool = False) -> list[LogLine]:
        return [log_line(event, self.state.turn, 0, reveal) for event in self.events]

    def frames(self, reveal: bool = False) -> list[Frame]:
        """Every line of the story, with the table just after it."""
        frames: list[Frame] = []
        for moment in self.moments:
            frames += game_at(moment, reveal).frames()[moment.seen :]
        return frames

    def digest(self) -> str:
        """A few letters that change whenever the engine plays the story differently, and give none of it away."""
        told = [tuple(_beat(event)) for event in self.events], self.refusal.rule if self.refusal else None
        return hashlib.sha256(f"{told}{_table(self.now)}".encode()).hexdigest()[:8]


def play_out(start: Moment, script: Iterable[AnyMove], then: Callable[[Moment], Moment] | None = None) -> Story:
    """Make the moves in turn, as far as the rules allow. `then` runs after each, to let an opponent reply."""
    moment = start
    for move in script:
        game = game_at(moment, reveal=True)
        try:
            move.make(game)
        except IllegalMove as refusal:
            return Story(start, moment, refusal)
        moment = then(game.moment) if then else game.moment
    return Story(start, moment)


def starting_point(game: Game) -> Moment:
    """The game's position, with no history before it."""
    return game.moment.straight_from(None)


def _table(moment: Moment) -> list[object]:
    state = moment.state
    tokens = [(name_of(card), state.damage.get(card), card in state.exhausted) for card in state.table()]
    return [*tokens, *((side.aember, side.keys, side.chains, len(side.hand)) for side in state.sides)]
