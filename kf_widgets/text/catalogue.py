"""The text catalogue: one folder of TOML files for each language.

The key `board.piles.deck` is `piles.deck` in `board.toml`, or in any file of a folder `board`. In a text, `{name}`
inserts a value, and `{name:a|b|c}` picks a wording: by the language's plural forms for a number, and the first or
the second for true or false. `{card:subject}` puts a title in a form that the language's `title_forms.toml` defines,
and `{card:Subject}` does so at the start of a sentence. `seats.toml` says what a `Numbered` player does to a text.
A text is punctuated as if every value were a plain word, and `punctuation.py` makes room for those that aren't.
"""

from __future__ import annotations

import gettext
import re
import string
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from kf_widgets.cards.sets import ALL_SETS, CardSet, first_set
from kf_widgets.text.punctuation import Punctuation

FOLDER = Path(__file__).parent
FALLBACK = "en"
LANGUAGES = tuple(sorted(path.parent.name for path in FOLDER.glob("*/language.toml")))
_BETWEEN_WORDINGS = re.compile(r"\|(?![^{]*\})")  # and not within a placeholder of one
_rewordings: list[str] = []


def _flatten(table: Mapping[str, Any], prefix: str) -> Iterator[tuple[str, str]]:
    for name, value in table.items():
        if isinstance(value, dict):
            yield from _flatten(value, f"{prefix}.{name}")
        else:
            yield f"{prefix}.{name}", value


def section(name: str, language: str) -> Mapping[str, str]:
    """All texts whose keys start with `name`: those of `name.toml`, or of every file in the folder `name`."""
    return _titles(language) if name == "titles" else _read(name, language)


@cache
def _titles(language: str) -> Mapping[str, str]:
    """The printed ones are among the cards' facts. A language's `titles.toml` adds to them or corrects them."""
    printed = (pair for each in ALL_SETS.values() for pair in _printed_titles(each, language).items())
    return dict(printed) | dict(_read("titles", language))


@cache
def _printed_titles(card_set: CardSet, language: str) -> Mapping[str, str]:
    printed = ((card_id, row.get(f"title_{language}")) for card_id, row in card_set.facts.items())
    return {f"titles.{card_id}": title for card_id, title in printed if title}


@lru_cache(maxsize=8192)
def _title(key: str, language: str) -> str | None:
    """As among `_titles`, but without reading the facts of any set after the card's own."""
    home = first_set(key.removeprefix("titles."))
    return _read("titles", language).get(key) or (_printed_titles(home, language).get(key) if home else None)


@cache
def _read(name: str, language: str) -> Mapping[str, str]:
    base = FOLDER / language / name
    texts: dict[str, str] = {}
    for path in sorted(base.rglob("*.toml")) if base.is_dir() else [base.with_suffix(".toml")]:
        if path.exists():
            texts.update(_flatten(tomllib.loads(path.read_text("utf-8")), name.partition("/")[0]))
    for other in () if name in _rewordings else _rewordings:
        reworded_keys = ((key.partition(".")[2], text) for key, text in _read(other, language).items())
        texts.update((key, text) for key, text in reworded_keys if key in texts)
    return texts


@contextmanager
def reworded(name: str) -> Iterator[None]:
    """Meanwhile, the texts of this section take the place of those whose keys they repeat."""
    _rewordings.append(name)
    _read.cache_clear()
    try:
        yield
    finally:
        _rewordings.pop()
        _read.cache_clear()


def sections(language: str) -> list[str]:
    return sorted(path.stem for path in (FOLDER / language).iterdir() if path.is_dir() or path.suffix == ".toml")


def lookup(key: str, language: str, within: str = "") -> str | None:
    """The raw text, or None. A language that lacks it borrows the English one. `within` is the only folder to read."""
    name = within or key.partition(".")[0]
    if name == "titles":
        return _title(key, language) or _title(key, FALLBACK)
    text = _read(name, language).get(key)
    return _read(name, FALLBACK).get(key) if text is None else text


def _title_forms(language: str) -> Mapping[str, Mapping[str, str]]:
    """For each form that the language defines, the titles that it changes and what they become."""
    texts = section("title_forms", language)
    forms = {}
    for form in {key.split(".")[1] for key in texts}:
        changed = [_title(f"titles.{card_id}", language) for card_id in texts[f"title_forms.{form}.cards"].split()]
        changed += re.split(r";\s", texts.get(f"title_forms.{form}.titles", "").strip())
        forms[form] = {title: texts[f"title_forms.{form}.wording"].format(title=title) for title in changed if title}
    return forms


@cache
def _gaps(text: str) -> Sequence[tuple[str, str | None, str | None, str | None]]:
    return tuple(string.Formatter().parse(text))


class _Formatter:
    def __init__(self, language: str) -> None:
        self._plural_form = gettext.c2py(section("language", language)["language.plural"])
        self._title_forms = _title_forms(language)

    def pieces(self, text: str, values: Mapping[str, Any]) -> list[str]:
        """The text's own words and its values, in turn."""
        pieces = [""]
        for words, name, form, _ in _gaps(text):
            pieces[-1] += words
            if name and form and "|" in form:
                first, *rest = self.pieces(self._wording(values[name], form), values)
                pieces[-1:] = [pieces[-1] + first, *rest]
            elif name:
                pieces += [self._in_form(values[name], form or ""), ""]
        return pieces

    def _wording(self, value: int, wordings: str) -> str:
        index = int(not value) if isinstance(value, bool) else self._plural_form(abs(value))
        return _BETWEEN_WORDINGS.split(wordings)[index]

    def _in_form(self, value: object, form: str) -> str:
        if not isinstance(value, str) or (changes := self._title_forms.get(form.lower())) is None:
            return format(value, form)
        if (changed := changes.get(value)) is None:
            return value
        return changed[0].upper() + changed[1:] if form[0].isupper() else changed


_formatter = cache(_Formatter)


@cache
def _punctuation(language: str) -> Punctuation:
    quotes = lookup("language.quotes", language) or ""
    return Punctuation(quotes, lambda: {**_titles(FALLBACK), **_titles(language)}.values())


def punctuated(pieces: Sequence[str], language: str) -> str:
    """Words and values in turn, as one text in which their punctuation doesn't clash."""
    if all(value[-1:].isalnum() and value[0].isalnum() for value in pieces[1::2]):
        return "".join(pieces)
    return _punctuation(language).joined(pieces)


class Numbered(NamedTuple):
    """As a text's `you`: the player in this seat, who is neither the reader nor the reader's opponent."""

    seat: int


@cache
def _with_numbers(text: str, language: str) -> str:
    forms = dict(line.split(" = ") for line in (lookup("seats.forms", language) or "").splitlines())
    return re.sub(rf"\b({'|'.join(forms)})\b", lambda found: forms[found[0].lower()], text, flags=re.IGNORECASE)


def render(key: str, language: str, values: Mapping[str, object]) -> str:
    text = lookup(key, language)
    if text is None:
        raise KeyError(f"The text catalogue has no {key!r}.")
    if isinstance(player := values.get("you"), Numbered):
        text = lookup(f"seats.reworded.{key}", language) or _with_numbers(text, language)
        values = {**values, "you": False, "seat": player.seat + 1, "other_seat": 2 - player.seat}
    return punctuated(_formatter(language).pieces(text, values), language) if "{" in text else text
