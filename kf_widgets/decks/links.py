"""A deck's link: the id that is in it, and the address at which the Master Vault gives that deck."""

from __future__ import annotations

import re
import sys

HOST = "www.keyforgegame.com"
API = f"https://{HOST}/api/decks"
DECK_ID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
# Decks of KeyForge uses the Master Vault's ids, except for its alliances, which have another path.
PAGE = r"(?:https?://)?(?:www\.)?(?:keyforgegame|decksofkeyforge)\.com/(?:[\w#-]+/)*(?:deck-details|decks|decks/v2)/"
# A link begins a word, so that a file's path or another site's address never holds one.
DECK_LINK = re.compile(rf"(?<![^\s(\[<\"'“„:*]){PAGE}({DECK_ID})(?![0-9a-z-])", re.IGNORECASE)
ID_ALONE = re.compile(rf"[\s<\"'“„\ufeff]*({DECK_ID})[\s/>\"'”.,\u200b]*", re.IGNORECASE)
ANY_LINK = re.compile(r"https?://|www\.|(?:keyforgegame|decksofkeyforge)\.com/", re.IGNORECASE)
LONGEST_MESSAGE = 1000
# A link may come in a short message. With more around it, it is a remark in a list of cards.
MOST_OTHER_LINES, MOST_OTHER_WORDS = 2, 30


def deck_ids_in(text: str) -> list[str]:
    """If the text is an id, or links to decks with a few words around them. Nothing else of it is ever used."""
    if len(text) > LONGEST_MESSAGE:
        return []
    if alone := ID_ALONE.fullmatch(text):
        return [alone[1].lower()]
    other_lines = [line for line in text.splitlines() if line.strip() and not DECK_LINK.search(line)]
    if len(other_lines) > MOST_OTHER_LINES or len(text.split()) > MOST_OTHER_WORDS:
        return []
    return [*dict.fromkeys(each.lower() for each in DECK_LINK.findall(text))]


def deck_id_in(text: str) -> str | None:
    """If it names just one deck."""
    found = deck_ids_in(text)
    return found[0] if len(found) == 1 else None


def address_of(deck_id: str) -> str:
    return f"{API}/{deck_id}/?links=cards"


def can_fetch() -> bool:
    """Not in a browser, which doesn't let a page read the Master Vault's replies."""
    platform: str = sys.platform
    return platform != "emscripten"
