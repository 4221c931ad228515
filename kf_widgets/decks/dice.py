"""Chance for making decks."""

from __future__ import annotations

import random
import secrets
from collections.abc import Mapping, Sequence
from typing import TypeVar

from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

T = TypeVar("T")
LARGEST_SEED = 2**64


class Dice:
    """Built on `Random.random` alone, the one method whose results Python promises never to change."""

    def __init__(self, seed: int | str | None) -> None:
        if seed is None:
            seed = secrets.randbits(64)
        if not isinstance(seed, str) and not (hasattr(seed, "__index__") and abs(seed) <= LARGEST_SEED):
            raise KeyForgeError(say("decks.bad_seed"))
        self._random = random.Random(ascii(str(seed))).random

    def happens(self, odds: float) -> bool:
        return self._random() < odds

    def pick(self, options: Sequence[T]) -> T:
        return options[int(self._random() * len(options))]

    def several(self, count: int, options: Sequence[T]) -> list[T]:
        """Different ones."""
        left = list(options)
        return [left.pop(self.pick(range(len(left)))) for _ in range(count)]

    def weighted(self, weights: Mapping[T, int]) -> T:
        left = int(self._random() * sum(weights.values()))
        return next(option for option, weight in weights.items() if (left := left - weight) < 0)
