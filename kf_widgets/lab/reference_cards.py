"""Giving a player by hand what comes with a deck: a token creature, prophecies or an Archon power."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from kf_widgets.engine.cards import Card, Printed, token_creature
from kf_widgets.engine.rules.prophecies import is_active_on_both_sides
from kf_widgets.engine.sides import Side
from kf_widgets.engine.state import State
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.reading_states import MOST_PROPHECY_SIDES
from kf_widgets.game.table import reference_kind
from kf_widgets.lab import placing
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import find_printed, title

# By their names in `Editor.set_side`.
KINDS = {"token": "token_creature", "prophecies": "prophecy", "archon_power": "archon_power"}


def chosen_by(side: Side) -> dict[str, Any]:
    return {
        "token": side.token and side.token.id,
        "prophecies": [card.id for card in side.prophecies],
        "archon_power": next((card.id for card in side.archon_power), None),
    }


def refuse_to_handle(card: Card) -> None:
    if not card.form and reference_kind(card.printed):
        raise KeyForgeError(say("lab.refused.reference_card", card=title(card)))


def choose(state: State, player: int, name: str, value: Field, handles: Iterator[int]) -> None:
    """`value` is a title or None, or for the prophecies a list of titles."""
    entries = value if name == "prophecies" else [value] if value.given else []
    cards = [each.named(find_printed) for each in entries]
    for printed in cards:
        if reference_kind(printed) != KINDS[name]:
            raise KeyForgeError(say(f"decks.not_a.{'prophecy' if name == 'prophecies' else name}", card=title(printed)))
    if name == "token":
        set_token(state, player, cards[0] if cards else None)
    else:
        _lay_out(state, player, name == "prophecies", cards, handles)


def add(state: State, player: int, printed: Printed, handles: Iterator[int]) -> Card:
    """A prophecy joins the player's others, and an Archon power takes the place of the old one."""
    is_prophecy = printed.type == "prophecy"
    kept = [card.printed for card in state.sides[player].prophecies] if is_prophecy else []
    return _lay_out(state, player, is_prophecy, [*kept, printed], handles)[-1]


def set_token(state: State, player: int, face: Printed | None) -> None:
    """The player's token creatures that are in play become the new one."""
    for card in [each for each in state.backs if each.owner == player]:
        if face is None:
            raise KeyForgeError(say("lab.refused.tokens_in_play"))
        placing.substitute(state, card, token_creature(card.handle, face, player))
    state.sides[player].token = face
    state.recount()


def _lay_out(
    state: State, player: int, are_prophecies: bool, cards: Sequence[Printed], handles: Iterator[int]
) -> list[Card]:
    """Those that the player has already stay, with what lies under them."""
    if len(cards) > MOST_PROPHECY_SIDES or len(set(cards)) < len(cards):
        raise KeyForgeError(say("lab.refused.four_prophecies"))
    side = state.sides[player]
    old = {card.printed: card for card in (side.prophecies if are_prophecies else side.archon_power)}
    for printed in old.keys() - cards:
        placing.take_away(state, old[printed])
    laid = [old.get(printed) or Card(next(handles), printed, player) for printed in cards]
    for card in laid:
        state.put(card, player, "prophecies" if are_prophecies else "archon_power")
    return laid


def check_prophecies(state: State) -> None:
    if any(is_active_on_both_sides(state, card) for side in state.sides for card in side.prophecies):
        raise KeyForgeError(say("lab.refused.both_sides"))
