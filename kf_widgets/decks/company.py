"""The cards that a printed deck has only together.

The deck of a real player showed those of the first two sets, the Mega creatures, the Blasters, the Monuments, Chain
Gang, Hyde, Igon, Scylla, Xenos, the Z- cards, Dark Harbinger, Drawn Down and the gigantic creatures. The others are
guessed from the cards that each one's text names, and so is which card of a group brings the rest.
"""

from __future__ import annotations

from functools import cache

from kf_widgets.cards.sets import TOP_HALF, CardSet
from kf_widgets.decks.deck_card import DeckCard
from kf_widgets.decks.dice import Dice

_BREWERS = {
    "alaka": "alakas", "cowfyne": "cowfynes", "ganger-chieftain": "chieftains", "groke": "grokes",
    "gron-nine-toes": "grons", "mogghunter": "mogghunters", "narp": "narps", "shorty": "shortys",
}  # fmt: skip
_CREW = {
    "chans": "commander-chan", "franes": "first-officer-frane", "garcias": "sensor-chief-garcia",
    "ingrams": "medic-ingram", "khrkhars": "lieutenant-khrkhar", "kirbys": "com-officer-kirby",
    "molinas": "armsmaster-molina", "qincans": "sci-officer-qincan", "walls": "chief-engineer-walls",
}  # fmt: skip
_HONORED = {
    "faust": "faust-the-great", "ludo": "praefectus-ludo", "octavia": "cornicen-octavia", "primus": "consul-primus",
    "shrix": "citizen-shrix",
}  # fmt: skip
BRINGS: dict[str, tuple[str, ...]] = {
    "bear-flute": ("ancient-bear",),
    "faygin": ("urchin",),
    "grumpus-tamer": ("war-grumpus", "war-grumpus"),
    "horseman-of-pestilence": ("horseman-of-death", "horseman-of-famine", "horseman-of-war"),
    "niffle-queen": ("niffle-ape", "niffle-ape"),
    "ortannu-the-chained": ("ortannus-binding", "ortannus-binding"),
    "project-zyx": ("director-of-zyx", "zyx-researcher"),
    "timetraveller": ("help-from-future-self",),
    "troop-call": ("niffle-ape",),
    **{f"{brewer}-brew": (f"mega-{giant}",) for giant, brewer in _BREWERS.items()},
    **{f"{name}-blaster": (owner,) for name, owner in _CREW.items()},
    **{f"monument-to-{name}": (creature,) for name, creature in _HONORED.items()},
    "chain-gang": ("subtle-chain",),
    "chenille": ("bombyx", "fifalde"),
    "com-officer-hings": ("com-officer-gross",),
    "drawn-down": ("dark-discovery", "dive-deep"),
    "groundbreaking-discovery": ("dr-verokter", "reckless-experimentation", "rooftop-laboratory"),
    "hyde": ("velum",),
    "igon-the-green": ("igon-the-terrible",),
    "omnipus": ("tentaclid",),
    "scylla": ("charybdis",),
    "shadys": ("purse-a-phone",),
    "socraterosaurus": ("platopelta", "aristotlmimus"),
    "thing-from-the-deep": ("open-the-seal",),
    "treasure-island": ("flints-legend", "flints-map", "flints-stash"),
    "xenos-bloodshadow": ("toad",),
    "z-force-agent-14": ("z-particle-tracker", "z-ray-blaster", "z-wave-emitter"),
}
# How many of a family a card brings.
BRINGS_SOME = {
    "dark-harbinger": (2, ("mutation-of-cunning", "mutation-of-fury", "mutation-of-instinct")),
    "nautilixian": (2, ("green-aeronaut", "purple-aeronaut", "red-aeronaut", "white-aeronaut")),
}
SINS = ("desire", "envy", "gluttony", "greed", "pride", "sloth", "wrath")
SINS_TOGETHER = 3
# A gigantic creature brings one of those that its set has.
SUMMONS = ("its-coming", "build-your-champion", "digging-up-the-monster", "tomes-gigantica")
PLAGUE_RAT, RATS = "plague-rat", (6, 7, 7)
# The variants of a card share one place among the cards of a rarity. The first of each stands for them all.
VARIANTS = {
    "bronze-key-imp": ("bronze-key-imp", "silver-key-imp", "gold-key-imp"),
    "master-of-1": ("master-of-1", "master-of-2", "master-of-3"),
    SINS[0]: SINS,
}
# The id of each of these is another of the deck's houses, and then this ending.
FOR_ANOTHER_HOUSE = {"brobnar-ambassador": "-ambassador", "brobnar-plant": "-plant"}
DRAWN_AS = {"bronze-key-imp": "rare", "brobnar-ambassador": "uncommon"}


