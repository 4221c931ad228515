"""Snapshots of a game as one viewer may see it. `sight.py` makes them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from kf_widgets.cards.house_rules import HouseRuleCard
from kf_widgets.engine import stats
from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.engine.cards import DECK_TYPES, Form, Printed
from kf_widgets.engine.memory import TurnStep
from kf_widgets.engine.sides import Zone
from kf_widgets.game.conditions import ConditionView
from kf_widgets.text.language import say
from kf_widgets.text.names import color_name, counted_tokens, keyword_name, title
from kf_widgets.text.seats import You, are_numbered, you

TURN_STEPS: tuple[TurnStep, ...] = ("forge", "house", "main", "ready", "draw")
KEYWORD_RULES: dict[str, str] = {name: f"keyword.{name}" for name in KEYWORDS}


def reference_kind(printed: Printed) -> str | None:
    """What the card is, if it is one of those that come with a deck and are never shuffled into it."""
    return (
        "token_creature" if printed.is_token else None if printed.type in DECK_TYPES else printed.type.replace(" ", "_")
    )


@dataclass(frozen=True, repr=False)
class CardView:
    """One copy of a card at one moment. `handle` tells it from other copies for the whole game.

    `power`, `armor`, `house` and `keywords` are the current ones; `printed` has those on the card.
    """

    handle: int
    id: str
    type: str
    house: str
    owner: int
    controller: int
    zone: Zone
    printed: Printed = field(compare=False)
    power: int = 0
    armor: int = 0
    armor_left: int = 0
    keywords: tuple[tuple[str, int], ...] = ()
    tokens: tuple[tuple[str, int], ...] = ()
    blank: bool = False
    upgrades: tuple[CardView, ...] = ()
    under: tuple[CardView | None, ...] = ()
    form: Form | None = None
    enhancements: tuple[str, ...] = ()
    houses: tuple[str, ...] = ()
    """All that it belongs to."""
    really: CardView | None = None
    """The face-down card that a token creature is, if the viewer may look at it."""
    face_down: bool = False
    """Of a card under another."""

    def count(self, token: str) -> int:
        """How many it has of a token in engine/tokens.py."""
        return dict(self.tokens).get(token, 0)

    @property
    def damage(self) -> int:
        return self.count("damage")

    @property
    def aember(self) -> int:
        return self.count("aember")

    @property
    def power_counters(self) -> int:
        return self.count("power_counters")

    @property
    def doom(self) -> int:
        return self.count("doom")

    @property
    def exhausted(self) -> bool:
        return bool(self.count("exhausted"))

    @property
    def stunned(self) -> bool:
        return bool(self.count("stunned"))

    @property
    def title(self) -> str:
        return title(self.printed)

    @property
    def text(self) -> tuple[str, ...]:
        """What the card does, a line for each ability."""
        from kf_widgets.text.card_text import card_text

        return card_text(self.printed)

    @property
    def reference(self) -> str | None:
        """Its kind, if it is a reference card."""
        return None if self.form or self.zone in ("battleline", "artifacts") else reference_kind(self.printed)

    def cards_under(self) -> str:
        def named(card: CardView | None) -> str:
            if card is None:
                return say("table.hidden")
            return card.title if card.face_down else say("table.face_up", card=card.title)

        return ", ".join(map(named, self.under))

    def notes(self) -> list[str]:
        """What a glance at the card in play shows."""
        notes = [say("house_rules.mark").lower()] if isinstance(self.printed, HouseRuleCard) else []
        if self.zone == "battleline":
            notes.append(say("table.power", n=self.power))
            if self.armor:
                key = "table.armor" if self.armor_left == self.armor else "table.armor_left"
                notes.append(say(key, n=self.armor, left=self.armor_left))
            notes += [keyword_name(name, value).lower() for name, value in self.keywords]
        notes += [counted_tokens(name, count) for name, count in self.tokens]
        notes += [f"+ {upgrade.title}" for upgrade in self.upgrades]
        if self.under:
            notes.append(say("table.under", cards=self.cards_under()))
        if self.really:
            notes.append(say("table.really", card=self.really.title))
        return notes

    def __str__(self) -> str:
        notes = self.notes()
        return f"{self.title} ({', '.join(notes)})" if notes else self.title

    def __repr__(self) -> str:
        return f"<{self.title}#{self.handle}{str(self).removeprefix(self.title)}>"


Cards = tuple[CardView | None, ...]


@dataclass(frozen=True)
class SideView:
    """One player's side. A card that the viewer may not see is None."""

    name: str
    houses: tuple[str, ...]
    aember: int
    keys: int
    key_cost: int
    at_check: bool
    chains: int
    hand: Cards
    deck: Cards
    discard: Cards
    archives: Cards
    purged: Cards
    battleline: Cards
    artifacts: Cards
    playing: Cards
    prophecies: Cards = ()
    references: tuple[CardView, ...] = ()
    """The Archon power, and the reference card of the player's token creatures."""
    conditions: tuple[ConditionView, ...] = ()
    key_colors: tuple[str, ...] = ()
    """Of the forged keys, in a game where a card cares."""
    keys_to_win: int = stats.KEYS_TO_WIN

    def colors_in_words(self) -> str:
        return ", ".join(color_name(color).lower() for color in self.key_colors)


class LastingView(NamedTuple):
    text: str
    source: CardView
    player: int
    handles: tuple[int, ...]


@dataclass(frozen=True)
class Table:
    viewer: int
    active: int
    step: TurnStep
    house: str | None
    winner: int | None
    turn: int
    first_turn: bool
    sides: tuple[SideView, SideView]
    lasting: tuple[LastingView, ...]

    def you(self, seat: int) -> You:
        return you(seat, self.viewer, are_numbered([side.name for side in self.sides]))
