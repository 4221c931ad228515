"""What each drawing shows, and the parts of it that can be selected. widgets/kitchen/ draws them."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar, Literal

from kf_widgets.decks.deck import DECK_SIZE
from kf_widgets.engine import stats
from kf_widgets.game.game import Game
from kf_widgets.game.log import LogLine
from kf_widgets.game.reference import CardFacts, card
from kf_widgets.game.table import Table
from kf_widgets.lessons.kitchen.symbols import with_symbols
from kf_widgets.scripts.story import Story, game_at
from kf_widgets.text.language import say
from kf_widgets.text.rules import RULES

# Any text about cardboard may use these.
NUMBERS = {
    "cost": stats.KEY_COST,
    "keys": stats.KEYS_TO_WIN,
    "hand": stats.HAND_SIZE,
    "most_chains": stats.MOST_CHAINS,
    "size": DECK_SIZE,
    "each": stats.CARDS_PER_HOUSE,
}


class Drawing:
    """Its words are under its `name` in kitchen.toml."""

    name: ClassVar[str]
    PARTS: ClassVar[Mapping[str, str]] = {}

    @property
    def parts(self) -> Mapping[str, str]:
        """Each part, in reading order, with the rule that tells more of it."""
        return self.PARTS

    def label(self, part: str) -> str:
        return say(f"kitchen.{self.name}.{part}.name", **NUMBERS)

    def explanation(self, part: str) -> str:
        return say(f"kitchen.{self.name}.{part}.text", **NUMBERS)

    def continues(self, earlier: Drawing) -> bool:
        """Whether what has been said of the earlier drawing makes sense with this one in view."""
        return self == earlier


@dataclass(frozen=True)
class Kit(Drawing):
    name = "kit"
    PARTS: ClassVar = {
        "decks": "deck.fixed",
        "keys": "key.two-sides",
        "aember": "aember.gain-lose",
        "damage": "damage.tokens",
        "stun": "stun.token",
        "power": "power.counter",
        "chains": "chain.gain",
        "stand_ins": "token.unlimited",
    }


@dataclass(frozen=True)
class IdentityCard(Drawing):
    """Both of its sides, or its front and two `loose` cards: the first is of this deck, and the second is not."""

    houses: Sequence[str]
    loose: Sequence[str] = ()

    name = "identity"
    PARTS: ClassVar = {
        "archon": "setup.identity-card",
        "houses": "house.three-per-deck",
        "list": "deck.thirty-six",
        "code": "term.master-vault",
    }

    @property
    def parts(self) -> Mapping[str, str]:
        if not self.loose:
            return self.PARTS
        front = {part: self.PARTS[part] for part in ("archon", "houses")}
        return front | dict.fromkeys(("stray", "own"), "setup.identity-card")

    def continues(self, earlier: Drawing) -> bool:
        return isinstance(earlier, IdentityCard) and earlier.houses == self.houses


@dataclass(frozen=True)
class PrintedCard(Drawing):
    title: str

    name = "card"
    PARTS: ClassVar = {
        "house": "house.active-only",
        "bonus": "play.aember-bonus",
        "power": "fight.damage-equals-power",
        "title": "ability.self-reference",
        "armor": "armor.per-turn",
        "no_armor": "armor.none",
        "creature": "creature.battleline",
        "action": "action.resolve-and-discard",
        "artifact": "artifact.placement",
        "upgrade": "upgrade.attach",
        "traits": "card.traits",
        "text": "ability.constant",
        "aember": "card.symbols",
        "damage": "card.symbols",
        "archon": "setup.identity-card",
        "number": "term.set",
    }

    @property
    def card(self) -> CardFacts:
        return card(self.title)

    @property
    def parts(self) -> Mapping[str, str]:
        facts = self.card
        shown = {"house", "title", facts.type, "text", "archon", "number"}
        shown |= {word.symbol for word in with_symbols(facts.text)}
        shown |= {name for name, has in (("bonus", facts.aember), ("traits", facts.traits)) if has}
        if facts.type == "creature":
            shown |= {"power", "armor" if facts.armor else "no_armor"}
        return {part: rule for part, rule in self.PARTS.items() if part in shown}


@dataclass(frozen=True)
class TableTop(Drawing):
    """The table as `story` ends, or else just before its first event of the kind `until` that is the learner's."""

    story: Story
    until: str = ""

    name = "table"
    PARTS: ClassVar = {
        "opponent": "zone.visibility",
        "supply": "setup.common-supply",
        "battleline": "creature.battleline",
        "upgrade": "upgrade.attach",
        "artifacts": "artifact.placement",
        "keys": "forge.pay-and-flip",
        "archives": "archive.zone",
        "check": "turn.check",
        "pool": "aember.pool",
        "deck": "draw.reshuffle",
        "discard": "discard.owner-pile",
        "hand": "zone.visibility",
        "chains": "chain.gain",
    }

    @classmethod
    def of(cls, game: Game) -> TableTop:
        return cls(Story(game.moment, game.moment))

    @cached_property
    def _place(self) -> int:
        kinds = [event.kind if event.player == 0 else None for event in self.story.events]
        return kinds.index(self.until)

    @cached_property
    def table(self) -> Table:
        return self.story.frames()[self._place - 1].table if self.until else game_at(self.story.now).table()

    @property
    def next_line(self) -> LogLine:
        """What the engine does next."""
        return self.story.lines()[self._place]

    @property
    def parts(self) -> Mapping[str, str]:
        upgraded = any(each and each.upgrades for each in self.table.sides[0].battleline)
        return {part: rule for part, rule in self.PARTS.items() if upgraded or part != "upgrade"}

    def continues(self, earlier: Drawing) -> bool:
        return isinstance(earlier, TableTop) and earlier.story is self.story


@dataclass(frozen=True)
class Piles(Drawing):
    """Piles of these `sizes` to choose from, under the `cards` in question as `game` has them, or else a coin."""

    of: Literal["cards", "damage", "aember"]
    sizes: Sequence[int]
    game: Game | None = None
    cards: Sequence[str] = ()

    name = "piles"

    @property
    def parts(self) -> Mapping[str, str]:
        return dict.fromkeys(map(str, self.sizes), "")

    def label(self, part: str) -> str:
        return say(f"kitchen.piles.{self.of}", n=int(part))

    def explanation(self, part: str) -> str:
        return ""


@dataclass(frozen=True)
class Memo(Drawing):
    """What a screen does unasked. Each part is explained by its rule, and by a way to keep track of it."""

    name = "memo"
    PARTS: ClassVar = {
        "forge": "forge.mandatory",
        "ready": "ready.all",
        "draw": "draw.to-six",
        "damage": "damage.persists",
        "armor": "armor.refresh",
        "elusive": "keyword.elusive",
        "constant": "ability.constant",
        "cost": "forge.cost",
        "lasting": "effect.lasting",
        "capture": "capture.return",
        "chains": "chain.draw-fewer",
        "six": "limit.rule-of-six",
    }

    def explanation(self, part: str) -> str:
        return f"{RULES[self.parts[part]].text} {super().explanation(part)}"
