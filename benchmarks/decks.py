"""Count what random decks are made of, and time the reading of a large collection.

python benchmarks/decks.py [--decks 5000]
"""

from __future__ import annotations

import argparse
import csv
import io
import statistics
import time
from collections import Counter
from collections.abc import Callable, Sequence

import kf_widgets as kf
from kf_widgets.cards.sets import ALL_SETS
from kf_widgets.decks.company import BRINGS, PLAGUE_RAT, shards
from kf_widgets.decks.generator import rarity
from kf_widgets.decks.loading import read_decks


def report(code: str, decks: Sequence[kf.Deck]) -> None:
    def share(what: str, holds: Callable[[kf.Deck], bool]) -> None:
        print(f"  decks with {what}: {statistics.mean(map(holds, decks)):.1%}")

    def spread(what: str, counts: Sequence[int]) -> None:
        print(f"  {what} in a deck: {statistics.mean(counts):.1f} ({min(counts)}–{max(counts)})")

    def copies(deck: kf.Deck) -> Counter[str]:
        return Counter(card.id for card in deck.cards)

    print(f"{len(decks)} decks of {code}, with {len({deck.name for deck in decks})} different names")
    rarities = Counter(rarity(card.id, code) for deck in decks for card in deck.cards)
    print("  " + ", ".join(f"{name} {count / rarities.total():.1%}" for name, count in rarities.most_common()))
    spread("different cards", [len(copies(deck)) for deck in decks])
    types = {card.id: card.type for card in kf.CARDS.values()}
    for kind in ("creature", "action", "artifact", "upgrade"):
        spread(f"{kind}s", [sum(types[card.id] == kind for card in deck.cards) for deck in decks])
    in_set = {card.id for card in kf.CARDS.values() if code in card.printings}
    share("a legacy card", lambda deck: not copies(deck).keys() <= in_set)
    share("a maverick", lambda deck: any(card.maverick for card in deck.cards))
    for most in (2, 3, 4):
        share(f"at most {most} copies of a card", lambda deck, most=most: max(copies(deck).values()) == most)
    linked = {"a Shard": shards(ALL_SETS[code]).values(), "an Ambassador": [x for x in in_set if "-ambassador" in x]}
    bringers = [each for each in (PLAGUE_RAT, *BRINGS) if each in in_set]
    for name, ids in (linked | {kf.card(each).title: [each] for each in bringers}).items():
        if in_set & {*ids}:
            share(name, lambda deck, ids=ids: bool(copies(deck).keys() & ids))


def time_reading(decks: Sequence[kf.Deck]) -> None:
    export = io.StringIO()
    rows = ([deck.name, ",".join(deck.houses), "|".join(card.title for card in deck.cards)] for deck in decks)
    csv.writer(export).writerows([["Name", "Houses", "Cards"], *rows])
    content, began = export.getvalue().encode(), time.process_time()
    read = read_decks(content).decks
    print(f"Reading {len(read)} decks from {len(content) / 1e6:.1f} MB of CSV: {time.process_time() - began:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--decks", type=int, default=5000)
    seeds = range(parser.parse_args().decks)
    kf.set_language("en")
    for code in ("aoa", "cota"):
        decks = [kf.random_deck(seed, set=code) for seed in seeds]
        report(code, decks)
    time_reading(decks)


if __name__ == "__main__":
    main()
