"""Questions that only the review asks, for rules on which the course has a single lesson.

A drill deals a new table each time, and the engine supplies the answers. Its words are `review.drill.<its name>`.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import NamedTuple

from kf_widgets.game.game import Game
from kf_widgets.game.scenario import Entry
from kf_widgets.lessons.course.setup import THEIR_DECK, YOUR_DECK
from kf_widgets.lessons.vocabulary import *
from kf_widgets.scripts.moves import AnyMove
from kf_widgets.scripts.statements import Fact

# No text of theirs acts while they stand in play or lie in a pile.
PLAIN = ("Groke", "Foozle", "Brammo", "Shooler", "Charette", "Mighty Tiger", "Brain Eater", "Yantzee Gang", "Cowfyne")
ATTACK = fight("attacker", "defender")


class Deal(NamedTuple):
    start: Game
    script: Sequence[AnyMove]
    asks: Sequence[Fact]
    # What the drill's words must say, because the table doesn't show it.
    told: Mapping[str, object] = {}


Drill = Callable[[Random], Deal]


def _toss(chance: Random) -> bool:
    return chance.random() < 0.5


def mulligan(chance: Random) -> Deal:
    first = _toss(chance)
    game = Game(YOUR_DECK, THEIR_DECK, chance.randrange(1000), first=0 if first else 1)
    if not first:
        game.choose("keep")
    return Deal(game, [choose("mulligan", *(["keep"] if first else []))], [hand_size()], {"first": first})


def wait_to_forge(chance: Random) -> Deal:
    start = scenario(you=["Groke"], aember=chance.randint(4, 7), opponent_hand=["Shooler"])
    return Deal(
        start, [reap("Groke"), end_turn(), choose_house("dis"), play("Shooler"), end_turn()], [keys(), aember()]
    )


def heap(chance: Random) -> Deal:
    start = scenario(you=["Groke"], aember=chance.randint(12, 20), keys=chance.randint(0, 1), active="opponent")
    return Deal(start, [end_turn()], [keys(), aember()])


def key_cost(chance: Random) -> Deal:
    line = chance.sample(["Titan Mechanic", "Groke", "Shooler"], 3)
    return Deal(scenario(opponent=line, opponent_aember=chance.randint(5, 6)), [end_turn()], [aember("opponent")])


def first_turn(chance: Random) -> Deal:
    first, plays = _toss(chance), _toss(chance)
    hand = ["Foozle", "Brammo", *chance.sample(PLAIN[3:], 5 if first else 4)]
    script = [discard("Foozle"), play("Brammo") if plays else discard("Brammo")]
    return Deal(scenario(hand=hand, first_turn=first), script, [allowed()], {"first": first, "plays": plays})


def readying(chance: Random) -> Deal:
    cards = chance.sample(PLAIN, 4)
    tired = [exhausted(card) for card in cards]
    asks = [is_ready(cards[1]), is_ready(chance.choice(cards[2:]))]
    return Deal(scenario(you=tired[:2], opponent=tired[2:]), [end_turn()], chance.sample(asks, 2))


def reshuffle(chance: Random) -> Deal:
    cards, held = chance.sample(PLAIN, len(PLAIN)), chance.randint(1, 3)
    drawn = held + chance.randint(0, 2)
    start = scenario(hand=cards[:held], deck=cards[held:drawn], discard=cards[drawn:])
    return Deal(start, [end_turn()], [cards_drawn()])


def full_hand(chance: Random) -> Deal:
    return Deal(scenario(hand=chance.sample(PLAIN, chance.randint(7, 9))), [end_turn()], [hand_size()])


def flank(chance: Random) -> Deal:
    line, left = chance.sample(PLAIN, 3), _toss(chance)
    asks = [are_neighbors("Umbra", chance.choice(line[::2])), on_flank(chance.choice(line))]
    script = [play("Umbra", flank="left" if left else "right")]
    return Deal(scenario(you=line, hand=["Umbra"]), script, asks, {"left": left})


def deploy(chance: Random) -> Deal:
    challe = _toss(chance)
    start = scenario(you=chance.sample(PLAIN, 2), hand=["Challe the Safeguard", "Sir Marrows"])
    script = [play("Challe the Safeguard" if challe else "Sir Marrows", flank=1)]
    return Deal(start, script, [allowed()], {"challe": challe})


def only_target(chance: Random) -> Deal:
    start = scenario(you=[made_up(chance.randint(1, 5), title="guard")], hand=["Pound"], aember=chance.randint(0, 4))
    return Deal(start, [play("Pound", "guard")], [damage_taken("guard"), aember()])


def fallen_upgrade(chance: Random) -> Deal:
    wearer = placed(made_up(chance.randint(2, 5), title="defender"), upgrades=["Protect the Weak"])
    start = scenario(opponent=[wearer], hand=["Mighty Tiger"])
    return Deal(start, [play("Mighty Tiger", "defender")], [destroyed("defender"), place_of("Protect the Weak")])


def healing(chance: Random) -> Deal:
    wounded = placed("Brain Eater", damage=chance.randint(2, 5))
    start = scenario(you=[wounded], hand=["Healing Blast"], aember=chance.randint(0, 3))
    return Deal(start, [play("Healing Blast", "Brain Eater")], [damage_on("Brain Eater"), aember()])


def just_played(chance: Random) -> Deal:
    new = _toss(chance)
    start = scenario(you=["Groke", *chance.sample(PLAIN[3:], 1)], hand=["Foozle"])
    return Deal(start, [play("Foozle"), reap("Foozle" if new else "Groke")], [allowed()], {"new": new})


def omni(chance: Random) -> Deal:
    house, gorm = chance.choice(["brobnar", "logos", "untamed"]), _toss(chance)
    start = scenario(you=["Library of Babble", "Gorm of Omm"], opponent=["World Tree"], house=house)
    script = [action("Gorm of Omm", "World Tree") if gorm else action("Library of Babble")]
    return Deal(start, script, [allowed()], {"gorm": gorm})


def other_house(chance: Random) -> Deal:
    ordered = _toss(chance)
    start = scenario(you=["Shooler", "Gauntlet of Command"], opponent=[chance.choice(PLAIN[5:])], house="brobnar")
    return Deal(
        start, [action("Gauntlet of Command") if ordered else fight("Shooler")], [allowed()], {"ordered": ordered}
    )


def no_enemy(chance: Random) -> Deal:
    theirs = chance.choice([[], ["Library of Babble"], ["Library of Babble", "Dust Imp"], ["Shooler"]])
    return Deal(scenario(you=["Foozle", "Charette"], opponent=theirs), [fight("Foozle")], [allowed()])


def old_wounds(chance: Random) -> Deal:
    attacker, defender = (
        placed(made_up(chance.randint(4, 7), title=title, house=house), damage=chance.randint(1, 3))
        for title, house in (("attacker", "brobnar"), ("defender", "dis"))
    )
    start = scenario(you=[attacker], opponent=[defender])
    return Deal(start, [ATTACK], [damage_taken("attacker"), survivors("attacker", "defender")])


def poison(chance: Random) -> Deal:
    attacker = made_up(chance.randint(1, 3), keywords="poison", title="attacker")
    defender = made_up(chance.randint(5, 9), chance.randint(0, 3), title="defender", house="dis")
    return Deal(
        scenario(you=[attacker], opponent=[defender]), [ATTACK], [damage_taken("defender"), destroyed("defender")]
    )


def stunned_defender(chance: Random) -> Deal:
    defender = stunned(made_up(chance.randint(4, 7), title="defender", house="dis"))
    start = scenario(you=[made_up(chance.randint(1, 3), title="attacker")], opponent=[defender])
    return Deal(start, [ATTACK], [damage_taken("attacker"), is_stunned("defender")])


def ordered_to_fight(chance: Random) -> Deal:
    you: list[Entry] = [
        placed(made_up(chance.randint(2, 6), title="attacker"), stunned=chance.random() < 0.7),
        "Gauntlet of Command",
    ]
    start = scenario(you=you, opponent=[made_up(chance.randint(2, 6), title="defender", house="dis")], house="brobnar")
    return Deal(start, [action("Gauntlet of Command")], [damage_taken("defender"), is_stunned("attacker")])


def your_choice(chance: Random) -> Deal:
    assault = _toss(chance)
    attacker = made_up(chance.randint(1, 3), keywords="assault 3", title="attacker")
    defender = made_up(chance.randint(1, 3), keywords="hazardous 3", title="defender", house="dis")
    script = [fight("attacker", "defender", "attacker" if assault else "defender")]
    start = scenario(you=[attacker], opponent=[defender])
    return Deal(start, script, [survivors("attacker", "defender")], {"assault": assault})


def destroyed_abilities(chance: Random) -> Deal:
    target = chance.choice(["Bad Penny", "Dust Imp"])
    start = scenario(you=["Foozle"], opponent=[target], opponent_aember=chance.randint(0, 3))
    return Deal(start, [fight("Foozle", target)], [place_of(target), aember("opponent")])


def counters(chance: Random) -> Deal:
    grown, other = chance.sample(PLAIN, 2)
    line: list[Entry] = [placed(grown, power_counters=chance.randint(1, 3)), "Grovekeeper", other]
    return Deal(scenario(you=line), [end_turn()], [power_of(grown)])


def archives(chance: Random) -> Deal:
    cards, held = chance.sample(("Groke", "Foozle", "Brammo", "Shooler", "Charette", "Knoxx"), 6), chance.randint(1, 4)
    start = scenario(hand=cards[:held], archives=cards[held : held + chance.randint(2, 4)], step="house")
    return Deal(start, [choose_house("dis", "yes")], [hand_size()])


def turn_ends(chance: Random) -> Deal:
    plays = _toss(chance)
    start = scenario(you=["Redlock"], hand=["Bad Penny"], aember=chance.randint(0, 5))
    return Deal(start, [play("Bad Penny") if plays else discard("Bad Penny"), end_turn()], [aember()], {"plays": plays})


def six_times(chance: Random) -> Deal:
    squadron, copies = "Skybooster Squadron", chance.choice([2, 3, 5, 6])
    return Deal(scenario(you=[squadron] * copies), [reap(squadron)] * copies + [play(squadron)] * copies, [creatures()])


def no_limit(chance: Random) -> Deal:
    hand = chance.sample(["Groke", "Foozle", "Brammo", "Cowfyne", "Culf the Quiet"], chance.randint(2, 5))
    return Deal(scenario(hand=[*hand, "Shooler"]), [play(card) for card in hand], [creatures()])


def reapers(chance: Random) -> Deal:
    line = chance.sample(["Groke", "Brammo", "Cowfyne", "Culf the Quiet"], 4)
    ready = chance.sample(line, chance.randint(1, 3))
    you: list[Entry] = [*(placed(card, exhausted=card not in ready) for card in line), "Shooler"]
    return Deal(scenario(you=you, aember=chance.randint(0, 3)), [reap(card) for card in ready], [aember()])


def professor(chance: Random) -> Deal:
    others = chance.sample(["Brain Eater", "Titan Mechanic", "Research Smoko", "Groke", "Shooler"], 3)
    start = scenario(you=["Professor Sutterkin", *others], aember=chance.randint(0, 4))
    return Deal(start, [reap("Professor Sutterkin")], [cards_drawn(), aember()])


def gap(chance: Random) -> Deal:
    line, place = chance.sample(PLAIN[:4], 3), chance.randint(1, 2)
    start = scenario(opponent=[*line[:place], "Umbra", *line[place:]], hand=["Mighty Tiger"])
    asked = chance.choice([line[place - 1 : place + 1], line[::2]])
    return Deal(start, [play("Mighty Tiger", "Umbra")], [are_neighbors(*asked)])


def titans(chance: Random) -> Deal:
    yours, theirs = chance.sample(PLAIN, 2)
    own = _toss(chance)
    script = [play("Blood of Titans", yours if own else theirs)]
    start = scenario(you=[yours], opponent=[theirs], hand=["Blood of Titans"])
    return Deal(start, script, [power_of(yours), power_of(theirs)], {"own": own})


def power_drop(chance: Random) -> Deal:
    start = scenario(you=["Foozle"], opponent=[placed("Knoxx", damage=chance.randint(1, 4)), "Umbra"])
    return Deal(start, [fight("Foozle", "Umbra")], [destroyed("Knoxx")])


DRILLS: Mapping[str, Drill] = {
    "main.any-number": no_limit,
    "reap.who": reapers,
    "reap.abilities": professor,
    "creature.close-gap": gap,
    "upgrade.modifies": titans,
    "upgrade.either-side": titans,
    "power.drop-destroys": power_drop,
    "forge.cost": wait_to_forge,
    "setup.mulligan": mulligan,
    "turn.five-steps": wait_to_forge,
    "forge.one-per-turn": heap,
    "forge.current-cost": key_cost,
    "turn.first-turn": first_turn,
    "ready.all": readying,
    "draw.reshuffle": reshuffle,
    "draw.no-hand-limit": full_hand,
    "creature.flank": flank,
    "keyword.deploy": deploy,
    "ability.mandatory": only_target,
    "upgrade.leaves-with-host": fallen_upgrade,
    "damage.heal": healing,
    "play.enters-exhausted": just_played,
    "use.omni": omni,
    "house.by-ability": other_house,
    "fight.needs-target": no_enemy,
    "damage.power-unchanged": old_wounds,
    "keyword.poison": poison,
    "stun.fights-back": stunned_defender,
    "stun.next-use": ordered_to_fight,
    "choice.active-player": your_choice,
    "timing.destroy": destroyed_abilities,
    "power.counter": counters,
    "archive.take": archives,
    "timing.end-of-turn": turn_ends,
    "limit.rule-of-six": six_times,
}
