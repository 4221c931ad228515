"""Drills on fights, damage and keywords."""

from __future__ import annotations

from contextlib import suppress
from random import Random

from kf_widgets.game.entries import Entry
from kf_widgets.game.game import Game
from kf_widgets.lessons.course.deals.deal import BROBNAR, Deal, mine, theirs, toss
from kf_widgets.lessons.vocabulary import *
from kf_widgets.scripts.moves import ScriptedMove, Tactic
from kf_widgets.scripts.statements import Fact
from kf_widgets.text.errors import IllegalMove

ATTACK = fight("attacker", "defender")
PUNCH = play("Punch", "defender")


def _duel(attacker: Entry, defender: Entry, ask: Fact) -> Deal:
    return Deal("attack", scenario(you=[attacker], opponent=[defender]), [ATTACK], ask)


def _two_attacks(chance: Random, defender: Entry) -> Deal:
    first, second = chance.sample(range(3, 6), 2)
    start = scenario(you=[mine("attacker", first), mine("neighbor", second)], opponent=[defender])
    return Deal("two_attacks", start, [ATTACK, fight("neighbor", "defender")], damage_taken("defender"))


def _groke_attacks(chance: Random, enemy: Entry) -> Deal:
    start = scenario(you=["Groke"], opponent=[enemy], opponent_aember=chance.randint(1, 5))
    return Deal("groke", start, [fight("Groke")], aember("opponent"))


def blow(chance: Random, holds: bool) -> Deal:
    powers = chance.sample(range(2, 8), 2)[:: 1 if holds else -1]
    ask = damage_taken(chance.choice(["attacker", "defender"]))
    return _duel(mine("attacker", powers[0]), theirs("defender", powers[1]), ask)


def last_blow(chance: Random, holds: bool) -> Deal:
    attacker = mine("attacker", chance.randint(6, 7), "" if holds else "skirmish")
    return _duel(attacker, theirs("defender", chance.randint(1, 5)), damage_taken("attacker"))


def lethal(chance: Random, holds: bool) -> Deal:
    power, armor = chance.randint(3, 6), 0 if holds else 2
    attacker, defender = (
        mine("attacker", power, "", armor),
        theirs("defender", power + chance.randint(-1, 1), "", armor),
    )
    return _duel(attacker, defender, survivors("attacker", "defender"))


def wounded_blow(chance: Random, holds: bool) -> Deal:
    power, wounds = chance.randint(4, 7), chance.randint(1, 3)
    defender = theirs("defender", power, damage=wounds) if holds else theirs("defender", power - wounds)
    return _duel(mine("attacker", 8), defender, damage_taken("attacker"))


def old_wounds(chance: Random, holds: bool) -> Deal:
    attacker = mine("attacker", chance.randint(2, 4))
    return _duel(attacker, theirs("defender", 8, damage=chance.randint(1, 3) * holds), damage_on("defender"))


def armor(chance: Random, holds: bool) -> Deal:
    defender = theirs("defender", chance.randint(2, 3), armor=chance.randint(1, 3) * holds)
    return _duel(mine("attacker", chance.randint(4, 6)), defender, damage_taken("defender"))


def worn_armor(chance: Random, holds: bool) -> Deal:
    return _two_attacks(chance, theirs("defender", 9, armor=chance.randint(1, 2) * (1 if holds else 2)))


def armor_against_a_card(chance: Random, holds: bool) -> Deal:
    start = scenario(opponent=[theirs("defender", 5, armor=chance.randint(1, 3) * holds)], hand=["Punch"])
    return Deal("punch", start, [PUNCH], damage_taken("defender"))


def fight_ability(chance: Random, holds: bool) -> Deal:
    weak, strong = chance.randint(2, 4), chance.randint(5, 7)
    return _groke_attacks(chance, theirs("defender", weak if toss(chance) == holds else strong))


def no_enemy(chance: Random, holds: bool) -> Deal:
    power, falls = chance.randint(3, 6), toss(chance) == holds
    you = [mine("attacker", power), mine("neighbor", 4)]
    start = scenario(you=you, opponent=[theirs("defender", power - 1 if falls else power + 1)])
    return Deal("second_fight", start, [ATTACK, fight("neighbor")], allowed())


def harmless_fight(chance: Random, holds: bool) -> Deal:
    return _groke_attacks(chance, theirs("defender", chance.randint(5, 7), "elusive" * holds))


def counters(chance: Random, holds: bool) -> Deal:
    attacker = mine("attacker", chance.randint(2, 5), power_counters=chance.randint(1, 3) * holds)
    return _duel(attacker, theirs("defender", 9), damage_taken("defender"))


def stunned_defender(chance: Random, holds: bool) -> Deal:
    defender = theirs("defender", chance.randint(2, 6), stunned=True)
    return _duel(mine("attacker", 7, "" if holds else "skirmish"), defender, damage_taken("attacker"))


