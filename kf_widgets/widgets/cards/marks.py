"""What sets a card apart from its plain printed face: its form, its added icons and its other houses (marks.js)."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import EVIL_TWIN, houses
from kf_widgets.engine.cards import ICONS
from kf_widgets.game.table import CardView
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, title
from kf_widgets.widgets.base.base_widget import Parts

MARK_RULES = {
    "top_half": "gigantic.playing",
    "bottom_half": "gigantic.playing",
    "gigantic": "gigantic.halves",
    "token_creature": "creature.token",
    "evil_twin": "card.evil-twin",
    "copy": "card.copy",
    "icon": "icon.kinds",
    "house_icon": "icon.house",
}


def half_of(card: CardView) -> str | None:
    """Which half of a gigantic creature it is, unless it is both."""
    if not card.printed.other_half or card.form in ("gigantic", "copy"):
        return None
    return "top" if card.printed.is_top_half else "bottom"


def type_name(card: CardView) -> str:
    if card.type == "creature" and (card.printed.is_token or card.printed.other_half):
        return say(f"card_face.type.{'token' if card.printed.is_token else 'gigantic'}")
    return say(f"words.type.{card.type}")


def _mark(name: str, **values: str) -> Parts:
    return {"name": name, "label": say(f"card_face.mark.{name}", **values)}


def marks(card: CardView) -> Iterator[Parts]:
    printed = card.printed
    if printed.id.endswith(EVIL_TWIN):
        yield _mark("evil_twin")
    if half := half_of(card):
        yield _mark(f"{half}_half")
    if card.form == "gigantic":
        yield _mark("gigantic")
    if printed.is_token or card.form == "token":
        yield _mark("token_creature")
    if card.really:
        yield _mark("hidden", card=card.really.title) | {"title": card.really.title}
    if card.id != printed.id and card.id in LIBRARY:
        yield _mark("copy", card=title(LIBRARY[card.id]))
    if card.type != printed.original.type:
        yield _mark("changed", type=say(f"words.type.{printed.original.type}").lower())


def added_icons(card: CardView) -> Iterator[Parts]:
    """Its enhancements in their order, and then the houses that it has besides its own."""
    for name, count in Counter(each for each in card.enhancements if each in ICONS).items():
        label = say("card_face.enhancement", icon=say(f"card_face.icon.{name}"))
        yield {"name": name, "count": count, "label": f"{label} ×{count}" if count > 1 else label}
    if set(card.houses) >= set(houses()):
        yield {"name": "star", "label": say("card_face.every_house")}
        return
    for house in card.houses:
        if house != card.house:
            yield {"name": house, "is_house": True, "label": say("card_face.house", house=house_name(house))}


def rules_of_marks(card: CardView) -> list[str]:
    """Those that say what its marks and added icons mean. Bonus icons matter only until the card is played."""
    names = [each["name"] for each in marks(card)]
    if card.zone == "hand" and any(each in ICONS for each in card.enhancements):
        names.append("icon")
    if any(each not in ICONS for each in card.enhancements):
        names.append("house_icon")
    return [*dict.fromkeys(MARK_RULES[name] for name in names if name in MARK_RULES)]
