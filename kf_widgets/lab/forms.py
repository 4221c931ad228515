"""Cards that are in play as something else, when moved by hand: token creatures, upgrades and gigantic creatures."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules.legality import plays
from kf_widgets.engine.sides import Zone
from kf_widgets.engine.state import State
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say


def remade(card: Card, owner: int, house: str | None = None, enhancements: tuple[str, ...] | None = None) -> Card:
    """The card in the same form, but another copy. The enhancements of a gigantic creature go on its bottom half."""
    first, *others = card.physical
    icons = first.enhancements if enhancements is None else enhancements
    piece = Card(first.handle, first.printed, owner, house or first.house, icons)
    halves = [remade(each, owner, house) for each in others]
    return piece.in_form(card.form, card.printed, *halves) if card.form else piece


def other_half(half: Card, handles: Iterator[int]) -> Card:
    assert half.printed.other_half
    return Card(next(handles), LIBRARY[half.printed.other_half], half.owner, half.house)


def as_token(state: State, pieces: Sequence[Card]) -> Card:
    face = state.sides[pieces[0].owner].token
    if face is None:
        raise KeyForgeError(say("lab.refused.no_token"))
    for spare in pieces[1:]:
        state.put(spare, spare.owner, "discard")
    return state.begin_stay(state.new_token(pieces[0], face))


def entering(state: State, card: Card, zone: Zone, handles: Iterator[int]) -> Card:
    """The card, now in a pile, as it is in that zone of play. Half a creature takes the other half from its pile."""
    if zone == "upgrades":
        return state.begin_stay(plays.as_upgrade(card) or card)
    if not card.printed.other_half:
        return card
    player, pile = state.place[card]
    near = state.under[state.holder[card]] if pile == "under" else state.sides[player].pile(pile)
    own = [each for each in near if each.owner == card.owner]
    return state.begin_stay(plays.wholes(card, [*own, other_half(card, handles)])[0])