def is_linked(card_id: str, card_set: CardSet) -> bool:
    """Does it make sense only with its company? Then it is never a maverick or a legacy card, nor drawn twice."""
    groups = (BRINGS, BRINGS_SOME, VARIANTS, FOR_ANOTHER_HOUSE, shards(card_set).values(), (PLAGUE_RAT,))
    return any(card_id in group for group in groups) or card_set.row(card_id + TOP_HALF) is not None


@cache
def followers(card_set: CardSet) -> frozenset[str]:
    """The cards that another card of the set brings, or stands for."""
    families = {**BRINGS, **{card: family for card, (_, family) in BRINGS_SOME.items()}, **VARIANTS}
    families |= {card: tuple(house + end for house in card_set.houses) for card, end in FOR_ANOTHER_HOUSE.items()}
    brought = {each for card, family in families.items() if card_set.row(card) for each in family if each != card}
    return frozenset((*brought, *SUMMONS))


@cache
def shards(card_set: CardSet) -> dict[str, str]:
    """By house."""
    ids = (each for each in (*card_set.facts, *card_set.reprints) if each.startswith("shard-of-"))
    return {card_set.house_of(each) or "": each for each in ids}


def standing_for(card_id: str, card_set: CardSet) -> tuple[str, ...]:
    if card_id in FOR_ANOTHER_HOUSE:
        return tuple(house + FOR_ANOTHER_HOUSE[card_id] for house in card_set.houses)
    return VARIANTS.get(card_id, (card_id,))


def with_company(dice: Dice, drawn: DeckCard, houses: list[str], card_set: CardSet) -> list[DeckCard]:
    """What a deck of these houses gets for the card, which may be nothing."""
    others = [house for house in houses if house != drawn.house]
    if drawn.id in shards(card_set).values():
        # A pair can be drawn from either end, so each end counts half.
        other = dice.pick(others) if dice.happens(0.5) else None
        return [drawn, DeckCard(shards(card_set)[other], other)] if other in shards(card_set) and other else []
    return [DeckCard(each, drawn.house) for each in _in_one_house(dice, drawn.id, others, card_set)]


def _in_one_house(dice: Dice, drawn: str, other_houses: list[str], card_set: CardSet) -> list[str]:
    if drawn == PLAGUE_RAT:
        return [drawn] * dice.pick(RATS)
    if drawn in FOR_ANOTHER_HOUSE:
        variant = dice.pick(other_houses) + FOR_ANOTHER_HOUSE[drawn]
        return [variant] if card_set.row(variant) else []
    if drawn in SINS:
        return dice.several(SINS_TOGETHER, SINS)
    if drawn in VARIANTS:
        return [dice.pick(VARIANTS[drawn])]
    if drawn in BRINGS_SOME:
        return [drawn, *dice.several(*BRINGS_SOME[drawn])]
    if card_set.row(drawn + TOP_HALF):
        return [drawn, drawn + TOP_HALF, dice.pick([each for each in SUMMONS if card_set.row(each)])]
    return [drawn, *BRINGS.get(drawn, ())]
