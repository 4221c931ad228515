"""The constant abilities at work in a state, by what they hook on to."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.memory import ActiveAbility, Lasting, Pile


@lru_cache(maxsize=4096)
def _hooked(
    ability: ConstantAbility, card: Card, side: int, origin: Card, lasting: Lasting | None, giver: ActiveAbility | None
) -> list[tuple[str, ActiveAbility]]:
    hooks = ability.hooks.items()
    return [(hook, ActiveAbility(ability, value, card, side, origin, lasting, giver)) for hook, value in hooks]


_CHANGES_OF_TEXT = frozenset(("blank", "standing", "face", "gains_trait", "loses_traits"))


class Index(dict[str, list[ActiveAbility]]):
    """The constant abilities at work, by the occasion or aspect that they hook on to. `sources.py` builds it."""

    __slots__ = ("blank", "counters", "faces", "is_passing", "misplaced", "powerless", "reaches_newcomers", "weakens")

    def __init__(self, faces: Mapping[Card, Printed]) -> None:
        self.faces = faces  # of the cards that are not what is printed on them
        self.blank: Collection[Card] = ()
        self.misplaced: Pile = ()  # cards whose type no longer fits their row
        self.powerless: Pile = ()  # creatures with no power but what abilities and counters give them
        self.weakens = False  # can any ability lower power?
        self.counters: tuple[str, ...] = ()  # those on which a card's text depends
        self.is_passing = False  # can it depend on more than those, and where the cards stand?
        self.reaches_newcomers = False  # does any ability change the text of whatever enters play?

    @property
    def may_drift(self) -> bool:
        """Can a face change while no card moves? Not if only traits change, by where the cards stand."""
        return self.is_passing or "face" in self or "house" in self or "flank" in self

    def add(
        self,
        abilities: Iterable[ConstantAbility],
        card: Card,
        side: int,
        origin: Card,
        lasting: Lasting | None,
        giver: ActiveAbility | None = None,
    ) -> None:
        for ability in abilities:
            for hook, active in _hooked(ability, card, side, origin, lasting, giver):
                self.setdefault(hook, []).append(active)
                if hook in _CHANGES_OF_TEXT:
                    self.reaches_newcomers = True
                    is_settled = ability.goes_by_place or (lasting and lasting.cards)
                    if is_settled and ability.needed_counter:
                        self.counters += (ability.needed_counter,)
                    elif ability.condition is not None or not is_settled:
                        self.is_passing = True
                elif hook == "doubles_as":
                    self.setdefault(active.value[1], [])  # so that whoever looks for that lead-in looks further
            self.weakens |= ability.may_lower_power
