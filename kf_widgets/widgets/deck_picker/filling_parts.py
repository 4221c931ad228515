"""The picker's panel in which a deck's icons, token, prophecies and Archon power are filled in (filling.js)."""

from __future__ import annotations

from typing import Any

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import ALL_SETS, ids_of_type
from kf_widgets.decks.deck import Deck, set_of
from kf_widgets.decks.deck_card import icon_name
from kf_widgets.decks.filling import Filling, fillable
from kf_widgets.decks.gaps import OUTSIDE, gaps_in, icons_brought, icons_placed, marked_places
from kf_widgets.engine.cards import ICONS
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say
from kf_widgets.text.names import other_titles, title
from kf_widgets.widgets.base.base_widget import Parts

_SETTLED_UNDER = {"pairs": "prophecies", "half": "enhancements"}


def obey(filling: Filling, message: dict[str, Any]) -> None:
    match message["do"]:
        case "add_icon":
            filling.add_icon(message["place"], message["icon"])
        case "remove_icon":
            filling.remove_icon(message["place"], message["icon"])
        case "uncounted":
            filling.uncounted = bool(message["on"])
        case "outside":
            filling.choose(message["fact"], message["place"], message["card"])


def filling_parts(filling: Filling) -> Parts:
    facts = fillable(filling.deck)
    missing = {_SETTLED_UNDER.get(gap, gap) for gap in gaps_in(filling.deck)}
    return {
        "order": sorted(facts, key=lambda fact: fact not in missing),
        "outside": [_outside(filling, fact) for fact in facts if fact in OUTSIDE],
        "icons": _icons(filling) if "enhancements" in facts else None,
    }


def _outside(filling: Filling, fact: str) -> Parts:
    chosen = filling.outside[fact]
    cards = sorted(([each, _titles(each)] for each in ids_of_type(OUTSIDE[fact])), key=lambda x: fold(x[1]))
    likely = [card for card in cards if _is_likely(card[0], filling.deck)]
    name = say(f"decks.view.outside.{fact}")
    sides = [say("decks.picker.side", card=at // 2 + 1, side=at % 2 + 1) for at in range(len(chosen))]
    return {
        "fact": fact,
        "name": name,
        "where": say(f"decks.filling.where.{fact}"),
        "slots": [*zip(sides if chosen[1:] else [name], chosen, strict=True)],
        "likely": likely,
        "others": [card for card in cards if card not in likely],
    }


def _titles(card_id: str) -> str:
    printed = LIBRARY[card_id]
    return " · ".join([title(printed), *other_titles(printed)])


def _is_likely(card_id: str, deck: Deck) -> bool:
    sets = ALL_SETS.values() if deck._origin.mixed else [set_of(deck)]
    return any(each.house_of(card_id) in ("", *deck.houses) for each in sets)


def _icon_label(icon: str) -> str:
    return icon_name(icon) if icon in ICONS else say("decks.filling.house_icon", house=icon_name(icon))


def _icons(filling: Filling) -> Parts:
    deck, left = filling.deck, filling.icons_left()
    brought, placed, marked = icons_brought(deck), icons_placed(filling.cards), marked_places(deck)
    is_half_guessed = "half" in deck._origin.guessed
    cards: list[Parts] = [
        {
            "place": place,
            "id": card.id,
            "title": card.title,
            "other_title": " · ".join(other_titles(LIBRARY[card.id])),
            "house": card.house,
            "icons": [[icon, _icon_label(icon)] for icon in card.enhancements],
            "own_icons": say("decks.filling.own_aember", n=own) if (own := LIBRARY[card.id].aember) else "",
            "marked": place in marked,
            # By the deck as it was, so that no row moves while it is being pressed.
            "first": bool(place in marked or was.enhancements or (is_half_guessed and LIBRARY[card.id].other_half)),
        }
        for place, (card, was) in enumerate(zip(filling.cards, deck.cards, strict=True))
    ]
    offers = [
        {"icon": icon, "name": _icon_label(icon), "possible": filling.can_add(icon)}
        | {"tally": "" if filling.uncounted else say("decks.filling.tally", placed=placed[icon], brought=brought[icon])}
        for icon in filling.icons_on_offer()
    ]
    progress = say("decks.picker.icons_left", n=left.total()) if left else say("decks.picker.icons_done")
    return {
        "cards": sorted(cards, key=lambda card: (card["house"], fold(card["title"]))),
        "offers": offers,
        "uncounted": filling.uncounted,
        "progress": progress if brought and not filling.uncounted else "",
    }
