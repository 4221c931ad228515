"""Phrases that nest and agree, and the notation of `text/<language>/phrases/`.

A phrase has features, such as `pl`, `acc` or `negated`. It gets them from the code, from the `is` of its entry, from
its head (the value named `noun` or `subject`), and from the phrase that it stands in. `forms.toml` groups some into
axes: those pass on to every inner phrase until one on the same axis replaces them. The others pass only to the head.

    name = "text"                  an entry with one wording
    name."pl cards:f" = "text"     a wording for when the phrase is `pl` and its value `cards` is `f`; `!pl` is "not"
    name.else = "text"             the first wording that fits is used, and this one always fits
    name.is = "f"                  features that the phrase always has
    "{cards:gen,pl}"               a value, asked for with these features
    "<word>"                       an entry of `[declined]` or `[conjugated]`, in the phrase's own features
    "a|b|c"                        a form for each case, or for each of the table's `columns`
"""

from __future__ import annotations

import gettext
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from kf_widgets.text.catalogue import FALLBACK, section
from kf_widgets.text.language import settings

HEADS = ("noun", "subject")
_GAP = re.compile(r"\{(?P<value>\w+)(?::(?P<asked>[\w,]+))?\}|<(?P<word>[^<>]+)>")


class NoPhrase(Exception):
    """The grammar can't say all that the declaration does."""


class Grammar:
    """One language's phrases: `entries["table.name"]` holds the wordings of an entry by their conditions.

    `tables` names each table's entries, in the order of the file.
    """

    def __init__(self, language: str) -> None:
        self.entries: dict[str, dict[str, str]] = {}
        self.tables: dict[str, list[str]] = {}
        for key, text in section("phrases", language).items():
            _, table, name, *condition = key.split(".")
            self.entries.setdefault(f"{table}.{name}", {})[condition[0] if condition else "else"] = text
        for key in self.entries:
            table, name = key.split(".")
            self.tables.setdefault(table, []).append(name)
        self.axes = {axis: self.listed(f"axes.{axis}") for axis in self.tables["axes"]}
        self.axis_of = {feature: axis for axis, features in self.axes.items() for feature in features}
        self.plainest = frozenset(features[0] for features in self.axes.values())
        self.spelling = [self.entries[f"spelling.{name}"] for name in self.tables.get("spelling", ())]
        self.plural_form = gettext.c2py(section("language", language)["language.plural"])
        self.overlaid = cache(self._overlaid)

    def listed(self, key: str, part: str = "else") -> list[str]:
        return self.entries.get(key, {}).get(part, "").split()

    def _overlaid(self, features: frozenset[str], newer: Iterable[str]) -> frozenset[str]:
        added = frozenset(filter(None, newer))
        replaced = {self.axis_of[each] for each in added if each in self.axis_of}
        return added.union(each for each in features if self.axis_of.get(each) not in replaced)


@cache
def _grammar_of(language: str) -> Grammar:
    """A language with no phrases borrows the English ones, all of them, since two grammars don't mix."""
    return Grammar(language if section("phrases", language) else FALLBACK)


def grammar() -> Grammar:
    return _grammar_of(settings.language)


@dataclass(frozen=True)
class Phrase:
    key: str
    values: Mapping[str, Phrase | str]
    features: frozenset[str]

    def __contains__(self, feature: str) -> bool:
        return feature in self.features

    def marked(self, *features: str) -> Phrase:
        return Phrase(self.key, self.values, grammar().overlaid(self.features, features))

    def _fits(self, condition: str, features: frozenset[str]) -> bool:
        name, _, feature = condition.removeprefix("!").rpartition(":")
        owner = self.values.get(name) if name else features
        return (isinstance(owner, Phrase | frozenset) and feature in owner) != condition.startswith("!")

    def _wording(self, rules: Grammar, key: str, features: frozenset[str]) -> str:
        for conditions, text in rules.entries[key].items():
            if conditions == "else" or (
                conditions != "is" and all(self._fits(c, features) for c in conditions.split())
            ):
                if "|" not in text:
                    return text
                columns = rules.listed(f"{key.partition('.')[0]}.columns") or rules.axes["case"]
                return next(form for column, form in zip(columns, text.split("|"), strict=True) if column in features)
        raise NoPhrase(f"{key} as {' '.join(sorted(features))}")

    def spelled(self, features: frozenset[str], key: str = "") -> str:
        rules = grammar()

        def fill(gap: re.Match[str]) -> str:
            if word := gap["word"]:
                table = "declined" if f"declined.{word}" in rules.entries else "conjugated"
                return self.spelled(features, f"{table}.{word}")
            value = self.values[gap["value"]]
            if isinstance(value, str):
                return value
            if gap["value"] in HEADS:
                handed = rules.overlaid(value.features, features)
            else:
                handed = rules.overlaid(features.intersection(rules.axis_of), value.features)
            return value.spelled(rules.overlaid(handed, tuple((gap["asked"] or "").split(","))))

        return _GAP.sub(fill, self._wording(rules, key or self.key, features))


def phrase(key: str, /, *features: str, **values: Phrase | str | int) -> Phrase:
    """The entry `key` with its values. An empty feature is none, so that one can be written `"x" * flag`."""
    rules = grammar()
    if key not in rules.entries:
        raise NoPhrase(key)
    parts = {name: numeral(value) if isinstance(value, int) else value for name, value in values.items()}
    head = next((part.features for name in HEADS if isinstance(part := parts.get(name), Phrase)), frozenset())
    if "subject" in parts:  # a clause takes no form from the words around it
        head = rules.overlaid(rules.plainest, head)
    return Phrase(key, parts, rules.overlaid(rules.overlaid(head, features), tuple(rules.listed(key, "is"))))


def numeral(n: int) -> Phrase:
    if isinstance(n, bool) or n < 0:
        raise NoPhrase(f"the number {n}")
    return phrase("number.digits", grammar().axes["count"][grammar().plural_form(n)], "zero" * (n == 0), digits=str(n))


def joined(parts: Sequence[Phrase], how: str = "and") -> Phrase:
    """The parts as one list, with the word `join.<how>` before the last."""
    *others, last = parts
    if not others:
        return last
    first = joined(others, "comma")
    return phrase(f"join.{how}", "joined", *last.features & first.features, first=first, last=last)


def sentence(clause: Phrase) -> str:
    """The clause as it is written. A phrase may begin or end with a comma, which is dropped where none belongs."""
    rules = grammar()
    text = clause.spelled(rules.overlaid(rules.plainest, clause.features))
    text = re.sub(r"[\s,]*,", ",", " ".join(text.split())).strip(", ").replace(":,", ":")
    for rule in rules.spelling:
        text = re.sub(rule["find"], rule["put"], text)
    return f"{text[0].upper()}{text[1:]}."
