"""How far `Game.outcomes` searches, and how it tells of its progress."""

from __future__ import annotations

from collections.abc import Callable

from kf_widgets.text.language import say

MOST_PATHS = 5000
QUIET_PATHS = 1000

# Told how many paths have been followed, and the share of the tree that they cover.
Progress = Callable[[int, float], object]


def say_progress(paths: int, share: float) -> None:
    """Only once the search has gone on long enough to be noticed."""
    if paths >= QUIET_PATHS:
        print(f"\r{say('outcomes.searching', n=paths, percent=round(100 * share))}", end="", flush=True)
