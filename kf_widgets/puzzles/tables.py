"""A puzzle's table: a position that holds only what the solver sees, and in which no card appears twice."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import cycle, islice
from typing import Any, NamedTuple

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.stats import HAND_SIZE
from kf_widgets.game.filler import filler_deck
from kf_widgets.game.game import Game

Position = Mapping[str, Any]
CardEntry = str | Mapping[str, Any]
OPEN_PILES = ((0, "hand"), (0, "battleline"), (0, "artifacts"), (1, "battleline"), (1, "artifacts"))


class Piece(NamedTuple):
    """A card of a table, with what lies on it. A token creature goes by the token's id, whatever its other side is."""

    seat: int
    zone: str
    entry: CardEntry

    @property
    def id(self) -> str:
        return _id_of(self.entry)

    @property
    def ids(self) -> list[str]:
        """Its own, and those of its upgrades."""
        return [self.id, *map(_id_of, () if isinstance(self.entry, str) else self.entry.get("upgrades", ()))]

    @property
    def fields(self) -> dict[str, Any]:
        return {"card": self.entry} if isinstance(self.entry, str) else {**self.entry}

    def is_yours_of(self, house: str) -> bool:
        return self.seat == 0 and self.fields.get("house", LIBRARY[self.id].house) == house

    def bare(self) -> Piece:
        """With nothing on it. It stays in the house that its deck gives it, and a token creature stays one."""
        kept = {name: value for name, value in self.fields.items() if name in ("card", "house", "token")}
        return self._replace(entry=kept if len(kept) > 1 else self.id)


def _id_of(entry: CardEntry) -> str:
    return entry if isinstance(entry, str) else str(entry["card"])


def pieces(table: Position) -> list[Piece]:
    return [Piece(seat, zone, each) for seat, zone in OPEN_PILES for each in table["players"][seat].get(zone, ())]


def card_ids(table: Position) -> Iterator[str]:
    return (card_id for piece in pieces(table) for card_id in piece.ids)


def with_pieces(table: Position, wanted: list[Piece]) -> Position:
    for seat, zone in OPEN_PILES:
        table = with_fields(table, seat, **{zone: [each.entry for each in wanted if each[:2] == (seat, zone)]})
    return table


def with_fields(table: Position, seat: int, **fields: object) -> Position:
    """What is nought or empty goes unsaid."""
    players = list(table["players"])
    players[seat] = {name: value for name, value in {**players[seat], **fields}.items() if value}
    return {**table, "players": players}


def _with_a_back(piece: Piece, back: str) -> Piece:
    return piece._replace(entry=piece.fields | {"card": back}) if piece.fields.get("token") else piece


def set_out(table: Position) -> Game:
    """The game, with plain cards in the hidden piles so that it looks like any other and a turn can end."""
    seen = set(card_ids(table))
    fillers = (filler_deck(each["houses"]) for each in table["players"])
    yours, theirs = ([*islice(cycle(card for card in each if card not in seen), 2 * HAND_SIZE)] for each in fillers)
    table = with_pieces(table, [_with_a_back(each, (yours, theirs)[each.seat][0]) for each in pieces(table)])
    table = with_fields(table, 0, deck=yours)
    return Game.from_position(with_fields(table, 1, hand=theirs[:HAND_SIZE], deck=theirs[HAND_SIZE:]))
