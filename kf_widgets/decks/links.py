"""A deck's link: the id that is in it, and the address at which the Master Vault gives that deck."""

from __future__ import annotations

import re
import sys

HOST = "www.keyforgegame.com"
API = f"https://{HOST}/api/decks"
DECK_ID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# Decks of KeyForge uses the Master Vault's ids, except for its alliances, which have another path.
PAGE = r"(?:https?://)?(?:www\.)?(?:keyforgegame|decksofkeyforge)\.com/(?:[\w#-]+/)*(?:deck-details|decks|decks/v2)/"
DECK_LINK = re.compile(rf"(?:{PAGE})?({DECK_ID})(?:[/?#]\S*)?", re.IGNORECASE | re.ASCII)
LONGEST_LINK = 1000


def deck_id_in(text: str) -> str | None:
    """If the whole text is one deck's link or id. Nothing else of it is ever used."""
    found = DECK_LINK.fullmatch(text.strip().strip("<>\"'“”„.,")) if len(text) <= LONGEST_LINK else None
    return found[1].lower() if found else None


def address_of(deck_id: str) -> str:
    return f"{API}/{deck_id}/?links=cards"


def can_fetch() -> bool:
    """Not in a browser, which doesn't let a page read the Master Vault's replies."""
    platform: str = sys.platform
    return platform != "emscripten"
