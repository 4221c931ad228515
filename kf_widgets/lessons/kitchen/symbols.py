"""A card's text as it is printed, with symbols where we spell out Æmber and damage."""

from __future__ import annotations

import re
from typing import NamedTuple

from kf_widgets.text.language import say

SYMBOLS = ("aember", "damage")


class PrintedWord(NamedTuple):
    """With a `symbol`, that stands between `text`, which is a number, and the punctuation `after` it."""

    text: str
    symbol: str = ""
    after: str = ""


def with_symbols(line: str) -> list[PrintedWord]:
    """
    >>> [tuple(word) for word in with_symbols("Steal 2 Æmber.")]
    [('Steal', '', ''), ('2', 'aember', '.')]
    """
    spelled = {wording: symbol for symbol in SYMBOLS for wording in say(f"kitchen.spelled.{symbol}").split(", ")}
    amount_or_word = rf"(\d+) ({'|'.join(map(re.escape, spelled))})\b(\S*)|(\S+)"
    found = re.findall(amount_or_word, line)
    return [PrintedWord(number or word, spelled.get(wording, ""), after) for number, wording, after, word in found]
