"""Every token, counter and status that can lie on a card in play.

An entry here, with its words in each language's `tokens.toml`, is all that a new counter needs. The state, leaving
play, comparing, positions, `kf.placed`, the board and the lab all go by this list.
"""

from __future__ import annotations

from typing import NamedTuple

from kf_widgets.engine.abilities import Replaceable


class Token(NamedTuple):
    name: str
    rule: str = "token.other-counters"
    is_status: bool = False  # a card has it or not, and never two
    creatures_only: bool = False
    own_field: bool = False  # a position stores it under its name, and not among a card's `counters`
    prevents: tuple[Replaceable, ...] = ()  # it is spent in place of any of these
    told_as: str | None = None  # the kind of event when it is put on a card, if it has a line of its own in the log


# These mean only what the cards that place them say.
_NAMED_COUNTERS = (
    "awakening", "corrosion", "depth", "disruption", "fuse", "glory", "growth", "hatch", "ignorance", "knowledge",
    "mineralize", "mutation", "nay", "paint", "scheme", "time", "trade", "warrant", "wisdom", "yea",
)  # fmt: skip

TOKENS = {
    token.name: token
    for token in (
        Token("damage", "damage.tokens", creatures_only=True, own_field=True),
        Token("aember", "capture.take", own_field=True),
        Token("power_counters", "power.counter", creatures_only=True, own_field=True),
        Token("doom", creatures_only=True, own_field=True, told_as="doomed"),
        Token("stunned", "stun.next-use", is_status=True, creatures_only=True, own_field=True, told_as="stunned"),
        Token("exhausted", "ready.needed-to-use", is_status=True, own_field=True),
        Token(
            "warded",
            "ward.protects",
            is_status=True,
            creatures_only=True,
            own_field=True,
            prevents=("being_dealt_damage", "being_destroyed", "leaving_play"),
        ),
        Token("enraged", "enrage.must-fight", is_status=True, creatures_only=True, own_field=True),
        *(Token(name) for name in _NAMED_COUNTERS),
    )
}
