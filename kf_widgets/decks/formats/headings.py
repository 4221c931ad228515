"""The lines of a deck list that are not cards: labels, houses, and the deck's name among whatever else stands there."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import cache

from kf_widgets.decks.draft import Draft, at_line
from kf_widgets.decks.formats.typed_line import is_remark, outside_cards_in
from kf_widgets.decks.origin import ALLIANCE, REPRINTS
from kf_widgets.decks.sets import (
    PROPHECY,
    card_called,
    house_called,
    house_like,
    key_of,
    outside_card_called,
    printed_type,
    set_called,
    spellings,
)
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

LABELS = ("name", "set", "house", "houses", "total", "outside")
# Such as "Wins: 3", which sites print around a list.
FACT = re.compile(r"[^:]{2,40}:")
FIGURE = re.compile(r"(?<!\S)[\d.,+%-]+(?!\S)")
GROUP_SIZE = re.compile(r"[(\[ ]\d{1,2}( cards| kart)?\W*$", re.IGNORECASE)

# A line's number, and its text.
Line = tuple[int, str]


@cache
def _labels() -> dict[str, str]:
    return {word: label for label in LABELS for word in spellings(f"decks.typed.{label}")}


@cache
def _page_words() -> frozenset[str]:
    return frozenset(spellings("decks.typed.page_words"))


def labelled(line: str) -> tuple[str | None, str, str]:
    """The label of a line such as "Set: AoA", if it has one, and what stands before and after its colon."""
    before, colon, after = (part.strip() for part in line.partition(":"))
    return _labels().get(key_of(before)) if colon and after else None, before, after


def set_and_kind(text: str) -> tuple[str, str]:
    """Of "WoE, alliance", the set's name and the kind of mixed deck. Either may be missing."""
    name, _, last = text.rpartition(",")
    kind = next((each for each in (ALLIANCE, REPRINTS) if key_of(last) in spellings(f"decks.mixed.{each}")), "")
    return (name.strip(), kind) if kind else (text, "")


def note_set(draft: Draft, text: str, line: int) -> None:
    """A set that we lack, once named, is not overruled."""
    name, kind = set_and_kind(text)
    draft.origin = draft.origin._replace(mixed=kind or draft.origin.mixed)
    if draft.set and set_called(draft.set) and set_called(name) not in (None, set_called(draft.set)):
        draft.fault = at_line(line, say("decks.two_sets"))
    elif name and (not draft.set or set_called(draft.set)):
        draft.set = name


def note_outside(draft: Draft, text: str, line: int) -> None:
    """After a label such as "Prophecies:", which lists the two sides of each card together."""
    entries = outside_cards_in(text, line)
    draft.outside += entries
    draft.pairs_prophecies |= any(printed_type(outside_card_called(each.title) or "") == PROPHECY for each in entries)


def _bare_heading(text: str) -> str:
    text = GROUP_SIZE.sub("", shortened(text))
    first, _, rest = text.strip("#*=-_ ").partition(" ")
    return rest if _labels().get(key_of(first)) == "house" else text


def house_heading(text: str) -> str | None:
    """ "Dis", "House Dis", "== Dis (12) ==" and so on."""
    name = _bare_heading(text)
    return house_called(name)


def misspelt_heading(line: str) -> str | None:
    """What is written, if it is nearly the name of a house."""
    label, before, after = labelled(line)
    name = _bare_heading(after if label == "house" else before).strip("#*=-_ ")
    return name if house_like(name) else None


def houses_in(line: str) -> list[str]:
    """The houses of a line that lists several, and nothing else. The Polish title „Cień Dis” lists none."""
    if card_called(line) or all(map(card_called, shortened(line).split(","))):
        return []
    for separator in (r"[,;|/·•\t]| and | i | - ", r"\s"):
        names = [name for name in re.split(separator, shortened(line)) if key_of(name)]
        if len({*map(key_of, names)}) > 1 and all(house_called(name) for name in names):
            return names
    return []


def is_type_heading(line: str) -> bool:
    """As "Creatures (17)"."""
    heading = GROUP_SIZE.sub("", shortened(line))
    return bool(key_of(heading)) and len(heading) > 2 and is_remark(heading)


def likeliest_name(lines: Sequence[Line]) -> Line:
    """Of the lines above the cards, the last that is no fact, no score and no button."""

    def likelihood(line: Line) -> tuple[bool, ...]:
        text = shortened(line[1])
        words = {key for key in map(key_of, FIGURE.sub("", text).split()) if len(key) > 1}
        return not words <= _page_words(), not FACT.match(text), not FIGURE.search(text)

    return max(reversed(lines), key=likelihood)
