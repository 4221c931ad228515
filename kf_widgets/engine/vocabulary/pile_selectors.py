"""Words for the cards in piles and under other cards, and for being haunted."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.cards import Card
from kf_widgets.engine.piles import is_haunted
from kf_widgets.engine.sides import HIDDEN_ZONES, Zone
from kf_widgets.engine.terms import Cards, Context, Number, Players, number
from kf_widgets.engine.vocabulary.picks import as_they_lie
from kf_widgets.engine.vocabulary.selectors import EACH_PLAYER, OPPONENT, YOU, players_who
from kf_widgets.engine.vocabulary.words import amount, condition, found_by, such_that

HAUNTED = condition("haunted", lambda context: is_haunted(context.state, context.you))
THEY_ARE_HAUNTED = condition("they_are_haunted", lambda context: is_haunted(context.state, 1 - context.you))
HAUNTED_PLAYERS = players_who(HAUNTED)


def pile(zone: Zone, whose: Players = YOU) -> Cards:
    """The cards in a pile, as in `pile("discard", OPPONENT)`."""

    def find(context: Context) -> Sequence[Card]:
        return [card for player in whose.find(context) for card in context.state.sides[player].pile(zone)]

    def test(context: Context, card: Card) -> bool:
        state = context.state
        # A token creature, a gigantic or a copy that has left play lies where its cards do, if all can see them.
        piece = card if card in state.place or zone in HIDDEN_ZONES else state.pieces(card)[0]
        player, now = state.place.get(piece, (None, None))
        return now == zone and player in whose.find(context)

    return Cards(test, find, zone, whose)


HAND, DECK, DISCARD, ARCHIVES = pile("hand"), pile("deck"), pile("discard"), pile("archives")
THEIR_HAND, THEIR_ARCHIVES = pile("hand", OPPONENT), pile("archives", OPPONENT)
EITHER_DISCARD = pile("discard", EACH_PLAYER)

THEIR_DISCARD = pile("discard", OPPONENT)
# The purged cards that you own, and all of them.
PURGED, ALL_PURGED = pile("purged"), pile("purged", EACH_PLAYER)
FACE_UP = such_that("face_up", lambda context, card: card in context.state.face_up)
# How many cards the active player has drawn in this turn's draw step.
DRAWN_IN_DRAW_STEP = amount("drawn_in_draw_step", lambda context: context.state.drawn_in_step)


def _end_of(name: str, zone: Zone, count: Number, whose: Players, *, bottom: bool) -> Cards:
    """The outermost card comes first."""

    def find(context: Context) -> Sequence[Card]:
        piles = (context.state.sides[player].pile(zone) for player in whose.find(context))
        wanted = max(0, number(context, count))
        return [card for cards in piles for card in (cards[::-1] if bottom else cards)[:wanted]]

    return found_by(name, find, count, whose)


def top_of_deck(count: Number = 1, whose: Players = YOU) -> Cards:
    """The top cards of a deck, as in `top_of_deck(2, OPPONENT)`."""

    def find(context: Context) -> Sequence[Card]:
        wanted = max(0, number(context, count))
        return [card for player in whose.find(context) for card in context.state.sides[player].deck[:wanted]]

    return found_by("top_of_deck", find, count, whose)


TOP_CARD = top_of_deck()
TOP_OF_DISCARD = found_by("top_of_discard", lambda context: context.state.sides[context.you].discard[:1])


def bottom_of_deck(count: Number = 1, whose: Players = YOU) -> Cards:
    """The bottom cards of a deck, as in `bottom_of_deck(2, OPPONENT)`."""
    return _end_of("bottom_of_deck", "deck", count, whose, bottom=True)


def top_of_discard(count: Number = 1, whose: Players = YOU) -> Cards:
    """The top cards of a discard pile. With such a card in a game, the whole order of the discard piles counts."""
    return _end_of("top_discards", "discard", count, whose, bottom=False)


def bottom_of_discard(count: Number = 1, whose: Players = YOU) -> Cards:
    """The bottom cards of a discard pile."""
    return _end_of("bottom_discards", "discard", count, whose, bottom=True)


def topmost(cards: Cards, whose: Players = YOU) -> Cards:
    """The one of these cards that lies highest in a discard pile, as in `topmost(CREATURES, OPPONENT)`."""

    def find(context: Context) -> Sequence[Card]:
        piles = (context.state.sides[player].discard for player in whose.find(context))
        return [card for each in piles for card in cards.among(context, each)[:1]]

    return found_by("topmost", lambda context: as_they_lie(context, ("discard",), find), cards, whose)


def _still_looked_at(context: Context) -> Sequence[Card]:
    return [card for card, zone in context.looked_at if context.state.zone(card) == zone]


# Those of the cards of `look_at` that the ability has not yet put anywhere.
LOOKED_AT = found_by("looked_at", _still_looked_at)
