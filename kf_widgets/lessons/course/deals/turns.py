"""Drills on the steps of a turn."""

from __future__ import annotations

from random import Random

from kf_widgets.game.entries import Entry
from kf_widgets.game.game import Game
from kf_widgets.lessons.course.deals.deal import BROBNAR, OTHERS, PLAIN, Deal, toss
from kf_widgets.lessons.course.setup import THEIR_DECK, YOUR_DECK
from kf_widgets.lessons.vocabulary import *
from kf_widgets.scripts.facts.events import callers_of_check


def mulligan(chance: Random, holds: bool) -> Deal:
    first = toss(chance)
    game = Game(YOUR_DECK, THEIR_DECK, chance.randrange(1000), first=0 if first else 1)
    if not first:
        game.choose("keep")
    script = [choose("mulligan" if holds else "keep", *(["keep"] if first else []))]
    return Deal("mulligan", game, script, hand_size(), {"first": first})


def forging(chance: Random, holds: bool) -> Deal:
    start = scenario(you=[chance.choice(PLAIN)], aember=chance.randint(6, 11), active="opponent")
    return Deal("your_step_1", start, [end_turn()] * holds, aember())


def too_little(chance: Random, holds: bool) -> Deal:
    start = scenario(you=["Groke"], aember=chance.randint(3, 5) if holds else 6, active="opponent")
    return Deal("your_step_1", start, [end_turn()], aember())


def heap(chance: Random, holds: bool) -> Deal:
    start = scenario(you=["Groke"], aember=chance.randint(6, 11) + 6 * holds, active="opponent")
    return Deal("your_step_1", start, [end_turn()], aember())


def too_late_to_forge(chance: Random, holds: bool) -> Deal:
    line, pool = chance.sample(BROBNAR, chance.randint(2, 4)), chance.randint(4, 5)
    if not holds:
        return Deal("in_step_3", scenario(you=line, aember=pool + len(line), step="forge"), [], aember())
    return Deal("in_step_3", scenario(you=line, aember=pool), [*map(reap, line)], aember())


def chosen_house(chance: Random, holds: bool) -> Deal:
    dis, many = toss(chance), toss(chance)
    lines = {"brobnar": chance.sample(BROBNAR, 3 if many else 1), "dis": ["Yurk", "The Terror"]}
    house, other = ("dis", "brobnar") if dis == holds else ("brobnar", "dis")
    line = [*lines[house], *lines[other]]
    start = scenario(you=sorted(line), aember=chance.randint(0, 2), step="house")
    return Deal("chosen_house", start, [choose_house(house), *map(reap, line)], aember(), {"dis": dis})


def other_house(chance: Random, holds: bool) -> Deal:
    line, stranger = chance.sample(BROBNAR, chance.randint(1, 3)), chance.choice(OTHERS)
    you: list[Entry] = [*line, placed(stranger, house=None if holds else "brobnar")]
    start = scenario(you=chance.sample(you, len(you)), aember=chance.randint(0, 2), house="brobnar")
    return Deal("reap_with_all", start, [*map(reap, line), reap(stranger)], aember())


def reapers(chance: Random, holds: bool) -> Deal:
    line = chance.sample(BROBNAR, chance.randint(2, 4))
    start = scenario(you=line, aember=chance.randint(0, 1))
    return Deal("reap_with_all", start, [*map(reap, line if holds else line[:1])], aember())


def tired_reaper(chance: Random, holds: bool) -> Deal:
    *ready, tired = chance.sample(BROBNAR, chance.randint(2, 4))
    you: list[Entry] = [*ready, placed(tired, exhausted=holds)]
    start = scenario(you=chance.sample(you, len(you)), aember=chance.randint(0, 2))
    return Deal("reap_with_all", start, [*map(reap, ready), reap(tired)], aember())


def first_turn(chance: Random, holds: bool) -> Deal:
    hand = [*BROBNAR[:3], *chance.sample(OTHERS, chance.randint(3, 4))]
    return Deal("first_turn", scenario(hand=hand, first_turn=holds), [*map(discard, BROBNAR[:3])], hand_size())


