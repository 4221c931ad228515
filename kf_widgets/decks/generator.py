"""Random decks that resemble printed ones.

The publisher's algorithm isn't public, so the odds are fitted to 50 real AoA decks and 89 real CotA decks from public
collections. That is a small sample, and not a random one. Faygin's Urchin, and drawing a Key Imp as one rare card, rest
on no sampled deck. The generated columns are of 5,000 decks each, from `python benchmarks/decks.py`.

                                   AoA real    generated    CotA real    generated
    Common cards                      65.2%        65.3%        66.7%        66.5%
    Uncommon cards                    23.0%        23.4%        23.2%        23.6%
    Rare cards                        11.2%        10.8%         9.6%         9.7%
    Different cards in a deck          30.3         30.5                      30.5
    Creatures                          17.5         17.5                      16.8
    Actions                            13.7         13.7                      13.9
    Artifacts                           3.4          3.6                       3.9
    Upgrades                            1.3          1.3                       1.5
    Decks with a legacy card            10%         9.8%                        0%
    With a maverick                      6%         6.3%         4.5%         5.1%
    With at most 2/3/4 copies      52/40/2%     53/40/5%                  51/43/6%
    With Shards                          6%         9.3%
    With an Ambassador                   8%         7.1%
    With Plague Rats                     6%         2.4%
    With Timetraveller                   8%         2.5%         4.5%         2.5%
"""

from __future__ import annotations

from collections import Counter
from functools import cache
from typing import NamedTuple

from kf_widgets.cards.sets import ALL_SETS, TOP_HALF, CardSet, first_set, is_anomaly
from kf_widgets.decks import company, extras
from kf_widgets.decks.archon_names import archon_name
from kf_widgets.decks.deck import Deck, DeckCard
from kf_widgets.decks.dice import Dice
from kf_widgets.decks.sets import covered_set
from kf_widgets.engine.stats import CARDS_PER_HOUSE, HOUSES_PER_DECK

SPECIAL, ANOMALY = "special", "anomaly"


class Recipe(NamedTuple):
    rarities: dict[str, int]  # in a thousand draws; the cards that others bring come on top
    maverick: float = 0.06  # the share of decks with one
    legacy: float = 0
    anomaly: float = 0.09
    always_has: tuple[str, ...] = ()  # houses
    # How many a deck has, where enough real decks have shown it.
    gigantics: range | None = None
    enhanced_cards: range | None = None


def _later(special: int = 25) -> Recipe:
    return Recipe({"common": 673 - special, "uncommon": 235, "rare": 92, SPECIAL: special})


RECIPES = {code: _later() for code in ALL_SETS} | {
    "aoa": Recipe({"common": 673, "uncommon": 235, "rare": 92}, legacy=0.10),
    "cota": Recipe({"common": 683, "uncommon": 236, "rare": 81}, maverick=0.045),
    "mm": _later()._replace(gigantics=range(2), enhanced_cards=range(2, 13)),
    "toc": _later()._replace(always_has=("redemption",)),
    "momu": _later(special=120)._replace(gigantics=range(1, 4)),
}
PER_DECK = {"common": range(17, 29), "uncommon": range(4, 17), "rare": range(2, 11)}
MOST_COPIES = {"common": 4, "uncommon": 3, "rare": 2}


def random_deck(seed: int | str | None = None, *, set: str = "aoa") -> Deck:
    """A unique deck, with a generated name. The same `seed`, a whole number or a text, gives the same deck.

    `set` is a set's code, such as "aoa" (Age of Ascension), "cota" (Call of the Archons) or "mm" (Mass Mutation).

    >>> len(random_deck(7).cards)
    36
    """
    dice, card_set = Dice(seed), ALL_SETS[covered_set(set)]
    houses = list(RECIPES[card_set.code].always_has)
    while len(houses) < HOUSES_PER_DECK:
        houses.append(dice.pick([house for house in card_set.houses if house not in houses]))
    strays = _strays(dice, card_set, houses)
    name, cards = _named_cards(dice, card_set, houses, strays)
    return Deck(
        cards,
        name,
        set=card_set.code,
        token=extras.token(dice, card_set, houses),
        prophecies=extras.prophecies(dice, card_set),
        archon_power=extras.archon_power(dice, card_set),
    )


def _named_cards(
    dice: Dice, card_set: CardSet, houses: list[str], strays: list[DeckCard]
) -> tuple[str, list[DeckCard]]:
    """Draws until the deck is within what real ones have shown."""
    usual = RECIPES[card_set.code].enhanced_cards
    while True:
        if _is_usual(cards := _filled(dice, card_set, houses, strays), card_set):
            name = archon_name(dice)
            cards = extras.with_enhancements(dice, extras.with_evil_twins(dice, cards, card_set))
            if usual is None or sum(bool(card.enhancements) for card in cards) in usual:
                return name, cards


