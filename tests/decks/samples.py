"""One deck, with a maverick and a legacy card, written in each format that is read."""

import csv
import io
import json
import uuid
from collections import Counter

import kf_widgets as kf
from kf_widgets.text.catalogue import lookup
from tests.decks.writers import WRITERS

NAME = "Żółta “Łasica”, the 2nd <b>Archon</b>"
BY_HOUSE = {
    "brobnar": ["1-2-punch", "cowards-end", "troll", *["groke"] * 3, *["foozle"] * 3, *["cowfyne"] * 3],
    "dis": ["aember-imp", *["charette"] * 4, "shield-of-justice", *["yurk"] * 3, *["exhume"] * 3],
    "shadows": ["bad-penny", "bad-penny", *["redlock"] * 3, *["plague-rat"] * 7],
}
CARDS = [(card, house) for house, cards in BY_HOUSE.items() for card in cards]
DECK = kf.Deck(CARDS, NAME)


def title(card, language="en"):
    return lookup(f"titles.{card}", language)


def printing(card):
    """The Master Vault's number of the set, and the card's number in it."""
    printings = kf.card(card).printings
    return (435, printings["aoa"].number) if "aoa" in printings else (341, printings["cota"].number)


def master_vault(language="en", expansion=435):
    ids = {card: str(uuid.uuid5(uuid.NAMESPACE_OID, card)) for card, _ in CARDS}
    details = [
        {"id": ids[card], "card_title": title(card, language), "house": house.title()}
        | {"expansion": printing(card)[0], "card_number": f"{printing(card)[1]:03}"}
        for card, house in dict.fromkeys(CARDS)
    ]
    links = {"houses": [house.title() for house in BY_HOUSE], "cards": [ids[card] for card, _ in CARDS]}
    return {"data": {"name": NAME, "expansion": expansion, "_links": links}, "_linked": {"cards": details}}


def decks_of_keyforge(expansion="AGE_OF_ASCENSION"):
    houses = [
        {"house": house.title(), "cards": [{"cardTitle": title(card)} for card in cards]}
        for house, cards in BY_HOUSE.items()
    ]
    return {"deck": {"name": NAME, "expansion": expansion, "sasRating": 61.5, "housesAndCards": houses}}


def crucible(expansion=435):
    cards = [
        {"id": card, "count": count} | ({"maverick": house} if house != kf.card(card).house else {})
        for (card, house), count in Counter(CARDS).items()
    ]
    return {"name": NAME, "expansion": expansion, "houses": list(BY_HOUSE), "cards": cards}


def table(*rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter, lineterminator="\n").writerows(rows)
    return text.getvalue()


OLD_HEADER = ["Name", "Houses", "Expansion", "Cards Rating", "Cards"]


def old_row(name=NAME, expansion="AGE_OF_ASCENSION", cards=CARDS):
    return [name, "Brobnar,Dis,Shadows", expansion, "70", "|".join(title(card) for card, _ in cards)]


def new_table(delimiter=","):
    header = ["Name", "Houses", "Expansion", "House 1 Cards", "House 2 Cards", "House 3 Cards"]
    cards = ["|".join(map(title, cards)) for cards in BY_HOUSE.values()]
    return table(header, [NAME, "Brobnar | Dis | Shadows", "AGE_OF_ASCENSION", *cards], delimiter=delimiter)


def typed(line=lambda card, count: f"{count}x {title(card)}", heading=str.title, top=NAME):
    lines = [top]
    for house, cards in BY_HOUSE.items():
        lines += [heading(house), *(line(*each) for each in Counter(cards).items())]
    return "\n".join(lines) + "\n"


def as_json(value):
    return json.dumps(value, ensure_ascii=False, indent=1)


FORMATS = {
    "Master Vault": as_json(master_vault()),
    "Master Vault in Polish": as_json(master_vault("pl")),
    "Decks of KeyForge": as_json(decks_of_keyforge()),
    "The Crucible": as_json(crucible()),
    "CSV of 2019": table(OLD_HEADER, old_row()),
    "CSV of 2025": new_table(),
    "typed": typed(),
    "typed in Polish": typed(
        lambda card, count: f"{count}x {title(card, 'pl')}", lambda house: lookup(f"words.house.{house}", "pl")
    ),
}


# No real deck has all of these at once.
PROPHECIES = ("heads-i-win", "tails-you-lose", "bad-omen", "overreach")
LATER_DECK = kf.Deck(
    [
        *[("troll", "brobnar", ["aember", "star-alliance"]), ("ghostform", "brobnar"), *["groke"] * 10],
        *[("deusillus", "dis"), ("deusillus-top", "dis"), ("yurk", "dis", ["power"]), *["yurk"] * 9],
        *["sir-bevor-evil-twin", *["bulwark"] * 11],
    ],
    "Later",
    set="woe",
    token="senator",
    prophecies=PROPHECIES,
    archon_power="rage",
)


LATER_FORMATS = {
    **{name: WRITERS[name](LATER_DECK) for name in ("Master Vault", "Decks of KeyForge", "The Crucible")},
    "typed": """Later
Token: Senator
Prophecies: Heads, I Win, Tails, You Lose, Bad Omen, Overreach
Archon power: Rage
Brobnar: Troll +Æmber +Star Alliance, Ghostform, 10x Groke
Dis: 2x Deusillus, Yurk +power, 9x Yurk
Sanctum: Sir Bevor (evil twin), 11x Bulwark
""",
}
