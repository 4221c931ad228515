"""The themes that a puzzle can have. `findings.py` says when it has each."""

from collections.abc import Mapping, Sequence

# Each theme with the rule behind it, the most surprising first.
TRICKS = {
    "friendly_fire": "ability.any-side",
    "gift": "ability.any-side",
    "sacrifice": "destroy.ability",
    "replay": "play.ability",
    "second_wind": "use.by-ability",
    "taunt": "keyword.taunt",
    "scrap": "discard.scrap",
    "order": "main.any-order",
    "tide": "tide.raise",
}
THEMES = TRICKS | {
    "house": "house.choose",
    "elusive": "keyword.elusive",
    "recover": "capture.return",
    "other_house": "use.by-ability",
    "steal": "aember.steal",
    "capture": "capture.take",
}
# How many cards each of the first themes is about, which its words name.
CARDS_NAMED = dict.fromkeys(TRICKS, 2) | {"tide": 0, "house": 0}
CARDS_NAMED |= dict.fromkeys(("sacrifice", "replay", "second_wind", "scrap"), 1)
# By theme, the ids of the cards that it is about.
Themes = Mapping[str, Sequence[str]]
