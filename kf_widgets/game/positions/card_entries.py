"""Reading the cards of a position, and laying them out."""

from __future__ import annotations

from functools import cached_property
from typing import get_args

from kf_widgets.engine.abilities import KEYWORDS, Keyword
from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.rules import zones
from kf_widgets.engine.state import Mark, State, Zone
from kf_widgets.game.positions.fields import MOST_ENTRIES, Field
from kf_widgets.game.positions.references import COUNTED, FLAGGED, MADE_UP, address
from kf_widgets.text.language import say
from kf_widgets.text.names import find_house, find_printed, shortened, title

ANYWHERE = ("card", "printed", "house", "owner", "power", "armor")
ON_THE_TABLE = ("exhausted", "aember", "under", "this_turn", "claims")
ON_A_CREATURE = ("stunned", "damage", "power_counters", "doom", "upgrades", "armor_used")
TYPE_IN = {"battleline": "creature", "artifacts": "artifact", "upgrades": "upgrade"}
MADE_UP_FIELDS = ("title", "house", "power", "armor", "keywords", "traits")
NUMBERED_KEYWORDS = ("assault", "hazardous")


class CardReader:
    def __init__(self, state: State) -> None:
        self.state = state
        self.on_table: dict[Card, Field] = {}
        self._made_up: dict[object, Printed] = {}

    def lay(self, entry: Field, player: int, zone: Zone, holder: Card | None = None) -> None:
        state = self.state
        if len(state.place) >= MOST_ENTRIES:
            entry.fail("too_many", most=MOST_ENTRIES)
        if isinstance(entry.value, str):
            entry = Field({"card": entry.value}, entry.where)
        entry.only((*ANYWHERE, *ON_THE_TABLE, *ON_A_CREATURE, "controller"))
        house = entry["house"].named(find_house) if entry["house"].given else None
        card = Card(len(state.place) + 1, self.printed(entry), entry["owner"].player(player), house)
        _check_fits(entry, card, player, zone)
        if holder:
            zones.tuck(state, card, holder, zone)
        else:
            zones.lay(state, card, player, zone, len(state.sides[player].pile(zone)))
        if zone == "upgrades":
            state.in_play[card] = entry["controller"].player(card.owner)
        elif zone in TYPE_IN:
            self._bring_into_play(entry, card, player)

    def _bring_into_play(self, entry: Field, card: Card, player: int) -> None:
        state = self.state
        state.in_play[card] = player
        self.on_table[card] = entry
        for name in COUNTED:
            if count := entry[name].number():
                getattr(state, name)[card] = count
        for name in FLAGGED:
            if entry[name].flag():
                getattr(state, name).add(card)
        state.marks += tuple((mark.one_of(get_args(Mark)), card) for mark in entry["this_turn"])
        for zone in ("upgrades", "under"):
            for each in entry[zone]:
                self.lay(each, player, zone, card)

    def printed(self, entry: Field) -> Printed:
        if entry["card"].value != MADE_UP:
            return Field(entry["card"].value, entry.where).named(find_printed)
        facts = entry["printed"]
        facts.only(MADE_UP_FIELDS)
        keywords = Field(facts["keywords"].value or {}, facts["keywords"].where)
        keywords.only(KEYWORDS)
        printed = Printed(
            MADE_UP,
            facts["house"].named(find_house),
            "creature",
            power=facts["power"].number(None, least=1),
            armor=facts["armor"].number(),
            traits=tuple(shortened(each.value).lower() for each in facts["traits"]),
            abilities=tuple(
                Keyword(name, keywords[name].number(None, least=1) if name in NUMBERED_KEYWORDS else None)
                for name in KEYWORDS
                if name in keywords.value
            ),
            title=shortened(facts["title"].value) if facts["title"].given else None,
        )
        # Alike creatures share one `Printed`, as copies of a real card do: the rule of six counts by it.
        likeness = (
            printed.title,
            printed.house,
            printed.power,
            printed.armor,
            printed.traits,
            *printed.keywords.items(),
        )
        return self._made_up.setdefault(likeness, printed)

    @cached_property
    def _by_reference(self) -> dict[str, Card]:
        state = self.state
        by_id = {f"{card.owner}.{card.id}": card for card in state.place if card not in state.in_play}
        return by_id | {address(state, card): card for card in state.place}

    def at(self, reference: Field) -> Card:
        card = self._by_reference.get(str(reference.value))
        if card is None:
            reference.fail("no_such_thing")
        return card


def _check_fits(entry: Field, card: Card, player: int, zone: Zone) -> None:
    if TYPE_IN.get(zone, card.type) != card.type:
        entry.fail("wrong_type", card=title(card), type=say(f"words.type.{card.type}").lower())
    if card.owner != player and zone in ("hand", "deck", "discard", "purged"):
        entry.fail("foreign_card", card=title(card))
    misplaced = {"battleline": (), "artifacts": ON_A_CREATURE}.get(zone, ON_A_CREATURE + ON_THE_TABLE)
    for name in misplaced:
        if entry[name].value:
            entry.fail("needs_play", value=name, card=title(card))
