"""The fields of a JSON record, whatever they turn out to hold. Keys are in lower case, and numbers are text."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from kf_widgets.decks.draft import LONGEST_DECK_NAME

Record = Mapping[str, Any]
LONGEST_FIELD = LONGEST_DECK_NAME + 50
LONGEST_NUMBER = 9


def text_in(record: Record, *keys: str) -> str:
    """The first of these fields that holds a text or a number.

    It is cut before it is copied, since one card's record may serve every deck of a page.
    """
    for key in keys:
        if isinstance(value := record.get(key), str) and (text := value[:LONGEST_FIELD].strip()):
            return text
    return ""


def part_of(record: Record, key: str) -> Record:
    return record[key] if isinstance(record.get(key), dict) else {}


def list_in(record: Record, key: str) -> list[Any]:
    return record[key] if isinstance(record.get(key), list) else []


def whole_number(text: str) -> int | None:
    digits = text.removesuffix(".0")
    return int(digits) if digits.isdecimal() and len(digits) <= LONGEST_NUMBER else None
