"""Any deck, written as each site or a player would write it."""

import json
from collections import Counter

from kf_widgets.cards.sets import ALL_SETS, printed_rows
from kf_widgets.decks.deck_card import icon_name
from kf_widgets.decks.sets import printed_type
from kf_widgets.engine.cards import ICONS
from kf_widgets.text.catalogue import lookup


def bare_title(card, language="en"):
    card = card.removesuffix("-top").removesuffix("-evil-twin")
    return lookup(f"titles.{card}", language) or lookup(f"titles.{card}", "en")


def _outside(deck):
    return [*filter(None, (deck.token, *deck.prophecies, deck.archon_power))]


def _icons(card):
    return [icon.replace("aember", "amber").replace("-", " ") for icon in card.enhancements]


def _printing(card, deck):
    rows = printed_rows(card)
    code = deck.set.lower() if deck.set.lower() in rows else next(iter(rows))
    return ALL_SETS[code], rows[code]["number"]


def master_vault(deck, title=bare_title):
    def record(card, house):
        card_set, number = _printing(card, deck)
        half = "Creature2" if card.endswith("-top") else "Creature1"
        kind = printed_type(card).title().replace("Gigantic Creature", half)
        facts = {"id": f"{card}/{house}", "card_title": title(card), "house": house, "card_type": kind}
        facts |= {"card_number": number, "expansion": 453 if number.startswith("A") else card_set.number}
        return facts | {"rarity": "Evil Twin" if card.endswith("-twin") else "Rare", "is_non_deck": not house}

    cards = [*map(tuple, deck.cards), *((each, "") for each in _outside(deck))]
    icons = [{"card_id": "/".join(card), "bonus_icons": _icons(card)} for card in deck.cards if card.enhancements]
    links = {"houses": deck.houses, "cards": [*map("/".join, cards)]}
    data = {"name": deck.name, "expansion": ALL_SETS[deck.set.lower()].number, "bonus_icons": icons, "_links": links}
    return {"data": data, "_linked": {"cards": [record(*each) for each in dict.fromkeys(cards)]}}


def _site_title(card):
    return bare_title(card) + " – Evil Twin" * card.endswith("-twin")


def _site_set(deck):
    return ALL_SETS[deck.set.lower()].name.upper().replace("Æ", "AE").replace(" ", "_")


def decks_of_keyforge(deck):
    def record(card):
        counts = {f"bonus{icon.title()}": card.enhancements.count(icon) for icon in ICONS}
        houses = [icon.title().replace("-", "") for icon in card.enhancements if icon not in ICONS]
        return {"cardTitle": _site_title(card.id), "enhanced": bool(card.enhancements), **counts, "bonusHouses": houses}

    houses = [{"house": each, "cards": [record(x) for x in deck.cards if x.house == each]} for each in deck.houses]
    facts = {"name": deck.name, "expansion": _site_set(deck), "housesAndCards": houses}
    facts["tokenInfo"] = deck.token and {"name": bare_title(deck.token)}
    facts["archonPower"] = deck.archon_power and {"cardTitle": bare_title(deck.archon_power)}
    return {"deck": facts | {"prophecies": [{"cardTitle": bare_title(each)} for each in deck.prophecies]}}


def crucible(deck):
    cards = [
        {"id": card.id.replace("-top", "2"), "count": count, "house": card.house, "enhancements": _icons(card)}
        for card, count in Counter(deck.cards).items()
    ]
    cards += [{"id": x, "isNonDeck": True, "prophecyId": 1 + at // 2} for at, x in enumerate(deck.prophecies)]
    cards += [{"id": each, "isNonDeck": True} for each in (deck.token, deck.archon_power) if each]
    return {"name": deck.name, "expansion": ALL_SETS[deck.set.lower()].number, "houses": deck.houses, "cards": cards}


def table(deck):
    """It has no icons, and none of the cards outside the 36."""
    houses = ["|".join(_site_title(card.id) for card in deck.cards if card.house == each) for each in deck.houses]
    cells = [deck.name, " | ".join(deck.houses), _site_set(deck), *houses]
    return "Name\tHouses\tExpansion\tHouse 1 Cards\tHouse 2 Cards\tHouse 3 Cards\n" + "\t".join(cells)


def typed(deck, name=lambda card, deck: _site_title(card)):
    lines = [f"Deck name: {deck.name}", f"Set: {deck.set}"]
    lines += [f"Token: {', '.join(map(bare_title, _outside(deck)))}"] * bool(_outside(deck))
    for house in deck.houses:
        lines.append(house)
        for card, count in Counter(each for each in deck.cards if each.house == house).items():
            lines.append(f"{count}x {name(card.id, deck)}" + "".join(f" +{icon_name(x)}" for x in card.enhancements))
    return "\n".join(lines)


def _numbered(card, deck):
    card_set, number = _printing(card, deck)
    return f"{bare_title(card)} (top half)" if card.endswith("-top") else f"{card_set.short} {number}"


# Those that state everything about a deck.
WRITERS = {
    "Master Vault": lambda deck: json.dumps(master_vault(deck)),
    "Master Vault in Polish": lambda deck: json.dumps(master_vault(deck, lambda card: bare_title(card, "pl"))),
    "Master Vault in a third language": lambda deck: json.dumps(master_vault(deck, lambda card: "La carta")),
    "Decks of KeyForge": lambda deck: json.dumps(decks_of_keyforge(deck)),
    "The Crucible": lambda deck: json.dumps(crucible(deck)),
    "typed": typed,
    "typed by numbers": lambda deck: typed(deck, _numbered),
}
