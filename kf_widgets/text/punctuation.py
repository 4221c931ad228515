"""Fitting a name that has punctuation of its own, such as Charge! or Project Z.Y.X., into a sentence."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property

_ENDS_A_SENTENCE = (".", "!", "?", "…")
# Asterisks may close bold type first. A dot that goes on as part of a file's name is no full stop.
_FULL_STOP = re.compile(r"(\**)\.(?![\w./])")
_OTHER_MARK = re.compile(r"\**[,;:!?]")


class Punctuation:
    """One language's way with it. `quotes` are its opening and closing marks."""

    def __init__(self, quotes: str, titles: Callable[[], Iterable[str]]) -> None:
        self._opening, self._closing = quotes[0], quotes[1]
        self._titles = titles

    @cached_property
    def _exclaimed(self) -> list[str]:
        """Seldom needed, and it takes reading every set."""
        return [title for title in self._titles() if title.endswith(("!", "?"))]

    def joined(self, pieces: Sequence[str]) -> str:
        """The pieces are a text's own words and its values in turn, with words first and last. Values stay whole."""
        parts = list(pieces)
        for at in range(1, len(parts), 2):
            parts[at - 1 : at + 2] = self._fitted(*parts[at - 1 : at + 2])
        return "".join(parts)

    def _fitted(self, before: str, value: str, after: str) -> tuple[str, str, str]:
        has_quotes = value.startswith(self._opening) or value.endswith(self._closing)
        if has_quotes and before.endswith(self._opening) and after.startswith(self._closing):
            return before[:-1], value, after[1:]
        if value.endswith(_ENDS_A_SENTENCE) and (stop := _FULL_STOP.match(after)):
            return before, value, stop[1] + after[stop.end() :]
        if value.endswith(("!", "?")) and _OTHER_MARK.match(after):
            # The value may be a whole list, which only ends in the name.
            name = max(filter(value.endswith, self._exclaimed), key=len, default=value)
            return before, f"{value.removesuffix(name)}{self._opening}{name}{self._closing}", after
        return before, value, after
