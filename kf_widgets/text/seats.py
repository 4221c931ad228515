"""How a text speaks of a player: as "you" or "your opponent", or, between two people, as Player 1 or Player 2."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache

from kf_widgets.text.catalogue import LANGUAGES, Numbered, render
from kf_widgets.text.language import settings

# What a text takes as its `you`.
You = bool | Numbered


def you(seat: int, viewer: int, numbered: bool) -> You:
    return Numbered(seat) if numbered else seat == viewer


def numbered_names() -> tuple[str, str]:
    return _names_in(settings.language)


def are_numbered(names: Sequence[str]) -> bool:
    """In any language, since a game is saved with the names that it had on the table."""
    return any(tuple(names) == _names_in(language) for language in LANGUAGES)


@cache
def _names_in(language: str) -> tuple[str, str]:
    return render("seats.name", language, {"seat": 1}), render("seats.name", language, {"seat": 2})
