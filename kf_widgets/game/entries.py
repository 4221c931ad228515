"""The words for one card of a scenario: `placed`, `exhausted`, `stunned` and `made_up`."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from typing import Any

from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.positions.card_entries import NUMBERED_KEYWORDS
from kf_widgets.game.positions.fields import MOST_ENTRIES, Field
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.reference import CardFacts
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import find_printed, keyword_name, listed, recognise, shortened, title

# A title or an id, or what `placed`, `exhausted`, `stunned` or `made_up` returns.
Entry = str | CardFacts | Mapping[str, Any]
Entries = Entry | Sequence[Entry]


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
    more: dict[str, Any] = {"upgrades": as_list(upgrades), "under": as_list(under), "house": house}
    entry: dict[str, Any] = dict(card) if isinstance(card, Mapping) else {"card": entry_name(card)}
    more |= {"enhancements": as_list(enhancements), "top_enhancements": as_list(top_enhancements)}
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
    words = keywords.split(",") if isinstance(keywords, str) else as_list(keywords)
    texts = [shortened(each.value) for each in Field(words, "keywords")]
    facts = {"title": title, "house": house, "power": power, "armor": armor, "traits": as_list(traits)}
    return {"card": MADE_UP, "printed": facts | {"keywords": dict(map(_keyword, filter(str.strip, texts)))}}


def _keyword(text: str) -> tuple[str, int]:
    digits = "".join(filter(str.isdecimal, text))
    name = recognise("".join(filter(str.isalpha, text)), "keyword", KEYWORDS)
    if name is None or bool(digits) != (name in NUMBERED_KEYWORDS):
        examples = listed(keyword_name(each, 2).lower() for each in KEYWORDS)
        raise KeyForgeError(say("errors.unknown_keyword", name=text, keywords=examples))
    return name, int(digits or 1)


def entry_name(card: object) -> object:
    return card.id if isinstance(card, CardFacts) else card


def as_list(entries: Any) -> Any:
    if isinstance(entries, str | Mapping | CardFacts):
        return [entry_name(entries)]
    if isinstance(entries, list | tuple | Iterator):
        return [entry_name(each) for each in islice(entries, MOST_ENTRIES + 1)]
    return entries
