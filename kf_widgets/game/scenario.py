"""A position in a few words."""

from __future__ import annotations

import difflib
from collections.abc import Mapping, Sequence
from typing import Any

from kf_widgets.cards import sets
from kf_widgets.cards.house_rules import read_stored_name
from kf_widgets.engine.cards import DECK_TYPES, ICONS
from kf_widgets.engine.stats import HOUSES_PER_DECK
from kf_widgets.game.card_rules import asks_about_tide
from kf_widgets.game.entries import Entries, as_list, entry_name
from kf_widgets.game.filler import FILLER, filler_deck
from kf_widgets.game.game import Game, seed_from
from kf_widgets.game.positions.card_entries import MADE_UP_FIELDS, read_enhancements
from kf_widgets.game.positions.fields import LARGEST_NUMBER, Field
from kf_widgets.game.positions.reading import read_position
from kf_widgets.game.positions.reading_states import MOST
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.timeline import Seating
from kf_widgets.text.names import find_house, find_printed, title

REMEMBERED = ("turn", "extra_turns", "acted", "first_turn_card_spent", "this_turn", "last_turn", "lasting")
# The tide as you see it, and as a position has it.
TIDES: dict[str, int | str | None] = {"high": 0, "low": 1, "neutral": "neutral", "none": None}
SIDE_WORDS = (
    "hand", "artifacts", "deck", "discard", "archives", "purged", "aember", "keys", "chains", "houses",
    "token", "prophecies", "archon_power", "key_colors",
)  # fmt: skip


def scenario(
    you: Entries = (),
    opponent: Entries = (),
    *,
    house: str | None = None,
    step: str = "main",
    active: str = "you",
    first_turn: bool = False,
    tide: str | None = None,
    seed: int = 0,
    so_far: Mapping[str, Any] | None = None,
    **sides: Any,
) -> Game:
    """A game from a few words. Whatever isn't said gets a sensible default.

    `you` and `opponent` list the creatures (left to right) and the artifacts in play. Your other piles and numbers are
    `hand`, `deck` (top card first), `discard`, `archives`, `purged`, `aember`, `keys`, `chains` and `houses`; your
    opponent's are `opponent_hand` and so on. `step` is "forge", "house" or "main". The active `house` defaults to that
    of the active player's first card in hand, or else in play. `so_far` is what a game under way remembers, such as
    lasting effects, in the fields of a position; `game.as_scenario()` writes it.

    The `tide` is "high" or "low" for you, "neutral" or "none"; left out, it is neutral if a card asks about it. A deck
    may come with a `token` creature, an `archon_power`, and `prophecies`: the two sides of one card, then of the
    other. An active one is `placed("Overreach", under="Punch")`. A token creature that is named in play has a plain
    card under it, and becomes its owner's `token`.

    `key_colors` says which keys are forged, as in `key_colors=["red"]`, and can stand in place of `keys`.

    >>> import kf_widgets as kf
    >>> game = kf.scenario(you=["Sir Marrows"], opponent=[kf.placed("Redlock", damage=1)], opponent_aember=3)
    >>> game.house
    'sanctum'
    """
    _check_words(sides)
    seat = Field(active, "active").seat()
    step = Field(step, "step").one_of(("forge", "house", "main"))
    house = None if house is None else find_house(house)
    first, second = (
        _Side(prefix, name, in_play, sides, house if player == seat else None)
        for player, (prefix, name, in_play) in enumerate([("", "you", you), ("opponent_", "opponent", opponent)])
    )
    if step == "main":
        house = (first, second)[seat].likeliest_house
    for player, side in enumerate((first, second)):
        side.make_tokens(player, (first, second))
    players = [first.as_position(), second.as_position()]
    position = {"active": seat, "step": step, "house": house, "first_turn": first_turn, "players": players}
    usual_tide = "neutral" if first.asks_about_tide or second.asks_about_tide else "none"
    position["tide"] = TIDES[Field(tide, "tide").one_of(TIDES, usual_tide)]
    if so_far is not None:
        Field(so_far, "so_far").only(REMEMBERED)
        position |= so_far
    moment = read_position(Field(position | {"chance": f"{seed_from(seed):x}"}, "scenario"))
    return Game.at(moment, Seating(viewer=0, reveal=True, editable=True))


def _check_words(sides: Mapping[str, Any]) -> None:
    known = [*SIDE_WORDS, *(f"opponent_{word}" for word in SIDE_WORDS)]
    for word in sides:
        if word not in known:
            known += ["you", "opponent", "house", "step", "active", "first_turn", "tide", "seed"]
            allowed = difflib.get_close_matches(word, known) or known
            Field(word, "scenario").fail("unknown_field", allowed=", ".join(allowed))


