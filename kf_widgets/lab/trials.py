"""A table on which to try one card: it is in hand, its house is active, and every zone has something to act on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kf_widgets.cards.library import LIBRARY
from kf_widgets.game.game import Game
from kf_widgets.game.reference import CardFacts
from kf_widgets.game.scenario import Entry, filler_deck, placed, scenario, stunned
from kf_widgets.lab.unfolding import unfold

# Your Æmber and your opponent's, for the cards that ask about them.
POOLS = ((4, 8), (7, 1), (12, 0))


def trial(card: CardFacts) -> Game:
    """The first of a few tables on which the card can be played, and the least of its text comes to nothing."""
    return min(tables_for(card), key=lambda game: _wasted(game, card))


def _wasted(table: Game, card: CardFacts) -> float:
    if table.why_not("play", card.id):
        return float("inf")
    game = table.fork()
    game.play(card.id)
    while game.choice:
        game.choose(game.choice.options[0])
    return sum(step.effect == "nothing" for step in unfold(game).steps)


def tables_for(card: CardFacts, pools: Sequence[tuple[int, int]] = POOLS) -> Iterator[Game]:
    # A later house has no filler of its own, so it borrows some as mavericks. A card with no house takes the table's.
    house = card.house or "brobnar"
    housemates = [each for each in filler_deck([house]) or filler_deck(["brobnar"]) if each != card.id]
    tired, fresh, *_ = (placed(each, house=house) for each in housemates if LIBRARY[each].type == "creature")
    allies: list[Entry] = [placed(tired, damage=1, exhausted=True), placed(fresh, aember=1)]
    enemies: list[Entry] = [placed("Troll", damage=4), placed("Sequis", aember=1), "Dust Imp", "Doc Bookton"]
    outnumbering: list[Entry] = [*allies, stunned("Krump"), "Dew Faerie", "Dodger"]
    for yours, theirs in ((allies, enemies), (outnumbering, enemies[1:]), ([], enemies)):
        for aember, opponent_aember in pools:
            yield scenario(
                you=[*yours, "Gorm of Omm"],
                hand=[card.id, placed(housemates[-1], house=house), "Dust Pixie"],
                discard=["Punch", tired, "Niffle Ape"],
                archives=["Bumpsy"],
                aember=aember,
                opponent=[*theirs, "Cannon"],
                opponent_hand=["Krump", "Anger", "Raiding Knight"],
                opponent_discard=["Smaaash", "Fogbank"],
                opponent_archives=["Zorg"],
                opponent_aember=opponent_aember,
                opponent_keys=1,
                house=house,
            )
