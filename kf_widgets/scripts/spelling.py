"""A script's values, in words and as the Python that a reader would type. Card titles follow the language."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from functools import cache

from kf_widgets.cards.sets import SHARING_A_TITLE, houses
from kf_widgets.text.catalogue import FALLBACK, lookup, section
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name


@cache
def card_ids() -> Mapping[str, str]:
    """By exact English title, which is how rulings name cards. One that shares another's title goes by its id."""
    ids: dict[str, str] = {}
    for key, text in section("titles", FALLBACK).items():
        card_id = key.removeprefix("titles.")
        ids.setdefault(card_id if card_id.endswith(SHARING_A_TITLE) else text, card_id)
    return ids


def english_title(card_id: str) -> str:
    return lookup(f"titles.{card_id}", FALLBACK) or card_id


def local_title(name: str) -> str:
    return say(f"titles.{card_ids()[name]}")


def cards_in(value: object) -> Iterator[str]:
    """The ids of the cards named anywhere in a value."""
    if isinstance(value, str) and value in card_ids():
        yield card_ids()[value]
    elif isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from cards_in(each)


def label(value: object) -> str:
    """A card, a house or an answer by its name, and anything else as it is."""
    word = ("no", "yes")[value] if isinstance(value, bool) else str(value)
    if word in card_ids():
        return local_title(word)
    if (name := word.rpartition("#")[0]) in card_ids():
        return local_title(name)
    if word in houses():
        return house_name(word)
    return say(f"words.answer.{word}") if lookup(f"words.answer.{word}", FALLBACK) else word


def literal(value: object) -> str:
    if isinstance(value, str):
        is_title = value in card_ids() and not value.endswith(SHARING_A_TITLE)
        return json.dumps(local_title(value) if is_title else value, ensure_ascii=False)
    if isinstance(value, list):
        return f"[{', '.join(map(literal, value))}]"
    if isinstance(value, Mapping):
        things = {name: each for name, each in value.items() if name != "card"}
        if "owner" in things:
            things["owner"] = ("you", "opponent")[things["owner"]]
        return call("kf.placed", value["card"], **things)
    return repr(value)


def call(function: str, /, *arguments: object, **named: object) -> str:
    written = [*map(literal, arguments), *(f"{name}={literal(value)}" for name, value in named.items())]
    return f"{function}({', '.join(written)})"
