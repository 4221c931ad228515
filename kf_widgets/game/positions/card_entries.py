"""Reading the cards of a position, and laying them out."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import count
from typing import get_args

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import houses
from kf_widgets.engine.abilities import KEYWORDS, Keyword
from kf_widgets.engine.cards import DECK_TYPES, ICONS, Card, Printed, as_creature, textless, token_creature
from kf_widgets.engine.memory import Mark
from kf_widgets.engine.rules.upgrades import upgrade_form
from kf_widgets.engine.sides import Zone
from kf_widgets.engine.state import State
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.positions.fields import MOST_ENTRIES, Field
from kf_widgets.game.positions.references import A_TOKEN, MADE_UP, address, by_owner
from kf_widgets.game.table import reference_kind
from kf_widgets.text.language import say
from kf_widgets.text.names import bare_title, find_house, find_printed, recognise, shortened, title

ANYWHERE = ("card", "printed", "house", "owner", "enhancements", "power", "armor")
ON_THE_TABLE = ("under", "this_turn", "claims", "counters", "token", "copy_of", "top_enhancements", "was_a_creature")
ON_A_CREATURE = ("upgrades", "armor_used")
ON_AN_UPGRADE = ("aember", "counters", "under", "this_turn")
ELSEWHERE = ("controller", "abducted", "face_up", "active")
# The types that can stand in each zone that is not for every card. A card can have changed between the rows.
TYPES_IN = {
    "battleline": ("creature", "artifact"),
    "artifacts": ("creature", "artifact"),
    "upgrades": ("upgrade",),
    "prophecies": ("prophecy",),
    "archon_power": ("archon power",),
}
MADE_UP_FIELDS = ("title", "house", "power", "armor", "keywords", "traits")
NUMBERED_KEYWORDS = ("assault", "hazardous", "splash-attack")


def token_fields(creatures_only: bool | None = None) -> list[str]:
    return [
        name for name, token in TOKENS.items() if token.own_field and creatures_only in (None, token.creatures_only)
    ]


class CardReader:
    """New cards take their handles from `handles`."""

    def __init__(self, state: State, handles: Iterator[int] | None = None) -> None:
        self.state = state
        self.on_table: dict[Card, Field] = {}
        self._handles = handles or count(1)
        # Alike creatures share one `Printed`, and so a name, as copies of a real card do.
        self._made_up = {_likeness(card.printed): card.printed for card in state.place if card.id == MADE_UP}

    def lay(self, entry: Field, player: int, zone: Zone, holder: Card | None = None) -> Card:
        state = self.state
        if len(state.place) >= MOST_ENTRIES:
            entry.fail("too_many", most=MOST_ENTRIES)
        if isinstance(entry.value, str):
            entry = Field({"card": entry.value}, entry.where)
        entry.only((*ANYWHERE, *ON_THE_TABLE, *ON_A_CREATURE, *token_fields(), *ELSEWHERE))
        card = self._in_its_form(entry, self._copy(entry, player), zone)
        _check_fits(entry, card, player, zone)
        if holder and zone == "upgrades":
            state.attach(card, holder, entry["controller"].player(card.owner))
        elif holder:
            state.put_under(card, holder, entry["face_up"].flag() if entry["face_up"].given else None)
        else:
            state.put(card, player, zone, len(state.sides[player].pile(zone)))
        if zone == "archives" and (card.owner != player or entry["abducted"].flag()):
            state.abducted |= {card}
        if zone == "archives" and entry["face_up"].flag():
            state.face_up |= {card}
        elif zone not in ("archives", "under") and entry["face_up"].given:
            entry["face_up"].fail("no_such_thing")
        if zone in ("battleline", "artifacts"):
            self.on_table[card] = entry
        if card in state.in_play:
            self._lay_tokens(entry, card)
        if zone == "archon_power":
            state.marks += tuple((mark.one_of(get_args(Mark)), card) for mark in entry["this_turn"])
        for held in ("upgrades", "under"):
            for each in entry[held]:
                self.lay(each, player, held, card)
        return card

    def _copy(self, entry: Field, player: int) -> Card:
        house = entry["house"].named(find_house) if entry["house"].given else None
        icons = read_enhancements(entry["enhancements"])
        printed, owner = self.printed(entry), entry["owner"].player(player)
        if not (house or printed.house) and printed.type in DECK_TYPES:
            house = self.state.sides[owner].houses[0]  # such a card takes a house of its deck
        return Card(next(self._handles), printed, owner, house, icons)

    def _in_its_form(self, entry: Field, card: Card, zone: Zone) -> Card:
        printed = card.printed
        if entry["token"].flag():
            face = self.state.sides[card.owner].token or entry["token"].fail("no_token")
            return self.state.begin_stay(self.state.new_token(card, face))
        if entry["copy_of"].given:
            return card.in_form("copy", self.model(entry["copy_of"]))
        if zone == "upgrades":
            return upgrade_form(card) or card
        if zone in ("battleline", "artifacts") and printed.other_half and not printed.is_top_half:
            icons = read_enhancements(entry["top_enhancements"])
            top = Card(next(self._handles), LIBRARY[printed.other_half], card.owner, card.house, icons)
            return card.in_form("gigantic", printed, top)
        return card

    def _lay_tokens(self, entry: Field, card: Card) -> None:
        state, counters = self.state, Field(entry["counters"].value or {}, entry["counters"].where)
        counters.only([name for name, token in TOKENS.items() if not token.own_field])
        for name, token in TOKENS.items():
            value = (entry if token.own_field else counters)[name]
            if value.given:
                state.set_tokens(name, card, int(value.flag()) if token.is_status else value.number())
        state.marks += tuple((mark.one_of(get_args(Mark)), card) for mark in entry["this_turn"])

    def check_rows(self, misplaced: tuple[Card, ...]) -> None:
        """Only once the lasting effects are known can it be told which cards have changed their type."""
        for card in misplaced:
            _refuse_type(self.on_table[card], card)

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
        printed.name = repr(_likeness(printed))
        return self._made_up.setdefault(_likeness(printed), printed)

    def model(self, entry: Field) -> Printed:
        """What a copy is a copy of."""
        printed, body = self.printed(entry), entry["as_creature"]
        if entry["blank"].flag():
            return textless(printed)
        if not body.given:
            return printed
        body.only(("power", "armor", "keywords"))
        keywords = tuple(each.one_of(KEYWORDS) for each in body["keywords"])
        return as_creature(printed, body["power"].number(), body["armor"].number(), keywords)

    @cached_property
    def _by_reference(self) -> dict[str, Card]:
        """A card that is meant by its owner is one that left play, but it may be back since, even face down."""
        state = self.state
        out_of_play_last = sorted(
            (*state.backs.values(), *state.place), key=lambda card: card in state.place and card not in state.in_play
        )
        return {by_owner(card): card for card in out_of_play_last} | {
            address(state, card): card for card in state.place
        }

    def at(self, reference: Field) -> Card:
        for owner, side in enumerate(self.state.sides):
            if side.token and reference.value == f"{owner}.{A_TOKEN}":
                return token_creature(0, side.token, owner)
        card = self._by_reference.get(str(reference.value))
        if card is None:
            reference.fail("no_such_thing")
        return card


def _likeness(printed: Printed) -> object:
    return printed.title, printed.house, printed.power, printed.armor, printed.traits, *printed.keywords.items()


def read_enhancements(field: Field) -> tuple[str, ...]:
    def icon(entry: Field) -> str:
        house = None if entry.value in ICONS else recognise(entry.value, "house", houses())
        return house or entry.one_of((*ICONS, *houses()))

    return tuple(map(icon, field))


def _refuse_type(entry: Field, card: Card) -> None:
    if not card.form and (kind := reference_kind(card.printed)):
        entry.fail(f"misplaced_{kind}", card=title(card))
    entry.fail("wrong_type", card=title(card), type=say(f"words.type.{card.type}").lower())


def _check_fits(entry: Field, card: Card, player: int, zone: Zone) -> None:
    if card.type not in TYPES_IN.get(zone, DECK_TYPES) or (card.printed.is_token and not card.form):
        _refuse_type(entry, card)
    if card.printed.is_top_half and zone in ("battleline", "artifacts"):
        entry.fail("top_half", card=bare_title(card.printed))
    if entry.value.get("top_enhancements") and not card.printed.other_half:
        entry.fail("not_gigantic", card=title(card))
    if card.owner != player and zone in ("hand", "deck", "discard", "purged"):
        entry.fail("foreign_card", card=title(card))
    allowed = {
        "battleline": entry.value,
        "upgrades": ON_AN_UPGRADE,
        "prophecies": ("under",),
        "archon_power": ("this_turn",),
    }.get(zone, ())
    if zone == "artifacts":
        # What an artifact had as a creature stays on it.
        was_a_creature = card.type == "creature" or entry["was_a_creature"].flag()
        allowed = entry.value if was_a_creature else (*ON_THE_TABLE, *token_fields(creatures_only=False))
    for name in (*ON_THE_TABLE, *ON_A_CREATURE, *token_fields()):
        if entry.value.get(name) and name not in allowed:
            entry.fail("needs_play", value=name, card=title(card))
