"""What to say of the house-rule cards in stored data: which of them are missing, and which are declared otherwise."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from kf_widgets.cards.house_rules import DECLARED, StoredName, read_stored_name, stored_name
from kf_widgets.text.errors import HouseRuleNeeded, KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import house_rule_called, house_rule_id, missing_house_rules

# Stored names lie no deeper than this, even on a card under a card in a half-made move.
DEEPEST = 16


def house_rules_in(data: object) -> list[StoredName]:
    names: set[str] = set()
    level = [data]
    for _ in range(DEEPEST):
        if not level:
            break
        names.update(each for each in level if isinstance(each, str))
        holders = {id(each): each for each in level if isinstance(each, dict | list)}.values()
        level = [inner for each in holders for inner in (each.values() if isinstance(each, dict) else each)]
    return sorted(filter(None, map(read_stored_name, names)))


def missing_among(names: Sequence[StoredName]) -> HouseRuleNeeded | None:
    titles = dict.fromkeys(each.title for each in names if house_rule_id(each.title) not in DECLARED)
    return missing_house_rules(titles) if titles else None


def changes_among(names: Sequence[StoredName]) -> list[str]:
    now = ((DECLARED.get(house_rule_id(each.title)), each.digest) for each in names)
    titles = dict.fromkeys(card.title for card, digest in now if card and card.digest != digest)
    return [say("house_rules.changed", card=title) for title in titles]


@contextmanager
def needing_house_rules(data: object) -> Iterator[list[str]]:
    """Around the reading of a stored game. It gives the changes, which are also blamed if the game can't be read."""
    names = house_rules_in(data)
    if missing := missing_among(names):
        raise missing
    changes = changes_among(names)
    try:
        yield changes
    except KeyForgeError as error:
        if not changes:
            raise
        raise HouseRuleNeeded(say("house_rules.unfit", changes=" ".join(changes), cause=error)) from None


def as_now_declared(data: Any, depth: int = DEEPEST) -> Any:
    """The data with the names that its house-rule cards would be stored under now."""
    if depth and isinstance(data, dict):
        return {name: as_now_declared(each, depth - 1) for name, each in data.items()}
    if depth and isinstance(data, list):
        return [as_now_declared(each, depth - 1) for each in data]
    declared = house_rule_called(data) if read_stored_name(data) else None
    return stored_name(declared) if declared else data
