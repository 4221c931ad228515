"""What else a table must have before some cards can do anything: a token creature, a prophecy, a card they name."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import first_rows
from kf_widgets.engine.cards import DECK_TYPES, Printed, said_by
from kf_widgets.game.positions.reading_states import MOST_PROPHECY_SIDES

# The opponent's first reap fulfills it.
EASY_PROPHECY = "overreach"
# Something with a "Fate:" ability, to put under a prophecy.
FATEFUL = "charitable-herald"
# Each of these can turn over, so it comes with its other side.
TWO_SIDES = ("heads-i-win", "tails-you-lose")
TOKEN_WORDS = ("make_token", "token_creature", "flip_face")


def named_by(card: Printed) -> list[Printed]:
    """The other cards that its text names."""
    terms = (term for ability in card.abilities for term in ability.walk())
    names = (term.args[0] if term.name == "named" else term.options.get("named") for term in terms)
    found = dict.fromkeys(LIBRARY[name] for name in names if isinstance(name, str) and name in LIBRARY)
    return [each for each in found if each.name != card.name and each.type in DECK_TYPES]


def brought_with(cards: Sequence[Printed]) -> dict[str, Any]:
    """The reference cards that are among these or that they need, in the words of a scenario."""
    prophecies = [each.id for each in cards if each.type == "prophecy"]
    if any(each in TWO_SIDES for each in prophecies):
        prophecies = [*TWO_SIDES, *prophecies]
    if not prophecies and any("fate" in each.own or _speaks_of("prophec", each) for each in cards):
        prophecies = [EASY_PROPHECY]
    power = next((each.id for each in cards if each.type == "archon power"), None)
    prophecies = [*dict.fromkeys(prophecies)][:MOST_PROPHECY_SIDES]
    return {"token": _token_for(cards), "prophecies": prophecies, "archon_power": power}


def _speaks_of(stem: str, card: Printed) -> bool:
    return any(stem in word for word in said_by(card))


def _token_for(cards: Sequence[Printed]) -> str | None:
    named = (each for card in cards for each in named_by(card))
    if token := next((each for each in (*cards, *named) if each.is_token), None):
        return token.id
    makers = [each for each in cards if any(_speaks_of(stem, each) for stem in TOKEN_WORDS)]
    if not makers:
        return None
    tokens = [row for row in first_rows() if row["type"] == "token creature"]
    of_its_house = [row for row in tokens if row["house"] == makers[0].house] or tokens
    return min((LIBRARY[row["id"]] for row in of_its_house), key=lambda token: len(said_by(token))).id
