"""Drills on playing cards and on their abilities."""

from __future__ import annotations

from random import Random

from kf_widgets.lessons.course.deals.deal import BROBNAR, OTHERS, PLAIN, Deal, mine, theirs, toss
from kf_widgets.lessons.vocabulary import *
from kf_widgets.scripts.facts.players import pile_size


def bonus(chance: Random, holds: bool) -> Deal:
    cards = ["Dust Pixie"] * chance.randint(1, 2) * holds + ["newcomer"]
    start = scenario(hand=[*cards[:-1], made_up(3, title="newcomer", house="untamed")], aember=chance.randint(0, 1))
    return Deal("play_all", start, [*map(play, cards)], aember())


def play_ability(chance: Random, holds: bool) -> Deal:
    start = scenario(opponent=[theirs("defender", 9, damage=chance.randint(0, 4))], hand=["Mighty Tiger"])
    return Deal("tiger", start, [play("Mighty Tiger") if holds else discard("Mighty Tiger")], damage_on("defender"))


def only_target(chance: Random, holds: bool) -> Deal:
    guard = mine("guard", 7, damage=chance.randint(0, 3))
    start = scenario(you=[guard], opponent=[] if holds else ["Yurk"], hand=["Punch"])
    return Deal("only_target", start, [play("Punch", "guard" if holds else "Yurk")], damage_on("guard"))


def flank(chance: Random, holds: bool) -> Deal:
    line, left = chance.sample(PLAIN, 3), toss(chance)
    start = scenario(you=line, hand=[mine("newcomer", 3)])
    script = [play("newcomer", flank="left" if left == holds else "right")]
    return Deal("flank", start, script, on_flank(chance.choice(line[::2])), {"left": left})


def gap(chance: Random, holds: bool) -> Deal:
    first, asked, other = chance.sample(OTHERS, 3)
    rest = [asked, other] if toss(chance) == holds else [other, asked]
    start = scenario(opponent=[first, theirs("guard", 3), *rest], hand=["Punch"])
    return Deal("gap", start, [play("Punch", "guard")], are_neighbors(first, asked))


def _upgraded(chance: Random, holds: bool, own: bool) -> Deal:
    host, other = ("guard", "defender") if own else ("defender", "guard")
    you, enemy = mine("guard", chance.randint(1, 6)), theirs("defender", chance.randint(1, 6))
    start = scenario(you=[you], opponent=[enemy], hand=["Blood of Titans"])
    return Deal("titans", start, [play("Blood of Titans", host if holds else other)], power_of(host), {"own": own})


def own_upgrade(chance: Random, holds: bool) -> Deal:
    return _upgraded(chance, holds, own=True)


def enemy_upgrade(chance: Random, holds: bool) -> Deal:
    return _upgraded(chance, holds, own=False)


def fallen_upgrade(chance: Random, holds: bool) -> Deal:
    worn = chance.randint(1, 2) * holds
    wearer = placed(theirs("defender", 2, damage=5 * worn), upgrades=["Blood of Titans"] * worn)
    start = scenario(opponent=[wearer], hand=["Punch"])
    return Deal("punch", start, [play("Punch", "defender")], pile_size("discard", "opponent"))


def just_played(chance: Random, holds: bool) -> Deal:
    line, new = chance.sample(BROBNAR, chance.randint(1, 3)), mine("newcomer", 3)
    start = scenario(you=[*line, *[new] * (not holds)], hand=[new] * holds, aember=chance.randint(0, 2))
    return Deal("just_played", start, [*[play("newcomer")] * holds, *map(reap, [*line, "newcomer"])], aember())


def reap_ability(chance: Random, holds: bool) -> Deal:
    logos = [made_up(3, title=title, house="logos") for title in ("neighbor", "guard")[: chance.randint(1, 2)]]
    start = scenario(you=["Professor Sutterkin", "Groke", *logos], hand=chance.sample(PLAIN, 2), house="logos")
    return Deal("professor", start, [reap("Professor Sutterkin" if holds else "neighbor")], cards_drawn())


def stealing(chance: Random, holds: bool) -> Deal:
    gangs = chance.randint(1, 2)
    start = scenario(you=["Yantzee Gang"] * gangs, aember=chance.randint(0, 3), opponent_aember=chance.randint(2, 5))
    return Deal("gang", start, [(action if holds else reap)("Yantzee Gang")] * gangs, aember("opponent"))


def artifacts(chance: Random, holds: bool) -> Deal:
    library, ready = "Library of Babble", chance.randint(1, 2)
    start = scenario(you=[*[library] * ready, exhausted(library)], hand=chance.sample(PLAIN, 2), house="logos")
    return Deal("libraries", start, [action(library)] * (ready + 1) * holds, cards_drawn())


