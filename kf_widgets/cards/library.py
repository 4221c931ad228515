"""The cards that work, and `card`, which declares one by joining its abilities to its printed facts."""

from __future__ import annotations

import importlib
import pkgutil
from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import cache
from typing import Any, Unpack, get_args

from kf_widgets.cards.house_rules import DECLARED, HouseRuleCard
from kf_widgets.cards.sets import ALL_SETS, EVIL_TWIN, FOLDER, TOP_HALF, CardSet, card_ids, first_set
from kf_widgets.engine.abilities import Ability
from kf_widgets.engine.cards import CardType, Printed
from kf_widgets.engine.vocabulary import LeadIns, own_abilities_from

_declared: dict[str, Printed] = {}
_homes: dict[Ability, Printed] = {}


def card(card_id: str, *abilities: Ability, **lead_ins: Unpack[LeadIns]) -> None:
    home = first_set(card_id)
    assert home, f"{card_id} is in no set's facts.csv"
    facts: Any = home.facts[card_id]
    assert card_id not in _declared, f"{card_id} is declared twice"
    kind, _, card_type = (
        ("", "", facts["type"]) if facts["type"] in get_args(CardType) else facts["type"].rpartition(" ")
    )
    assert card_type in get_args(CardType), f"{card_id} is of the type {facts['type']!r}, which the engine lacks"
    printed = Printed(
        card_id,
        facts["house"],
        card_type,
        int(facts["aember"]),
        int(facts["power"]),
        int(facts["armor"]),
        tuple(facts["traits"].split()),
        (*abilities, *own_abilities_from(lead_ins)),
        is_token=kind == "token",
        name=card_id.removesuffix(EVIL_TWIN),
    )
    if kind == "gigantic":
        # The bonus icons are on the top half, and all else on the bottom one.
        top = Printed(card_id + TOP_HALF, printed.house, "creature", printed.aember, other_half=card_id)
        _declared[top.id] = replace(top, name=card_id, is_top_half=True)
        printed = replace(printed, aember=0, other_half=top.id)
    register(printed)


def register(printed: Printed) -> None:
    own = clauses(printed)
    if isinstance(printed, HouseRuleCard):
        DECLARED[printed.id] = printed
        own = [each for each in own if isinstance(_homes.get(each, printed), HouseRuleCard)]
    else:
        _declared[printed.id] = printed
    _homes.update(dict.fromkeys(own, printed))


def clauses(printed: Printed) -> list[Ability]:
    """The card's abilities, and those inside them that it grants or sets up, in reading order."""
    return [term for ability in printed.abilities for term in ability.walk() if isinstance(term, Ability)]


def home_of(ability: Ability) -> Printed | None:
    """The card that declares the ability."""
    return _homes.get(ability)


@cache
def _load(card_set: CardSet) -> None:
    for module in pkgutil.iter_modules([str(FOLDER / card_set.folder)]):
        importlib.import_module(f"{__package__}.{card_set.folder}.{module.name}")


class _Library(Mapping[str, Printed]):
    """The declared cards. A set's declarations are imported when one of them is first needed.

    A house-rule card is found by its id too, but is neither listed nor counted.
    """

    def __getitem__(self, card_id: str) -> Printed:
        if found := _declared.get(card_id):
            return found
        if home := first_set(card_id):
            _load(home)
            return _declared[card_id]
        return DECLARED[card_id]

    def __iter__(self) -> Iterator[str]:
        for each in ALL_SETS.values():
            _load(each)
        return iter(sorted(card_id for card_id in card_ids() if card_id in _declared))

    def __len__(self) -> int:
        return sum(1 for _ in self)


LIBRARY: Mapping[str, Printed] = _Library()
