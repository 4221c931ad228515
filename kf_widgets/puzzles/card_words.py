"""What a card's declaration tells at a glance. It only spares the miner searches; the proof never relies on it."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import houses
from kf_widgets.engine.abilities import Ability
from kf_widgets.engine.sides import ROW_OF_TYPE
from kf_widgets.engine.stats import HOUSES_PER_DECK
from kf_widgets.game.entries import made_up
from kf_widgets.puzzles.tables import Piece, set_out, with_pieces
from kf_widgets.puzzles.turn_graph import NeedsLuck, TooManyLines, TurnGraph
from kf_widgets.scripts.story import starting_point

BIG = 5
MOST_PROBED = 50
# Words with which a card changes what another can do, or depends on what another has done.
_CATALYSTS = frozenset((
    "ready", "ready_and_fight", "use", "may_use", "may_fight", "may_play", "enters_ready", "return_to_hand",
    "this_turn", "when", "count", "destroy", "damaged", "card_played", "card_destroyed", "creature_reaps",
    "take_aember", "reap_with", "resolve_ability", "move_aember", "high_tide", "low_tide", "scrap", "make_token",
))  # fmt: skip
_AGAINST_A_KEY = frozenset(("steal", "capture", "lose", "key_cost"))


def _words(abilities: Iterable[Ability]) -> frozenset[str]:
    return frozenset(term.name for ability in abilities for term in ability.walk())


@cache
def _at_work(card_id: str, zone: str) -> frozenset[str]:
    """The words and lead-ins of the abilities that can act in this turn, from the hand or from the table."""
    printed = LIBRARY[card_id]
    own, from_hand = printed.own.keys(), {"play", "scrap"}
    labels = own & {*from_hand, "destroyed"} if zone == "hand" else own - from_hand
    return _words([*printed.constants, *(each for label in labels for each in printed.own[label])]) | labels


def is_lively(piece: Piece) -> bool:
    return not isinstance(piece.entry, str) or bool(_at_work(piece.id, piece.zone))


def is_a_catalyst(piece: Piece) -> bool:
    return not _at_work(piece.id, piece.zone).isdisjoint(_CATALYSTS | {"fight", "destroyed"})


def hinders_a_key(piece: Piece) -> bool:
    return not _at_work(piece.id, piece.zone).isdisjoint(_AGAINST_A_KEY)


def picks_a_card(piece: Piece) -> bool:
    return not _at_work(piece.id, piece.zone).isdisjoint(("one", "several", "up_to", "spread"))


@cache
def can_forge(card_id: str) -> bool:
    return "forge" in _words(LIBRARY[card_id].abilities)


def is_a_threat(card_id: str) -> bool:
    """It does something in every turn, or it is big."""
    printed = LIBRARY[card_id]
    return bool(printed.constants or printed.own.keys() & {"reap", "action", "fight"}) or printed.power >= BIG


@cache
def needs_luck(card_id: str) -> bool:
    """Whether playing or using the card does, with a plain creature on each side."""
    printed = LIBRARY[card_id]
    if printed.is_token or printed.is_top_half:
        return False
    house = printed.house or houses()[0]
    side = {"houses": [house, *(each for each in houses() if each != house)][:HOUSES_PER_DECK]}
    company = [Piece(seat, "battleline", made_up(1, house=house)) for seat in (0, 1)]
    for zone in sorted({"hand", ROW_OF_TYPE.get(printed.type, "hand")} - {"upgrades"}):
        piece = Piece(0, zone, {"card": card_id, "house": house})
        table = with_pieces({"house": house, "players": [side, side]}, [*company, piece])
        try:
            TurnGraph(starting_point(set_out(table)), MOST_PROBED, rough=True)
        except NeedsLuck:
            return True
        except TooManyLines:
            continue
    return False
