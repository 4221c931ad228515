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

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import ALL_SETS
from kf_widgets.decks.archon_names import archon_name
from kf_widgets.decks.deck import Deck, DeckCard
from kf_widgets.decks.dice import Dice
from kf_widgets.decks.sets import covered_set
from kf_widgets.engine.stats import CARDS_PER_HOUSE, HOUSES_PER_DECK


class Recipe(NamedTuple):
    rarities: dict[str, int]  # in a thousand draws; the cards that others bring come on top
    maverick: float  # the share of decks with one
    legacy: float


RECIPES = {
    "aoa": Recipe({"common": 673, "uncommon": 235, "rare": 92}, maverick=0.06, legacy=0.10),
    "cota": Recipe({"common": 683, "uncommon": 236, "rare": 81}, maverick=0.045, legacy=0),
}
PER_DECK = {"common": range(17, 29), "uncommon": range(4, 17), "rare": range(2, 11)}
MOST_COPIES = {"common": 4, "uncommon": 3, "rare": 2}

BRINGS = {
    "bear-flute": ("ancient-bear",),
    "faygin": ("urchin",),
    "grumpus-tamer": ("war-grumpus", "war-grumpus"),
    "horseman-of-pestilence": ("horseman-of-death", "horseman-of-famine", "horseman-of-war"),
    "niffle-queen": ("niffle-ape", "niffle-ape"),
    "ortannu-the-chained": ("ortannus-binding", "ortannus-binding"),
    "project-zyx": ("director-of-zyx", "zyx-researcher"),
    "timetraveller": ("help-from-future-self",),
    "troop-call": ("niffle-ape",),
}
PLAGUE_RAT, RATS = "plague-rat", (6, 7, 7)
SHARDS = {row["house"]: card_id for card_id, row in ALL_SETS["aoa"].facts.items() if card_id.startswith("shard-of-")}
AMBASSADORS = {house: f"{house}-ambassador" for house in ALL_SETS["aoa"].houses if house != "sanctum"}
# The variants of a card share one place among the cards of a rarity. The first of each stands for them all.
VARIANTS = {
    "bronze-key-imp": ("bronze-key-imp", "silver-key-imp", "gold-key-imp"),
    "master-of-1": ("master-of-1", "master-of-2", "master-of-3"),
    "brobnar-ambassador": tuple(AMBASSADORS.values()),
}
DRAWN_AS = {"bronze-key-imp": "rare", "brobnar-ambassador": "uncommon"}
# These make sense only with their company, so they are never a maverick or a legacy card.
LINKED = {*BRINGS, *VARIANTS, *SHARDS.values(), PLAGUE_RAT}


def random_deck(seed: int | str | None = None, *, set: str = "aoa") -> Deck:
    """A unique deck, with a generated name. The same `seed`, a whole number or a text, gives the same deck.

    `set` is "aoa" (Age of Ascension) or "cota" (Call of the Archons).

    >>> len(random_deck(7).cards)
    36
    """
    dice, code = Dice(seed), covered_set(set)
    houses: list[str] = []
    while len(houses) < HOUSES_PER_DECK:
        houses.append(dice.pick([house for house in ALL_SETS[code].houses if house not in houses]))
    strays = _strays(dice, code, houses)
    while True:
        cards = _filled(dice, code, houses, strays)
        counts = Counter(rarity(card.id, code) for card in cards)
        if all(counts[name] in usual for name, usual in PER_DECK.items()):
            return Deck(cards, archon_name(dice))


@cache
def rarity(card_id: str, code: str) -> str:
    """In that set, or else in the one that has the card."""
    row = ALL_SETS[code].row(card_id) or next(filter(None, (each.row(card_id) for each in ALL_SETS.values())))
    return row["rarity"]


@cache
def _pool(code: str, house: str, wanted: str) -> tuple[str, ...]:
    ids = sorted(each for each in (*ALL_SETS[code].facts, *ALL_SETS[code].reprints) if LIBRARY[each].house == house)
    return tuple(each for each in ids if DRAWN_AS.get(each, rarity(each, code)) == wanted)


def _strays(dice: Dice, code: str, houses: list[str]) -> list[DeckCard]:
    """The deck's maverick and its legacy card, if it has them."""
    recipe, strays = RECIPES[code], []
    if dice.happens(recipe.maverick):
        house = dice.pick(houses)
        others = [other for other in ALL_SETS[code].houses if other != house]
        pool = _pool(code, dice.pick(others), dice.weighted(recipe.rarities))
        strays.append(DeckCard(dice.pick([each for each in pool if each not in LINKED]), house))
    if dice.happens(recipe.legacy):
        house = dice.pick(houses)
        pool = _pool("cota", house, dice.weighted(recipe.rarities))
        old = [each for each in pool if each not in LINKED and not ALL_SETS[code].row(each)]
        strays.append(DeckCard(dice.pick(old), house))
    return strays


def _filled(dice: Dice, code: str, houses: list[str], strays: list[DeckCard]) -> list[DeckCard]:
    # Cards that came alone give way to those that come together, or a large group would seldom fit.
    fixed = list(strays)
    alone: list[DeckCard] = []
    twelve_each = Counter(dict.fromkeys(houses, CARDS_PER_HOUSE))
    while room := twelve_each - Counter(card.house for card in (*fixed, *alone)):
        drawn = dice.pick(_pool(code, dice.pick(list(room)), dice.weighted(RECIPES[code].rarities)))
        group = [DeckCard(each, LIBRARY[each].house) for each in _with_company(dice, drawn, houses)]
        fits = Counter(card.house for card in (*fixed, *group)) <= twelve_each
        if fits and _may_join(drawn, group, [card.id for card in (*fixed, *alone)], code):
            (fixed if len(group) > 1 else alone).extend(group)
            for house in (Counter(card.house for card in group) - room).elements():
                alone.remove(next(card for card in alone if card.house == house))
    return [*fixed, *alone]


def _with_company(dice: Dice, drawn: str, houses: list[str]) -> list[str]:
    others = [house for house in houses if house != LIBRARY[drawn].house]
    if drawn == PLAGUE_RAT:
        return [drawn] * dice.pick(RATS)
    if drawn in SHARDS.values():
        # A pair can be drawn from either end, so each end counts half.
        return [drawn, SHARDS[dice.pick(others)]] if dice.happens(0.5) else []
    if drawn in AMBASSADORS.values():
        return [AMBASSADORS[dice.pick(others)]]
    if drawn in VARIANTS:
        return [dice.pick(VARIANTS[drawn])]
    return [drawn, *BRINGS.get(drawn, ())]


def _may_join(drawn: str, group: list[DeckCard], ids: list[str], code: str) -> bool:
    if drawn in LINKED and any(each in ids for each in VARIANTS.get(drawn, (drawn,))):
        return False
    copies = Counter(ids) + Counter(card.id for card in group)
    limits = {card.id: MOST_COPIES.get(rarity(card.id, code), 2) for card in group if card.id != PLAGUE_RAT}
    return all(copies[each] <= most for each, most in limits.items())
