"""Words for bonus icons."""

from __future__ import annotations

from kf_widgets.engine.abilities import PlayRule


def enhance(*icons: str) -> PlayRule:
    """The icons or houses that the card adds to its deck, as in `enhance("draw", "logos")`. It does nothing in play."""
    return PlayRule("enhance", *icons)