class _Side:
    """What a scenario says of one player, with the gaps filled."""

    def __init__(self, prefix: str, name: str, in_play: Entries, words: Mapping[str, Any], house: str | None) -> None:
        self.name = name
        self.given = {word: words[prefix + word] for word in SIDE_WORDS if prefix + word in words}
        self.key_colors = as_list(self.given.get("key_colors"))
        self.given.setdefault("keys", len([*Field(self.key_colors, f"{prefix}key_colors")]))
        # An Archon power can call for more keys, which the position then checks.
        most = MOST | ({"keys": LARGEST_NUMBER} if self.given.get("archon_power") else {})
        self.numbers = {word: Field(self.given.get(word), prefix + word).number(most=most[word]) for word in MOST}
        fields = {
            "hand": Field(as_list(self.given.get("hand")), f"{prefix}hand"),
            "in_play": Field(as_list(in_play), name),
        }
        for word in ("artifacts", "deck", "discard", "archives", "purged"):
            fields[word] = Field(as_list(self.given.get(word)), prefix + word)
        self.piles = {word: [_entry(each) for each in field] for word, field in fields.items()}
        self.prophecies = [_entry(each) for each in Field(as_list(self.given.get("prophecies")), f"{prefix}prophecies")]
        references = {
            word: Field(entry_name(self.given.get(word)), prefix + word) for word in ("token", "archon_power")
        }
        self.references = {word: field.value for word, field in references.items() if field.given}
        seen = [house, *(_house_of(entry) for pile in self.piles.values() for entry in pile)]
        named = [each.named(find_house) for each in Field(as_list(self.given.get("houses")), f"{prefix}houses")]
        added = (Field(entry, name)["enhancements"] for pile in self.piles.values() for entry in pile)
        by_icon = [icon for icons in added for icon in read_enhancements(icons) if icon not in ICONS]
        wanted = list(dict.fromkeys(each for each in (*named, *seen, *by_icon, *sets.houses()) if each))
        self.houses = named if len(named) >= HOUSES_PER_DECK else wanted[:HOUSES_PER_DECK]
        self.likeliest_house = next((each for each in seen if each), self.houses[0])

    @property
    def asks_about_tide(self) -> bool:
        references = [_entry(Field(card, word)) for word, card in self.references.items()]
        entries = (entry for pile in (*self.piles.values(), self.prophecies, references) for entry in pile)
        return any(asks_about_tide(find_printed(entry["card"])) for entry in entries if entry["card"] != MADE_UP)

    def make_tokens(self, player: int, sides: Sequence[_Side]) -> None:
        """A token creature named in play is a plain card, face down."""
        for entry in self.piles["in_play"]:
            if entry["card"] == MADE_UP or not (face := find_printed(entry["card"])).is_token:
                continue
            field = Field(entry, self.name)
            owner = sides[field["owner"].player(player)]
            token = Field(owner.references.setdefault("token", face.id), "token").named(find_printed)
            if token is not face:
                field.fail("two_tokens", card=title(face), token=title(token))
            entry.update(card=FILLER[owner.houses[0]][0], token=True)

    def as_position(self) -> dict[str, Any]:
        piles = {word: [self._housed(entry) for entry in pile] for word, pile in self.piles.items()}
        in_play = piles.pop("in_play")
        artifacts = [
            each
            for each in in_play
            if each["card"] != MADE_UP and not each.get("token") and find_printed(each["card"]).type == "artifact"
        ]
        piles["battleline"] = [each for each in in_play if each not in artifacts]
        piles["artifacts"] = artifacts + piles["artifacts"]
        if "deck" not in self.given:
            piles["deck"] = [{"card": card} for card in filler_deck(self.houses)]
        return {
            "houses": self.houses,
            **self.numbers,
            "key_colors": self.key_colors,
            **self.references,
            "prophecies": self.prophecies,
            **piles,
        }

    def _housed(self, entry: dict[str, Any]) -> dict[str, Any]:
        """A card that has no house of its own takes the likeliest one."""
        if _house_of(entry):
            return entry
        if entry["card"] != MADE_UP:
            return entry | {"house": self.likeliest_house} if find_printed(entry["card"]).type in DECK_TYPES else entry
        return entry | {"printed": {**entry["printed"], "house": self.likeliest_house}}


def _entry(field: Field) -> dict[str, Any]:
    entry = dict(field.value) if isinstance(field.value, Mapping) else {"card": field.value}
    if entry.get("card") == MADE_UP:
        Field(entry, field.where)["printed"].only(MADE_UP_FIELDS)
    elif not read_stored_name(entry.get("card")):
        entry["card"] = Field(entry.get("card"), field.where).named(find_printed).id
    return entry


def _house_of(entry: Mapping[str, Any]) -> str | None:
    if entry["card"] != MADE_UP:
        house = entry.get("house") or find_printed(entry["card"]).house
    else:
        house = entry.get("house") or entry["printed"].get("house")
    return find_house(house) if house else None