def stunned_reaper(chance: Random, holds: bool) -> Deal:
    *others, dazed = chance.sample(BROBNAR, chance.randint(2, 4))
    start = scenario(you=[placed(dazed, stunned=holds), *others], aember=chance.randint(0, 2))
    return Deal("reap_with_all", start, [*map(reap, others), reap(dazed)], aember())


def ordered_to_fight(chance: Random, holds: bool) -> Deal:
    you = [mine("attacker", chance.randint(2, 4), stunned=holds), "Gauntlet of Command"]
    start = scenario(you=you, opponent=[theirs("defender", 9, damage=chance.randint(1, 4))])
    return Deal("gauntlet", start, [action("Gauntlet of Command")], damage_on("defender"))


def elusive(chance: Random, holds: bool) -> Deal:
    return _two_attacks(chance, theirs("defender", 10, "elusive" * holds))


def _punched(chance: Random, holds: bool, keywords: str, *others: Entry) -> Deal:
    line = [theirs("defender", 8, keywords, damage=chance.randint(0, 3)), *others]
    start = scenario(you=[mine("attacker", 3)], opponent=line, hand=["Punch"])
    return Deal("punch", start, [PUNCH if holds else ATTACK], damage_on("defender"))


def elusive_against_a_card(chance: Random, holds: bool) -> Deal:
    return _punched(chance, holds, "elusive")


def taunt_against_a_card(chance: Random, holds: bool) -> Deal:
    return _punched(chance, holds, "", theirs("guard", 5, "taunt"))


def skirmish(chance: Random, holds: bool) -> Deal:
    attacker = mine("attacker", 7, "skirmish" * holds, damage=chance.randint(0, 3))
    return _duel(attacker, theirs("defender", chance.randint(2, 3)), damage_on("attacker"))


def attacked_skirmisher(chance: Random, holds: bool) -> Deal:
    defender = theirs("defender", 7, "skirmish" if holds else "elusive")
    return _duel(mine("attacker", chance.randint(2, 6)), defender, damage_taken("defender"))


def taunt(chance: Random, holds: bool) -> Deal:
    line = [theirs("defender", 8, damage=chance.randint(1, 3)), theirs("guard", 4, "taunt" * holds)]
    start = scenario(you=[mine("attacker", chance.randint(2, 4))], opponent=line[:: chance.choice([1, -1])])
    return Deal("try_to_attack", start, [ATTACK], damage_on("defender"))


def assault(chance: Random, holds: bool) -> Deal:
    attacker = mine("attacker", chance.randint(2, 4), f"assault {chance.randint(1, 3)}" * holds)
    return _duel(attacker, theirs("defender", 8), damage_taken("defender"))


def hazardous(chance: Random, holds: bool) -> Deal:
    defender = theirs("defender", chance.randint(2, 4), f"hazardous {chance.randint(1, 3)}" * holds)
    return _duel(mine("attacker", 8), defender, damage_taken("attacker"))


def skipped_fight(chance: Random, holds: bool) -> Deal:
    attacker = mine("attacker", 7, "assault 3" * holds, damage=chance.randint(0, 3))
    return _duel(attacker, theirs("defender", chance.randint(2, 3)), damage_on("attacker"))


def poison(chance: Random, holds: bool) -> Deal:
    attacker = mine("attacker", chance.randint(2, 3), "poison" * holds, chance.choice([0, 3]))
    return _duel(attacker, theirs("defender", 4), survivors("attacker", "defender"))


def your_choice(chance: Random, holds: bool) -> Deal:
    first = toss(chance)
    attacker, defender = mine("attacker", 2, "assault 3"), theirs("defender", chance.randint(1, 3), "hazardous 3")
    script = [fight("attacker", "defender", "attacker" if first == holds else "defender")]
    start = scenario(you=[attacker], opponent=[defender])
    return Deal("your_choice", start, script, survivors("attacker", "defender"), {"assault": first})


def _if_allowed(move: ScriptedMove) -> Tactic:
    """For a move whose refusal would speak of another rule."""

    def make(game: Game) -> None:
        with suppress(IllegalMove):
            move.make(game)

    return Tactic(make)


def _two_plays(chance: Random, first: str, second: str, words: str, flank: str | int = "right") -> Deal:
    hand = [mine("newcomer", 3, first), mine("guard", 4, second)]
    start = scenario(you=chance.sample(BROBNAR, chance.randint(2, 4)), hand=hand)
    second_play = play("guard", flank=flank) if second else _if_allowed(play("guard", flank=flank))
    return Deal(words, start, [play("newcomer", flank=flank), second_play], creatures())


def alpha(chance: Random, holds: bool) -> Deal:
    return _two_plays(chance, "", "alpha" * holds, "two_plays")


def omega(chance: Random, holds: bool) -> Deal:
    return _two_plays(chance, "omega" * holds, "", "two_plays")


def deploy(chance: Random, holds: bool) -> Deal:
    return _two_plays(chance, "deploy" * holds, "", "deploy", flank=1)
