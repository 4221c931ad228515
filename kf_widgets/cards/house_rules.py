"""The cards that the user has declared. Each is known by its title, and a new declaration replaces the one before."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from kf_widgets.engine.cards import Printed

LONGEST_TITLE = 50
ID_PREFIX = "house-rule-"
_STORED_NAME = re.compile(rf"house-rule:(.{{1,{LONGEST_TITLE}}})~([0-9a-f]{{8}})")


@dataclass(eq=False, slots=True, repr=False)
class HouseRuleCard(Printed):
    """`digest` tells one declaration from another. `written` is its author's own text, if any, by language."""

    digest: str = ""
    written: Mapping[str, str] = field(default_factory=dict)


# By id. A game holds its own cards, so one that is under way keeps a declaration that has been replaced here.
DECLARED: dict[str, HouseRuleCard] = {}


class StoredName(NamedTuple):
    """All that a file holds of a house-rule card."""

    title: str
    digest: str


def stored_name(printed: Printed) -> str:
    """What a file calls the card: a real one's id, and otherwise such as "house-rule:Big Bob~3fa2c19e"."""
    return f"house-rule:{printed.title}~{printed.digest}" if isinstance(printed, HouseRuleCard) else printed.id


def read_stored_name(name: object) -> StoredName | None:
    found = _STORED_NAME.fullmatch(name) if isinstance(name, str) else None
    return StoredName(*found.groups()) if found else None


def is_replaced(printed: Printed) -> bool:
    return isinstance(printed, HouseRuleCard) and DECLARED.get(printed.id) is not printed.original
