"""Cards to look up, apart from any game."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from kf_widgets.cards.house_rules import DECLARED, HouseRuleCard
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import Printing, printings
from kf_widgets.engine.cards import Printed
from kf_widgets.text.language import say
from kf_widgets.text.names import find_printed, house_name, title, trait_name


@dataclass(frozen=True, repr=False)
class CardFacts:
    """A card as printed. Its title and text are in the current language; the text is this project's paraphrase."""

    printed: Printed
    id: str
    house: str
    type: str
    aember: int
    power: int
    armor: int
    traits: tuple[str, ...]

    @property
    def title(self) -> str:
        return title(self.printed)

    @property
    def text(self) -> str:
        from kf_widgets.text.card_text import card_text

        return "\n".join(card_text(self.printed))

    @property
    def keywords(self) -> dict[str, int]:
        return dict(self.printed.keywords)

    @property
    def printings(self) -> dict[str, Printing]:
        """The number and rarity in each set: "aoa", "cota"."""
        return printings(self.id)

    def _repr_mimebundle_(self, **_: object) -> object:
        from kf_widgets.widgets import display

        return display.card_bundle(self)

    def __repr__(self) -> str:
        from kf_widgets.rulings import card_footnotes

        notes = [house_name(self.house), say(f"words.type.{self.type}").lower()]
        numbers = {"power": self.power, "armor": self.armor, "bonus": self.aember}
        notes += [say(f"table.{name}", n=value) for name, value in numbers.items() if value]
        notes += map(trait_name, self.traits)
        notes += [say("house_rules.mark").lower()] if isinstance(self.printed, HouseRuleCard) else []
        face = f"{self.title} ({', '.join(notes)})\n{self.text}".strip()
        return "\n".join([face, *card_footnotes(self.id)])


def card(name: str | CardFacts) -> CardFacts:
    """One card, by its id or its title in any language, forgiving case, accents and punctuation.

    >>> card("zla grosia").title
    'Bad Penny'
    """
    each = find_printed(name.id if isinstance(name, CardFacts) else name)
    return CardFacts(each, each.id, each.house, each.type, each.aember, each.power, each.armor, each.traits)


class _Cards(Mapping[str, CardFacts]):
    def __getitem__(self, card_id: str) -> CardFacts:
        return card(card_id)

    def __contains__(self, card_id: object) -> bool:
        return card_id in LIBRARY and card_id not in DECLARED

    def __iter__(self) -> Iterator[str]:
        return iter(LIBRARY)

    def __len__(self) -> int:
        return len(LIBRARY)

    def __repr__(self) -> str:
        return ", ".join(sorted(title(printed) for printed in LIBRARY.values()))


CARDS: Mapping[str, CardFacts] = _Cards()
