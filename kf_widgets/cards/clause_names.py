"""Names by which a stored game refers to an ability, and that still find it after its card has been corrected.

In `fogbank/play.cannot_fight~3fa2c1`, the card's id is followed by the kind of each ability on the way down to this
one, and then by a digest of its declaration. Abilities of one card that are the same in all of that are numbered.
"""

from __future__ import annotations

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache

from kf_widgets.cards.library import LIBRARY, home_of
from kf_widgets.engine.abilities import Ability, ConstantAbility, LeadInAbility
from kf_widgets.engine.cards import Printed
from kf_widgets.engine.term import Term


def clause_name(ability: Ability) -> str:
    home = home_of(ability)
    return _names(home)[ability] if home else ability.name


def find_clause(name: str) -> Ability | None:
    """The ability that is declared as it was, or else the only one of its kind: in its place, or on the card."""
    card_id = name.partition("/")[0]
    names = _names(LIBRARY[card_id]) if card_id in LIBRARY else {}
    for likeness in (str, _digest, _path, _kind):
        if len(alike := [each for each, its in names.items() if likeness(its) == likeness(name)]) == 1:
            return alike[0]
    return None


def is_a_clause_name(text: str) -> bool:
    return bool(_path(text) and _digest(text))


def is_declared_as(ability: Ability, name: str) -> bool:
    return _digest(clause_name(ability)) == _digest(name)


def _digest(name: str) -> str:
    return name.partition("~")[2]


def _path(name: str) -> str:
    return name.partition("/")[2].partition("~")[0]


def _kind(name: str) -> str:
    return _path(name).rpartition(".")[2]


@lru_cache(maxsize=1024)
def _names(printed: Printed) -> Mapping[Ability, str]:
    names: dict[Ability, str] = {}
    given: Counter[str] = Counter()
    for top in printed.abilities:
        for ability, path in _paths(top, ()):
            name = f"{printed.id}/{'.'.join(path)}~{hashlib.sha256(repr(ability).encode()).hexdigest()[:6]}"
            if ability not in names:
                given[name] += 1
                names[ability] = name if given[name] == 1 else f"{name}-{given[name]}"
    return names


def _paths(term: Term, above: tuple[str, ...]) -> Iterator[tuple[Ability, tuple[str, ...]]]:
    if isinstance(term, Ability):
        kinds = term.labels if isinstance(term, LeadInAbility) else (term.name,)
        above = (*above, "+".join(sorted(term.hooks if isinstance(term, ConstantAbility) else kinds)))
        yield term, above
    for part in term.parts():
        yield from _paths(part, above)
