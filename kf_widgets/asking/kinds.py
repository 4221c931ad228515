"""The kinds of card that have rules of their own, such as token creatures. The printed facts tell them."""

from __future__ import annotations

from kf_widgets.cards.sets import EVIL_TWIN, first_set, is_anomaly

# The words for each kind are under [kinds] in search.toml.
RULES_BY_KIND = {
    "evil_twin": ("card.evil-twin",),
    "anomaly": ("house.from-deck",),
    "token_creature": ("creature.token",),
    "gigantic_creature": ("gigantic.playing", "gigantic.halves"),
    "prophecy": ("prophecy.activate", "prophecy.fulfill"),
    "archon_power": ("setup.archon-power",),
}


def kind_of(card_id: str) -> str | None:
    if not (home := first_set(card_id)):
        return None
    if card_id.endswith(EVIL_TWIN):
        return "evil_twin"
    if is_anomaly(home.facts[card_id]):
        return "anomaly"
    kind = home.facts[card_id]["type"].replace(" ", "_")
    return kind if kind in RULES_BY_KIND else None


def evil_twin_of(card_id: str) -> str | None:
    return card_id + EVIL_TWIN if first_set(card_id + EVIL_TWIN) else None
