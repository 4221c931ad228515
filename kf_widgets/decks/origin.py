"""What is remembered of a deck's file. It is no part of the deck, and only says what to ask of the player."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

ALLIANCE, REPRINTS = "alliance", "reprints"
GUESSES = ("pairs", "half")


class Origin(NamedTuple):
    marked: tuple[tuple[str, str], ...] = ()
    """The id and the house of each card that the file calls enhanced without saying how."""
    guessed: tuple[str, ...] = ()
    """Of `GUESSES`: which prophecies share a card, and which half of a gigantic creature is enhanced."""
    mixed: str = ""
    """`ALLIANCE` or `REPRINTS`, if the deck wasn't made as those of the set under which it is filed are."""
    uncounted: bool = False
    """Its icons needn't be those that its cards with Enhance bring."""


def stored_origin(record: Mapping[str, Any]) -> Origin:
    """From a deck in the user's own file of decks. Its marks are on its cards."""
    guessed = record.get("guessed")
    return Origin(
        guessed=tuple(guess for guess in GUESSES if isinstance(guessed, list) and guess in guessed),
        mixed=record["mixed"] if record.get("mixed") in (ALLIANCE, REPRINTS) else "",
        uncounted=record.get("uncounted") is True,
    )
