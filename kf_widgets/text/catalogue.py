"""The text catalogue: one folder of TOML files for each language.

The key `board.piles.deck` is `piles.deck` in `board.toml`, or in any file of a folder `board`. In a text, `{name}`
inserts a value, and `{name:a|b|c}` picks a wording: by the language's plural forms for a number, and the first or
the second for true or false.
"""

from __future__ import annotations

import gettext
import string
import tomllib
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from pathlib import Path
from typing import Any

FOLDER = Path(__file__).parent
FALLBACK = "en"
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/language.toml")))


def _flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}.{name}")
        else:
            yield f"{prefix}.{name}", value


@cache
def section(name: str, language: str) -> Mapping[str, str]:
    """All texts whose keys start with `name`: those of `name.toml`, or of every file in the folder `name`."""
    base = FOLDER / language / name
    texts: dict[str, str] = {}
    for path in sorted(base.glob("*.toml")) if base.is_dir() else [base.with_suffix(".toml")]:
        if path.exists():
            texts.update(_flatten(tomllib.loads(path.read_text("utf-8")), name))
    return texts


def sections(language: str) -> list[str]:
    return sorted(path.stem for path in (FOLDER / language).iterdir() if path.is_dir() or path.suffix == ".toml")


def lookup(key: str, language: str) -> str | None:
    """The raw text, or None. A language that lacks it borrows the English one."""
    name = key.partition(".")[0]
    text = section(name, language).get(key)
    return section(name, FALLBACK).get(key) if text is None else text


class _Formatter(string.Formatter):
    def __init__(self, plural_form: Callable[[int], int]) -> None:
        self.plural_form = plural_form

    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" not in format_spec:
            return format(value, format_spec)
        wordings = format_spec.split("|")
        index = int(not value) if isinstance(value, bool) else self.plural_form(abs(value))
        return wordings[index]


@cache
def _formatter(language: str) -> _Formatter:
    return _Formatter(gettext.c2py(section("language", language)["language.plural"]))


def render(key: str, language: str, values: Mapping[str, object]) -> str:
    text = lookup(key, language)
    if text is None:
        raise KeyError(f"The text catalogue has no {key!r}.")
    return _formatter(language).vformat(text, (), values)
