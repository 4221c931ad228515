"""Everything that a game remembers. Plain data, quick to copy, with no rule in it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from kf_widgets.engine.abilities import ConstantAbility, Label, Occasion
from kf_widgets.engine.cards import Card, Printed

if TYPE_CHECKING:
    from kf_widgets.engine.sources import Index
    from kf_widgets.engine.timing import Trigger

TurnStep = Literal["setup", "forge", "house", "main", "ready", "draw", "over"]
# "playing" holds an action while it resolves; "upgrades" and "under" belong to a card in play.
Zone = Literal[
    "hand", "deck", "discard", "archives", "purged", "battleline", "artifacts", "playing", "upgrades", "under"
]
Pile = tuple[Card, ...]

PILES: tuple[Zone, ...] = ("hand", "deck", "discard", "archives", "purged", "battleline", "artifacts")
HIDDEN_ZONES: frozenset[Zone] = frozenset(("hand", "deck", "archives", "under"))

Duration = Literal["this_turn", "opponents_next_turn", "until_your_next_turn", "while_source_in_play", "no_end"]
# What a card in play has been through this turn.
Mark = Literal["attacked", "used", "permitted", "spent"]
TurnRecordKind = Literal[
    "played", "used", "used_again", "reaped", "discarded", "destroyed", "destroyed_in_fight", "forged", "unforged"
]


class Lasting(NamedTuple):
    """A standing ability that an effect set up, with the cards and the house that were picked for it."""

    ability: ConstantAbility
    source: Card
    controller: int
    duration: Duration
    cards: Pile = ()
    house: str | None = None


class TurnRecord(NamedTuple):
    """Something done in a turn that a rule or a card may ask about. For a destroyed card, `player` controlled it."""

    kind: TurnRecordKind
    player: int
    card: Printed | None = None
    house: str | None = None


class ControlEffect(NamedTuple):
    """A reason why `player` controls a card, for as long as `source` is in play (None: for good)."""

    player: int
    source: Card | None


class LastSeen(NamedTuple):
    """A card as it was just before it left play."""

    controller: int
    house: str
    power: int
    neighbors: Pile
    on_flank: bool


class TriggerEvent(NamedTuple):
    """Something that can trigger abilities: `player` did it, or controlled the `card` to which it was done."""

    moment: Label | Occasion
    player: int
    card: Card | None = None
    other: Card | None = None
    amount: int = 0


class Fight(NamedTuple):
    attacker: Card
    target: Card
    victim: Card  # who takes the attacker's damage: the target, unless an ability says otherwise
    cancelled: bool = False


@dataclass(slots=True)
class Side:
    """One player's numbers and piles. The deck and the discard pile list the top card first."""

    houses: tuple[str, ...]
    aember: int = 0
    keys: int = 0
    chains: int = 0
    hand: Pile = ()
    deck: Pile = ()
    discard: Pile = ()
    archives: Pile = ()
    purged: Pile = ()
    battleline: Pile = ()
    artifacts: Pile = ()
    playing: Pile = ()

    def copy(self) -> Side:
        return Side(
            self.houses, self.aember, self.keys, self.chains, self.hand, self.deck, self.discard,
            self.archives, self.purged, self.battleline, self.artifacts, self.playing,
        )  # fmt: skip

    def pile(self, zone: Zone) -> Pile:
        cards: Pile = getattr(self, zone)
        return cards


class State:
    """A game at one instant. Only a `Run` changes one, and only its own copy."""

    def __init__(self, first: Side, second: Side, seed: int = 0) -> None:
        self.sides = (first, second)
        self.active = 0
        self.step: TurnStep = "main"
        self.house: str | None = None
        self.winner: int | None = None
        self.turn = 1
        self.first_turn = False
        self.chance = seed

        self.place: dict[Card, tuple[int, Zone]] = {}
        self.in_play: dict[Card, int] = {}  # and who controls it
        self.holder: dict[Card, Card] = {}  # of an upgrade, or of a card under another
        self.upgrades: dict[Card, Pile] = {}
        self.under: dict[Card, Pile] = {}
        self.claims: dict[Card, tuple[ControlEffect, ...]] = {}
        self.exhausted: set[Card] = set()
        self.stunned: set[Card] = set()
        self.damage: dict[Card, int] = {}
        self.aember: dict[Card, int] = {}
        self.power_counters: dict[Card, int] = {}
        self.doom: dict[Card, int] = {}
        self.lasting: tuple[Lasting, ...] = ()

        # This turn, and the one before it.
        self.this_turn: tuple[TurnRecord, ...] = ()
        self.last_turn: tuple[TurnRecord, ...] = ()
        self.acted = False  # has anything been played, used or discarded in this step?
        self.first_turn_card_spent = False
        self.armor_used: dict[Card, tuple[int, int]] = {}  # how much, out of how much
        self.marks: tuple[tuple[Mark, Card], ...] = ()

        # Only while a move is under way.
        self.step_ending = False
        self.fight: Fight | None = None
        self.reaped_aember = 0
        self.tagged: tuple[tuple[Card, Card | None], ...] = ()  # for destruction, and the foe if it fell in a fight
        self.destroyed_abilities: tuple[Trigger, ...] = ()
        self.unannounced: tuple[TriggerEvent, ...] = ()
        self.last_seen: dict[Card, LastSeen] = {}
        self.copying: tuple[tuple[Card, Card], ...] = ()
        self.revealed: Pile = ()

        self.index: Index | None = None  # a cache: see sources.py

    def copy(self) -> State:
        twin = State.__new__(State)
        twin.__dict__ = fields = self.__dict__.copy()
        twin.sides = (self.sides[0].copy(), self.sides[1].copy())
        for name in _MUTABLE:
            fields[name] = fields[name].copy()
        return twin

    def share_with(self, earlier: State) -> None:
        """Once finished, drop the copies that never changed, so that a long history is light on memory."""
        fields, theirs = self.__dict__, earlier.__dict__
        for name in _MUTABLE:
            if fields[name] == theirs[name]:
                fields[name] = theirs[name]

    def table(self) -> Pile:
        """The creatures and artifacts in play."""
        first, second = self.sides
        return first.battleline + second.battleline + first.artifacts + second.artifacts

    def controller(self, card: Card) -> int:
        """Who controls the card, or last did if it has just left play, or holds it otherwise."""
        if card in self.in_play:
            return self.in_play[card]
        return self.last_seen[card].controller if card in self.last_seen else self.place[card][0]

    def fingerprint(self) -> Hashable:
        """Equal for two states of one move that differ only in the order of piles whose order doesn't count."""
        sides = tuple((side.aember, side.keys, side.chains, side.deck, side.battleline) for side in self.sides)
        counted = (
            frozenset(Counter(items).items()) for items in (self.lasting, self.this_turn, self.marks, self.tagged)
        )
        per_card = (self.place, self.holder, self.claims, self.damage, self.aember, self.power_counters, self.doom)
        parts: tuple[object, ...] = (
            *sides,
            *counted,
            *(frozenset(values.items()) for values in per_card),
            frozenset(self.armor_used.items()),
            frozenset(self.exhausted),
            frozenset(self.stunned),
            (self.active, self.step, self.house, self.winner, self.acted, self.step_ending, self.fight, self.chance),
        )
        return parts


_MUTABLE = tuple(name for name, value in vars(State(Side(()), Side(()))).items() if isinstance(value, dict | set))
