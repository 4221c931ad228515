"""A table on which to try one card: it is at hand, its house is active, and every zone has something to act on."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import product

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.cards import Printed
from kf_widgets.engine.piles import HAUNTING_PILE
from kf_widgets.game.card_rules import asks_about_tide, rules_of
from kf_widgets.game.entries import Entry, placed, stunned
from kf_widgets.game.filler import filler_deck
from kf_widgets.game.game import Game
from kf_widgets.game.reference import CardFacts
from kf_widgets.game.scenario import scenario
from kf_widgets.game.table import reference_kind
from kf_widgets.lab.companions import FATEFUL, brought_with, named_by
from kf_widgets.lab.unfolding import unfold

# Your Æmber and your opponent's, for the cards that ask about them.
POOLS = ((4, 8), (7, 1), (12, 0))
MOST_ANSWERS = 40


def trial(card: CardFacts) -> Game:
    """The first of a few tables on which the card can be played, and the least of its text comes to nothing."""
    if reference_kind(card.printed):
        return next(tables_for(card))
    tried = []
    for table in tables_for(card):
        tried.append((_wasted(table, card), table))
        if not tried[-1][0]:
            break
    return min(tried, key=lambda pair: pair[0])[1]


def on_trial(table: Game, card: CardFacts) -> list[int]:
    """The handle of the card on its table."""
    side = table.moment.state.sides[0]
    places = (*side.hand, *side.prophecies, *side.archon_power, *side.battleline)
    return [next(each.handle for each in places if each.id == card.id)]


def _wasted(table: Game, card: CardFacts) -> float:
    if table.why_not("play", card.id):
        return float("inf")
    game = table.fork()
    game.play(card.id)
    for _ in range(MOST_ANSWERS):
        if game.choice:
            game.choose(game.choice.options[0])
    return sum(step.effect == "nothing" for step in unfold(game).steps)


def _in_hand(card: Printed) -> list[str]:
    if reference_kind(card):
        return [FATEFUL] if card.type == "prophecy" else []
    return [card.id, card.other_half] if card.other_half else [card.id]


def tables_for(card: CardFacts, pools: Sequence[tuple[int, int]] = POOLS) -> Iterator[Game]:
    # A card with no house takes the table's.
    printed, house = card.printed, card.house or "brobnar"
    whole = LIBRARY[printed.other_half] if printed.is_top_half and printed.other_half else printed
    housemates = [each for each in filler_deck([house]) if each != card.id]
    tired, fresh, *_ = (each for each in housemates if LIBRARY[each].type == "creature")
    references, named = brought_with([whole]), [each for each in named_by(whole) if not each.is_token]
    tokens: list[Entry] = [references["token"]] if references["token"] else []
    allies: list[Entry] = [placed(tired, damage=1, exhausted=True), placed(fresh, aember=1), *tokens]
    allies += [each.id for each in named if each.type in ("creature", "artifact")]
    enemies: list[Entry] = [placed("Troll", damage=4), placed("Sequis", aember=1), "Dust Imp", "Doc Bookton"]
    outnumbering: list[Entry] = [*allies, *tokens * 3, stunned("Krump"), "Dew Faerie", "Dodger"]
    haunting = (filler_deck([house]) * HAUNTING_PILE)[:HAUNTING_PILE] if "discard.haunted" in rules_of(whole) else []
    # A low tide comes first, since the player can raise it and so see both.
    tides: tuple[str | None, ...] = ("low", "high") if asks_about_tide(whole) else (None,)
    lines: list[tuple[list[Entry], list[Entry]]] = [(allies, enemies), (outnumbering, enemies[1:]), ([], enemies)]
    for (yours, theirs), (aember, opponent_aember), tide in product(lines, pools, tides):
        yield scenario(
            you=[*yours, "Gorm of Omm"],
            hand=[*_in_hand(printed), housemates[-1], "Dust Pixie"],
            discard=["Punch", tired, "Niffle Ape", *(each.id for each in named), *haunting],
            archives=["Bumpsy"],
            aember=aember,
            opponent=[*theirs, "Cannon"],
            opponent_hand=["Krump", "Anger", "Raiding Knight"],
            opponent_discard=["Smaaash", "Fogbank", *(["Krump"] * len(haunting))],
            opponent_archives=["Zorg"],
            opponent_aember=opponent_aember,
            opponent_keys=1,
            opponent_token=references["token"],
            house=house,
            tide=tide,
            **references,
        )