def _is_usual(cards: list[DeckCard], card_set: CardSet) -> bool:
    gigantics = RECIPES[card_set.code].gigantics
    if gigantics and sum(card.id.endswith(TOP_HALF) for card in cards) not in gigantics:
        return False
    counts = Counter(rarity(card.id, card_set.code) for card in cards)
    return all(counts[name] in usual for name, usual in PER_DECK.items())


@cache
def rarity(card_id: str, code: str) -> str:
    """In that set, or else in the one that first printed the card."""
    row = ALL_SETS[code].row(card_id) or (first_set(card_id) or ALL_SETS[code]).facts[card_id]
    return row["rarity"]


@cache
def _drawn_as(card_set: CardSet) -> dict[str, str]:
    """The cards that can be drawn by themselves, in order, each with its rarity, or `SPECIAL` or `ANOMALY`."""
    kinds = {}
    for card_id, row in sorted({**card_set.reprints, **card_set.facts}.items()):
        kind = company.DRAWN_AS.get(card_id, row["rarity"])
        if row["id"] != card_id or extras.is_dealt_apart(card_id):
            continue
        if kind in PER_DECK:
            kinds[card_id] = kind
        elif card_id not in company.followers(card_set):
            kinds[card_id] = ANOMALY if is_anomaly(row) else SPECIAL
    return kinds


@cache
def _pool(card_set: CardSet, house: str, wanted: str) -> tuple[str, ...]:
    ids = (card_id for card_id, kind in _drawn_as(card_set).items() if kind == wanted)
    return tuple(each for each in ids if card_set.house_of(each) in (house, ""))


def _strays(dice: Dice, card_set: CardSet, houses: list[str]) -> list[DeckCard]:
    """The deck's maverick, its legacy card and its anomaly, if it has them."""
    recipe, strays = RECIPES[card_set.code], []
    usual = {name: weight for name, weight in recipe.rarities.items() if name != SPECIAL}
    if dice.happens(recipe.maverick):
        house = dice.pick(houses)
        others = [other for other in card_set.houses if other != house]
        pool = _pool(card_set, dice.pick(others), dice.weighted(usual))
        strays.append(DeckCard(dice.pick([each for each in pool if not company.is_linked(each, card_set)]), house))
    if dice.happens(recipe.legacy):
        house = dice.pick(houses)
        pool = _pool(ALL_SETS["cota"], house, dice.weighted(usual))
        old = [each for each in pool if not company.is_linked(each, card_set) and not card_set.row(each)]
        strays.append(DeckCard(dice.pick(old), house))
    if (anomalies := _pool(card_set, "", ANOMALY)) and dice.happens(recipe.anomaly):
        strays.append(DeckCard(dice.pick(anomalies), dice.pick(houses)))
    return strays


def _filled(dice: Dice, card_set: CardSet, houses: list[str], strays: list[DeckCard]) -> list[DeckCard]:
    # Cards that came alone give way to those that come together, or a large group would seldom fit.
    fixed = list(strays)
    alone: list[DeckCard] = []
    twelve_each = Counter(dict.fromkeys(houses, CARDS_PER_HOUSE))
    while room := twelve_each - Counter(card.house for card in (*fixed, *alone)):
        house = dice.pick(list(room))
        if not (pool := _pool(card_set, house, dice.weighted(RECIPES[card_set.code].rarities))):
            continue
        drawn = dice.pick(pool)
        group = company.with_company(dice, DeckCard(drawn, house), houses, card_set)
        fits = Counter(card.house for card in (*fixed, *group)) <= twelve_each
        if fits and _may_join(drawn, group, [card.id for card in (*fixed, *alone)], card_set):
            (fixed if len(group) > 1 else alone).extend(group)
            for full in (Counter(card.house for card in group) - room).elements():
                alone.remove(next(card for card in alone if card.house == full))
    return [*fixed, *alone]


def _may_join(drawn: str, group: list[DeckCard], ids: list[str], card_set: CardSet) -> bool:
    may_repeat = 2 in (RECIPES[card_set.code].gigantics or ()) and card_set.row(drawn + TOP_HALF)
    is_there = any(each in ids for each in company.standing_for(drawn, card_set))
    if is_there and company.is_linked(drawn, card_set) and not may_repeat:
        return False
    copies = Counter(ids) + Counter(card.id for card in group)
    limited = (card.id for card in group if card.id != company.PLAGUE_RAT)
    return all(copies[each] <= MOST_COPIES.get(rarity(each, card_set.code), 2) for each in limited)