def omni(chance: Random, holds: bool) -> Deal:
    start = scenario(you=["Yurk", "Screechbomb"], opponent_aember=chance.randint(2, 6), house="dis")
    return Deal("omni", start, [action("Screechbomb")] * holds, aember("opponent"))


def _chieftain(chance: Random, holds: bool, tired: bool) -> Deal:
    attacker = mine("attacker", chance.randint(2, 6), exhausted=tired)
    start = scenario(you=[attacker], opponent=[theirs("defender", 7)], hand=["Ganger Chieftain"])
    return Deal("chieftain", start, [play("Ganger Chieftain", "attacker" if holds else "no")], damage_taken("defender"))


def readied_to_fight(chance: Random, holds: bool) -> Deal:
    return _chieftain(chance, holds, tired=True)


def ready_already(chance: Random, holds: bool) -> Deal:
    return _chieftain(chance, holds, tired=False)


def across_houses(chance: Random, holds: bool) -> Deal:
    you = [theirs("attacker", chance.randint(2, 6)), "Gauntlet of Command"]
    start = scenario(you=you, opponent=[theirs("defender", 7)], house="brobnar")
    script = [action("Gauntlet of Command") if holds else fight("attacker")]
    return Deal("gauntlet", start, script, damage_taken("defender"))


def capturing(chance: Random, holds: bool) -> Deal:
    start = scenario(hand=["Charette"], aember=chance.randint(0, 2), opponent_aember=chance.randint(3, 5))
    ask = aember("opponent") if toss(chance) else aember_on("Charette")
    return Deal("charette", start, [(play if holds else discard)("Charette")], ask)


def captured_savings(chance: Random, holds: bool) -> Deal:
    pool = chance.randint(3, 5)
    start = scenario(you=[placed("Charette", aember=3 * holds)], aember=pool + 3 * (not holds), active="opponent")
    return Deal("your_step_1", start, [end_turn()], aember())


def captor_falls(chance: Random, holds: bool) -> Deal:
    pool, captor = chance.randint(0, 2), theirs("defender", 3, aember=chance.randint(1, 3) * holds)
    return Deal(
        "attack", scenario(you=[mine("attacker", 5)], opponent=[captor], aember=pool), [fight("attacker")], aember()
    )


def own_side(chance: Random, holds: bool) -> Deal:
    start = scenario(you=["Mindwarper"], opponent=["Yurk"], aember=3, opponent_aember=chance.randint(1, 5))
    return Deal("mindwarper", start, [(action if holds else reap)("Mindwarper")], aember("opponent"))


def splash(chance: Random, holds: bool) -> Deal:
    line = [theirs("neighbor", 6, damage=chance.randint(0, 3)), theirs("defender", 6), theirs("guard", 6)]
    card = "Pound" if holds else "Punch"
    start = scenario(opponent=line[:: chance.choice([1, -1])], hand=[card])
    return Deal("pound", start, [play(card, "defender")], damage_on("neighbor"))


def healing(chance: Random, holds: bool) -> Deal:
    pool, wounds = chance.randint(0, 2), chance.randint(4, 6) * holds
    start = scenario(you=[mine("guard", 7, damage=wounds)], hand=["Healing Blast"], aember=pool)
    return Deal("healing", start, [play("Healing Blast", "guard")], aember())


def destroyed_ability(chance: Random, holds: bool) -> Deal:
    victim = "Dust Imp" if holds else theirs("defender", 2)
    start = scenario(you=[mine("attacker", 5)], opponent=[victim], opponent_aember=chance.randint(0, 3))
    return Deal("read_it_first", start, [fight("attacker")], aember("opponent"))


def destroyed_first(chance: Random, holds: bool) -> Deal:
    victim, pile = "Bad Penny" if holds else theirs("defender", 1), chance.sample(BROBNAR, chance.randint(1, 3))
    start = scenario(you=[mine("attacker", 5)], opponent=[victim], opponent_discard=pile)
    return Deal("read_it_first", start, [fight("attacker")], pile_size("discard", "opponent"))


def power_drop(chance: Random, holds: bool) -> Deal:
    pile, wounds = chance.sample(BROBNAR, chance.randint(0, 2)), chance.randint(3, 5) * holds
    line = [theirs("neighbor", 3), placed("Knoxx", damage=wounds)]
    start = scenario(opponent=line, hand=["Punch"], opponent_discard=pile)
    return Deal("power_drop", start, [play("Punch", "neighbor")], pile_size("discard", "opponent"))
