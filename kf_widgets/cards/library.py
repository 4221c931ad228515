"""The cards that work, and `card`, which declares one by joining its abilities to its printed facts."""

from __future__ import annotations

import csv
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Unpack

from kf_widgets.engine.abilities import Ability
from kf_widgets.engine.cards import Printed
from kf_widgets.engine.vocabulary import LeadIns, own_abilities_from

SETS = {"aoa": "Age of Ascension", "cota": "Call of the Archons"}


class Printing(NamedTuple):
    number: int
    rarity: str


def _read_facts() -> dict[str, dict[str, Any]]:
    with (Path(__file__).parent / "facts.csv").open(encoding="utf-8", newline="") as lines:
        return {row["id"]: row for row in csv.DictReader(lines)}


FACTS = _read_facts()
LIBRARY: dict[str, Printed] = {}


def printings(card_id: str) -> dict[str, Printing]:
    """The card's number and rarity in each set that has it."""
    entries = {code: FACTS[card_id][code].split() for code in SETS}
    return {code: Printing(int(entry[0]), entry[1]) for code, entry in entries.items() if entry}


def clauses(printed: Printed) -> list[Ability]:
    """The card's abilities, and those inside them that it grants or sets up, in reading order."""
    return [term for ability in printed.abilities for term in ability.walk() if isinstance(term, Ability)]


@cache
def _homes() -> dict[Ability, tuple[Printed, int]]:
    return {each: (printed, at) for printed in LIBRARY.values() for at, each in enumerate(clauses(printed))}


def home_of(ability: Ability) -> tuple[Printed, int] | None:
    """The card that declares the ability, and which of its clauses it is."""
    return _homes().get(ability)


def card(card_id: str, *abilities: Ability, **lead_ins: Unpack[LeadIns]) -> None:
    assert card_id not in LIBRARY, f"{card_id} is declared twice"
    facts = FACTS[card_id]
    LIBRARY[card_id] = Printed(
        card_id,
        facts["house"],
        facts["type"],
        int(facts["aember"]),
        int(facts["power"]),
        int(facts["armor"]),
        tuple(facts["traits"].split()),
        (*abilities, *own_abilities_from(lead_ins)),
    )
