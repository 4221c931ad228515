from kf_widgets.game.game import Game
from kf_widgets.lessons.vocabulary import *


def _three_in_a_row(in_the_middle: bool, defender_armor: int, neighbor_armor: int) -> Game:
    defender, neighbor = made_up(4, defender_armor, title="defender"), made_up(4, neighbor_armor, title="neighbor")
    pair = [neighbor, defender] if in_the_middle else [defender, neighbor]
    return scenario(opponent=[*pair, made_up(4, title="guard")], hand=["Pound"])


LESSONS = [
    Prediction(
        id="abilities/ganger-chieftain",
        rules=["ability.do-as-much", "example.do-as-much"],
        start=scenario(you=["Groke"], opponent=["Professor Sutterkin"], hand=["Ganger Chieftain"]),
        script=[play("Ganger Chieftain", "Groke")],
        asks=[Ask(destroyed("Professor Sutterkin"), {"all-or-nothing": False})],
        by_hand=True,
    ),
    Exercise(
        id="abilities/nobody-to-fight",
        rules=["ability.do-as-much", "use.ready-and-fight"],
        start=scenario(you=["Groke", "Gauntlet of Command"], aember=4),
        goal=aember() >= 6,
        solution=[reap("Groke"), action("Gauntlet of Command"), reap("Groke")],
        mistakes={"too-early": [action("Gauntlet of Command")], "gave-up": [reap("Groke"), end_turn()]},
    ),
    Exercise(
        id="power/counters",
        rules=["power.counter", "power.current"],
        start=scenario(you=["Mighty Tiger", "Groke"], hand=["Grovekeeper"]),
        goal=power_of("Mighty Tiger") >= 5,
        solution=[play("Grovekeeper", flank="left"), end_turn()],
        mistakes={"wrong-flank": [play("Grovekeeper", flank="right"), end_turn()], "unplayed": [end_turn()]},
    ),
    Exercise(
        id="splash/three-at-once",
        rules=["damage.splash"],
        start=scenario(
            opponent=[
                placed("Brain Eater", damage=5),
                "Professor Sutterkin",
                placed("Groke", damage=4),
                placed("Mighty Tiger", damage=3),
            ],
            hand=["Pound"],
        ),
        goal=creatures("opponent") <= 1,
        solution=[play("Pound", "Professor Sutterkin")],
        mistakes={
            "splash-too-small": [play("Pound", "Groke")],
            "left-flank": [play("Pound", "Brain Eater")],
            "right-flank": [play("Pound", "Mighty Tiger")],
        },
    ),
    Exploration(
        id="splash/explore",
        rules=["damage.splash", "armor.any-damage"],
        knobs={"in_the_middle": Knob(True), "defender_armor": Knob(0, most=3), "neighbor_armor": Knob(0, most=3)},
        build=_three_in_a_row,
        script=[play("Pound", "defender")],
        shows=[damage_taken("defender"), damage_taken("neighbor"), damage_taken("guard")],
    ),
    Walkthrough(
        id="stun/tremor",
        rules=["stun.token", "stun.no-stacking", "stun.passive-abilities", "stun.next-use"],
        start=scenario(
            opponent=[stunned("Knoxx"), "Brain Eater"], hand=["Tremor"], houses=["brobnar", "dis", "sanctum"]
        ),
        stages=[
            Stage("token", rule="stun.token", spotlight=["Knoxx"]),
            Stage("play", play("Tremor", "Knoxx"), rule="stun.token", spotlight=["Tremor"], any_card=True),
            Stage("one-token", rule="stun.no-stacking", spotlight=["Knoxx", "Brain Eater"]),
            Stage("passive", rule="stun.passive-abilities", spotlight=["Knoxx"]),
            Stage("end", end_turn(), rule="stun.next-use"),
            Stage("spent", rule="stun.next-use", spotlight=["Knoxx"]),
        ],
        between=[choose_house("untamed"), unstun("Knoxx")],
    ),
    Prediction(
        id="stun/hits-back",
        rules=["stun.fights-back", "stun.passive-abilities"],
        start=scenario(you=["Groke"], opponent=[stunned("Knoxx"), "Brain Eater"]),
        script=[fight("Groke", "Knoxx")],
        asks=[Ask(damage_taken("Groke"), {"helpless": 0, "no-ability": 3})],
        by_hand=True,
    ),
    Exercise(
        id="stun/shake-it-off",
        rules=["stun.next-use", "stun.unstun-use", "stun.forced-use"],
        start=scenario(you=[stunned("Groke"), "Gauntlet of Command"], opponent=["Professor Sutterkin"]),
        goal=destroyed("Professor Sutterkin"),
        solution=[unstun("Groke"), action("Gauntlet of Command")],
        mistakes={
            "gauntlet-first": [action("Gauntlet of Command")],
            "waited": [end_turn()],
            "still-stunned": [fight("Groke", "Professor Sutterkin")],
        },
    ),
    Exercise(
        id="omni/any-house",
        rules=["use.omni", "use.omni-exhausts"],
        start=scenario(you=["Library of Babble", "Gorm of Omm"], opponent=["Gauntlet of Command"], house="untamed"),
        goal=destroyed("Gauntlet of Command"),
        solution=[action("Gorm of Omm", "Gauntlet of Command")],
        mistakes={
            "only-action": [action("Library of Babble")],
            "own-artifact": [action("Gorm of Omm", "Library of Babble")],
            "waited": [end_turn()],
        },
    ),
]

COMMON_MISTAKES = {13: "stun/shake-it-off"}
