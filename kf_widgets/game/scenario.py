"""A position in a few words."""

from __future__ import annotations

import difflib
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from kf_widgets.cards import sets
from kf_widgets.cards.house_rules import read_stored_name
from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.engine.cards import DECK_TYPES, ICONS
from kf_widgets.engine.stats import HOUSES_PER_DECK
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.card_rules import asks_about_tide
from kf_widgets.game.game import Game, seed_from
from kf_widgets.game.positions.card_entries import MADE_UP_FIELDS, NUMBERED_KEYWORDS, read_enhancements
from kf_widgets.game.positions.fields import LARGEST_NUMBER, MOST_ENTRIES, Field
from kf_widgets.game.positions.reading import read_position
from kf_widgets.game.positions.reading_states import MOST
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.reference import CardFacts
from kf_widgets.game.timeline import Seating
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import find_house, find_printed, keyword_name, listed, recognise, shortened, title

# A title or an id, or what `placed`, `exhausted`, `stunned` or `made_up` returns.
Entry = str | CardFacts | Mapping[str, Any]
Entries = Entry | Sequence[Entry]

# Plain cards for a deck that the scenario leaves unsaid, so that there is something to draw.
FILLER = {
    "brobnar": ("culf-the-quiet", "groke", "foozle", "pound"),
    "dis": ("charette", "dust-imp", "shooler", "binding-irons"),
    "logos": ("brain-eater", "professor-sutterkin", "research-smoko", "labwork"),
    "mars": ("skybooster-squadron", "mindwarper", "yxilx-dominator", "mars-first"),
    "sanctum": ("bordan-the-redeemed", "challe-the-safeguard", "rothais-the-fierce", "healing-blast"),
    "shadows": ("yantzee-gang", "knuckles-bolton", "umbra", "skeleton-key"),
    "untamed": ("knoxx", "mighty-tiger", "fanghouse", "regrowth"),
    "saurian": ("thero-centurion", "brutodon-auxiliary", "tricerian-legionary", "imperium"),
    "star-alliance": ("first-officer-frane", "lieutenant-khrkhar", "special-agent-fingers", "subdue"),
    "unfathomable": ("rustmiser", "sparkfist", "horrid-synan", "cup-of-water"),
    "ekwidon": ("gemcoat-vendor", "antiquities-dealer", "the-old-tinker", "auction-off"),
    "geistoid": ("paradrone", "summoned-counsel", "portal-guardian", "crepuscular-rays"),
    "skyborn": ("scalawag-finn", "shae-cloudkicker", "pirate-champion", "prop-dusting"),
    "redemption": ("azrael", "doomsayer", "growland", "indignant-tone"),
    "ouboros": ("daring-delt", "pip-the-pilferer", "zartoo-the-swift", "vanguard-wounds"),
}
REMEMBERED = ("turn", "extra_turns", "acted", "first_turn_card_spent", "this_turn", "last_turn", "lasting")
# The tide as you see it, and as a position has it.
TIDES: dict[str, int | str | None] = {"high": 0, "low": 1, "neutral": "neutral", "none": None}
SIDE_WORDS = (
    "hand",
    "artifacts",
    "deck",
    "discard",
    "archives",
    "purged",
    "aember",
    "keys",
    "chains",
    "houses",
    "token",
    "prophecies",
    "archon_power",
    "key_colors",
)


def placed(
    card: Entry,
    *,
    upgrades: Entries = (),
    under: Entries = (),
    house: str | None = None,
    owner: str | None = None,
    enhancements: str | Sequence[str] = (),
    top_enhancements: str | Sequence[str] = (),
    half: str | None = None,
    **tokens: int,
) -> dict[str, Any]:
    """A card with things on it, as in `placed("Groke", damage=2, upgrades=["Blood of Titans"])`.

    The tokens are `damage`, `aember`, `power_counters` and `doom`, with a count, and `exhausted` and `stunned`.
    `house` makes it a maverick. `owner` is "you" or "opponent", for a card that has changed sides.
    `enhancements` are added icons: "aember", "capture", "damage", "draw", "discard", "power", or a house.
    Out of play, a gigantic creature's title means its bottom half, unless `half` is "top". In play it is both, and
    the top half's icons are its `top_enhancements`.
    """
    Field(tokens, "placed").only(
        (*TOKENS, "upgrades", "under", "house", "owner", "enhancements", "top_enhancements", "half")
    )
    more: dict[str, Any] = {"upgrades": _as_list(upgrades), "under": _as_list(under), "house": house}
    entry: dict[str, Any] = dict(card) if isinstance(card, Mapping) else {"card": _name(card)}
    more |= {"enhancements": _as_list(enhancements), "top_enhancements": _as_list(top_enhancements)}
    if half is not None:
        entry["card"] = _half_of(entry.get("card"), Field(half, "half"))
    counters = {name: tokens.pop(name) for name in list(tokens) if not TOKENS[name].own_field}
    more["counters"] = counters and {**entry.get("counters", {}), **counters}
    entry |= {name: value for name, value in (tokens | more).items() if value}
    return entry if owner is None else entry | {"owner": Field(owner, "owner").seat()}


