"""JSON that is nested very deeply fills the browser's stack, which ends Python instead of raising an error."""

from __future__ import annotations

import json
from functools import lru_cache
from itertools import accumulate
from typing import Any

# Code that walks the result needs stack too, and no file of ours or of a deck comes near this.
MOST_LEVELS = 100

_LEVELS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_OTHER_BYTES = bytes(byte for byte in range(256) if byte not in b'[]{}"')


# A text with many documents is asked about once for each.
@lru_cache(maxsize=1)
def levels_in(text: str) -> int:
    unescaped = text.encode("ascii", "ignore").replace(b"\\\\", b"").replace(b'\\"', b"")
    outside_strings = b"".join(unescaped.translate(None, _OTHER_BYTES).split(b'"')[::2])
    return max(accumulate(map(_LEVELS.__getitem__, outside_strings)), default=0)


def limit_nesting() -> None:
    """From now on it raises `RecursionError`, as on a computer, which every reader of users' files expects."""
    decode = json.JSONDecoder.raw_decode

    def raw_decode(self: json.JSONDecoder, s: str, idx: int = 0) -> tuple[Any, int]:
        if len(s) > MOST_LEVELS and levels_in(s) > MOST_LEVELS:
            raise RecursionError("maximum recursion depth exceeded while decoding JSON")
        return decode(self, s, idx)

    json.JSONDecoder.raw_decode = raw_decode  # type: ignore[method-assign]