def readying(chance: Random, holds: bool) -> Deal:
    asked, other = chance.sample(OTHERS, 2)
    yours, enemy = (asked, other) if toss(chance) == holds else (other, asked)
    start = scenario(you=[exhausted("Groke"), exhausted(yours)], opponent=[exhausted(enemy)], house="brobnar")
    return Deal("readying", start, [end_turn()], is_ready(asked))


def refill(chance: Random, holds: bool) -> Deal:
    hand = chance.sample(PLAIN, chance.randint(1, 4) if holds else 5)
    return Deal("end_turn", scenario(hand=hand), [end_turn()], cards_drawn())


def making_room(chance: Random, holds: bool) -> Deal:
    gone = chance.sample(BROBNAR, chance.randint(2, 4))
    start = scenario(hand=[*gone, *chance.sample(OTHERS, 6 - len(gone))])
    return Deal("making_room", start, [*map(discard, gone if holds else []), end_turn()], cards_drawn())


def full_hand(chance: Random, holds: bool) -> Deal:
    hand = chance.sample(PLAIN, chance.randint(7, 9) if holds else 6)
    return Deal("end_turn", scenario(hand=hand), [end_turn()], hand_size())


def reshuffle(chance: Random, holds: bool) -> Deal:
    cards, held = chance.sample(PLAIN, len(PLAIN)), chance.randint(1, 3)
    drawn = held + chance.randint(0, 2)
    start = scenario(hand=cards[:held], deck=cards[held:drawn], discard=cards[drawn:] if holds else [])
    return Deal("reshuffle", start, [end_turn()], cards_drawn())


def check(chance: Random, holds: bool) -> Deal:
    yours, enemy = chance.choice([(5, 3), (5, 4), (6, 4), (4, 5), (3, 5), (5, 5)]) if holds else (4, 4)
    start = scenario(you=["Groke"], opponent=["Yurk"], aember=yours, opponent_aember=enemy)
    script = [reap("Groke"), end_turn(), choose_house("dis"), reap("Yurk"), end_turn()]
    return Deal("check", start, script, callers_of_check())


def archives(chance: Random, holds: bool) -> Deal:
    cards, held = chance.sample((*BROBNAR, *OTHERS[:2]), 6), chance.randint(1, 3)
    start = scenario(hand=cards[:held], archives=cards[held : held + chance.randint(2, 3)], step="house")
    return Deal("archives", start, [choose_house("dis", "yes" if holds else "no")], hand_size())


def few_chains(chance: Random, holds: bool) -> Deal:
    start = scenario(hand=chance.sample(PLAIN, chance.randint(1, 4)), chains=chance.randint(2, 6) * holds)
    return Deal("chained", start, [end_turn()], cards_drawn())


def many_chains(chance: Random, holds: bool) -> Deal:
    start = scenario(hand=chance.sample(PLAIN, chance.randint(1, 2)), chains=chance.randint(7, 18) if holds else 1)
    return Deal("chained", start, [end_turn()], cards_drawn())


def shedding(chance: Random, holds: bool) -> Deal:
    count = chance.randint(2, 6)
    start = scenario(hand=chance.sample(PLAIN, chance.randint(2, 5) if holds else 6), chains=count)
    return Deal("chained", start, [end_turn()], chains())


def key_cost(chance: Random, holds: bool) -> Deal:
    line = chance.sample(BROBNAR, 2)
    line.insert(chance.choice([0, 2]) * holds + (not holds), "Titan Mechanic")
    start = scenario(you=line, aember=chance.randint(5, 9), active="opponent")
    return Deal("your_step_1", start, [end_turn()], aember())


def turn_ends(chance: Random, holds: bool) -> Deal:
    start = scenario(you=["Redlock"], hand=["Yantzee Gang"], aember=chance.randint(0, 4))
    return Deal("turn_ends", start, [discard("Yantzee Gang") if holds else play("Yantzee Gang"), end_turn()], aember())


def six_times(chance: Random, holds: bool) -> Deal:
    squadron, copies = "Skybooster Squadron", chance.randint(4, 6)
    script = [reap(squadron)] * copies + [play(squadron)] * copies
    return Deal("six_times", scenario(you=[squadron] * copies), script * holds, creatures())