def _half_of(card: object, half: Field) -> str:
    is_top = half.one_of(("top", "bottom")) == "top"
    printed = Field(card, "placed").named(find_printed)
    if printed.other_half is None:
        half.fail("not_gigantic", card=title(printed))
    return printed.id if printed.is_top_half == is_top else printed.other_half


def exhausted(card: Entry) -> dict[str, Any]:
    return placed(card, exhausted=True)


def stunned(card: Entry) -> dict[str, Any]:
    return placed(card, stunned=True)


def made_up(
    power: int,
    armor: int = 0,
    keywords: str | Sequence[str] = (),
    *,
    title: str | None = None,
    house: str | None = None,
    traits: Sequence[str] = (),
) -> dict[str, Any]:
    """A creature for "what if", as in `made_up(5, 1, ["taunt", "hazardous 2"], title="Wall")`.

    Without a house, it takes the first of its player's.
    """
    words = keywords.split(",") if isinstance(keywords, str) else _as_list(keywords)
    texts = [shortened(each.value) for each in Field(words, "keywords")]
    facts = {"title": title, "house": house, "power": power, "armor": armor, "traits": _as_list(traits)}
    return {"card": MADE_UP, "printed": facts | {"keywords": dict(map(_keyword, filter(str.strip, texts)))}}


def _keyword(text: str) -> tuple[str, int]:
    digits = "".join(filter(str.isdecimal, text))
    name = recognise("".join(filter(str.isalpha, text)), "keyword", KEYWORDS)
    if name is None or bool(digits) != (name in NUMBERED_KEYWORDS):
        examples = listed(keyword_name(each, 2).lower() for each in KEYWORDS)
        raise KeyForgeError(say("errors.unknown_keyword", name=text, keywords=examples))
    return name, int(digits or 1)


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

    >>> game = scenario(you=["Sir Marrows"], opponent=[placed("Redlock", damage=1)], opponent_aember=3)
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


def filler_deck(houses: Sequence[str]) -> list[str]:
    return [card for row in zip(*(FILLER[each] for each in houses), strict=True) for card in row]


def _check_words(sides: Mapping[str, Any]) -> None:
    known = [*SIDE_WORDS, *(f"opponent_{word}" for word in SIDE_WORDS)]
    for word in sides:
        if word not in known:
            known += ["you", "opponent", "house", "step", "active", "first_turn", "tide", "seed"]
            allowed = difflib.get_close_matches(word, known) or known
            Field(word, "scenario").fail("unknown_field", allowed=", ".join(allowed))


def _name(card: object) -> object:
    return card.id if isinstance(card, CardFacts) else card


def _as_list(entries: Any) -> Any:
    if isinstance(entries, str | Mapping | CardFacts):
        return [_name(entries)]
    if isinstance(entries, list | tuple | Iterator):
        return [_name(each) for each in islice(entries, MOST_ENTRIES + 1)]
    return entries


class _Side:
    """What a scenario says of one player, with the gaps filled."""

    def __init__(self, prefix: str, name: str, in_play: Entries, words: Mapping[str, Any], house: str | None) -> None:
        self.name = name
        self.given = {word: words[prefix + word] for word in SIDE_WORDS if prefix + word in words}
        self.key_colors = _as_list(self.given.get("key_colors"))
        self.given.setdefault("keys", len([*Field(self.key_colors, f"{prefix}key_colors")]))
        # An Archon power can call for more keys, which the position then checks.
        most = MOST | ({"keys": LARGEST_NUMBER} if self.given.get("archon_power") else {})
        self.numbers = {word: Field(self.given.get(word), prefix + word).number(most=most[word]) for word in MOST}
        fields = {
            "hand": Field(_as_list(self.given.get("hand")), f"{prefix}hand"),
            "in_play": Field(_as_list(in_play), name),
        }
        for word in ("artifacts", "deck", "discard", "archives", "purged"):
            fields[word] = Field(_as_list(self.given.get(word)), prefix + word)
        self.piles = {word: [_entry(each) for each in field] for word, field in fields.items()}
        self.prophecies = [
            _entry(each) for each in Field(_as_list(self.given.get("prophecies")), f"{prefix}prophecies")
        ]
        references = {word: Field(_name(self.given.get(word)), prefix + word) for word in ("token", "archon_power")}
        self.references = {word: field.value for word, field in references.items() if field.given}
        seen = [house, *(_house_of(entry) for pile in self.piles.values() for entry in pile)]
        named = [each.named(find_house) for each in Field(_as_list(self.given.get("houses")), f"{prefix}houses")]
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
            each for each in in_play if each["card"] != MADE_UP and find_printed(each["card"]).type == "artifact"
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
