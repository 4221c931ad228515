"""A quick look for a trick in a challenge, and then cutting the challenge down to that trick."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from kf_widgets.engine.search import searching
from kf_widgets.puzzles.findings import themes_of
from kf_widgets.puzzles.furnishing import furnished
from kf_widgets.puzzles.goals import Challenge
from kf_widgets.puzzles.obvious import plain_line_solves
from kf_widgets.puzzles.proving import card_moves, house_could_be_the_point, is_chore
from kf_widgets.puzzles.sampling import MOST_AEMBER
from kf_widgets.puzzles.solutions import Solutions, reaching
from kf_widgets.puzzles.tables import Piece, pieces, set_out, with_fields, with_pieces
from kf_widgets.puzzles.themes import TRICKS, Themes
from kf_widgets.puzzles.turn_graph import Edge, NeedsLuck, TooManyLines, TurnGraph
from kf_widgets.scripts.story import starting_point
from kf_widgets.text.errors import KeyForgeError

MOST_SCOUTED = 150
# So many cards that play no part stay, or the table would give the answer away.
BYSTANDERS = 2


class Scouted(NamedTuple):
    """What a rough search has found: the best line, its themes, and its margin."""

    challenge: Challenge
    line: Sequence[Edge]
    themes: Themes
    margin: int

    @property
    def tricks(self) -> set[str]:
        return TRICKS.keys() & self.themes

    @property
    def involved(self) -> set[str]:
        cards = (card for edge in self.line for event in edge.events for card in (*event.cards, event.cause) if card)
        return {card.id for card in cards}


@lru_cache(maxsize=1)
def _rough_graph(table_as_text: str) -> TurnGraph | None:
    """Several challenges in a row share a table."""
    table = json.loads(table_as_text)
    try:
        return TurnGraph(starting_point(set_out(table)), MOST_SCOUTED, rough=True)
    except (TooManyLines, NeedsLuck, KeyForgeError):  # the last, if a card can't be as it is without those left out
        return None


@searching()
def scouted(challenge: Challenge) -> Scouted | None:
    """None unless the best line has a trick in it, or might have the choice of its house for one."""
    graph = _rough_graph(json.dumps(challenge.table))
    if graph is None:
        return None
    margins = {node: challenge.margin(node.situation.state) for node in graph.edges}
    best = max((each for each in margins.values() if each is not None), default=None)
    if challenge.threat and None in margins.values():
        best, solutions = 0, Solutions(graph, reaching(challenge.goal(), graph))
    elif best is None or best == margins[graph.root]:
        return None
    else:
        solutions = Solutions(graph, lambda edge: margins[edge.end] == best)
    if not solutions or plain_line_solves(solutions, challenge.threat):
        return None
    found = Scouted(challenge, solutions.shortest(), themes_of(challenge, solutions), best)
    return found if found.tricks or house_could_be_the_point(challenge, found.line) else None


def _with(challenge: Challenge, wanted: list[Piece]) -> Challenge:
    return challenge._replace(table=furnished(with_pieces(challenge.table, wanted), challenge.table))


def stripped(found: Scouted) -> Scouted:
    """Less each card and token that the tricks can do without."""
    house, cards = found.challenge.table["house"], pieces(found.challenge.table)
    # Of the bystanders, those that a player might try something with are the last to go.
    for piece in sorted(cards, key=lambda each: (each.is_yours_of(house), each.zone == "battleline", each.seat)):
        for simpler in _simpler(found, piece):
            if (again := scouted(simpler)) and again.tricks >= found.tricks:
                found = again
                break
    return found


def _simpler(found: Scouted, piece: Piece) -> Iterator[Challenge]:
    challenge, now, involved = found.challenge, pieces(found.challenge.table), found.involved
    chores = [edge.move.subject for edge in card_moves(found.line) if is_chore(edge)]
    idle = [each for each in now if each.id not in involved]
    tempts = piece.is_yours_of(challenge.table["house"]) or piece[:2] == (1, "battleline")
    if (piece in idle and (len(idle) > BYSTANDERS or not tempts)) or (piece.id in chores and len(chores) > 1):
        yield _with(challenge, [each for each in now if each != piece])
    if piece != piece.bare():
        yield _with(challenge, [each.bare() if each == piece else each for each in now])


def tightened(found: Scouted) -> Challenge | None:
    """With just enough Æmber for the best line, if a game could have so much, or just enough damage on the threat."""
    challenge = found.challenge
    if challenge.threat:
        cards = pieces(challenge.table)
        return _with(challenge, [_wounded(x, -found.margin) if x.id == challenge.threat else x for x in cards])
    seat, change = (1, found.margin) if challenge.kind == "stop" else (0, -found.margin)
    aember = challenge.table["players"][seat].get("aember", 0) + change
    table = with_fields(challenge.table, seat, aember=aember)
    return challenge._replace(table=table) if 0 <= aember <= MOST_AEMBER else None


def _wounded(piece: Piece, more: int) -> Piece:
    entry = piece.fields
    return piece._replace(entry=entry | {"damage": entry.get("damage", 0) + more}) if more else piece
