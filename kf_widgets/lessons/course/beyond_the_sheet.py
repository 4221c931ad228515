from kf_widgets.lessons.vocabulary import *

SQUADRON = "Skybooster Squadron"

LESSONS = [
    Exercise(
        id="beyond/steal",
        rules=["aember.steal"],
        start=scenario(you=["Yantzee Gang", "Umbra"], opponent=["Groke"], aember=4, opponent_aember=7),
        goal=(aember() >= 6) & (aember("opponent") <= 5) & keys("opponent").equals(0),
        solution=[action("Yantzee Gang"), fight("Umbra", "Groke")],
        mistakes={"gang-reaped": [reap("Yantzee Gang")], "umbra-reaped": [reap("Umbra")]},
    ),
    Exercise(
        id="beyond/destroyed",
        rules=["destroy.ability"],
        start=scenario(you=["Dust Imp"], opponent=["Groke"], aember=4),
        goal=aember() >= 6,
        solution=[fight("Dust Imp", "Groke")],
        mistakes={"reaped": [reap("Dust Imp")]},
    ),
    Prediction(
        id="beyond/destroyed-first",
        rules=["timing.destroy", "destroy.ability", "destroy.still-destroyed"],
        start=scenario(you=["Foozle", "Groke"], opponent=["Bad Penny"]),
        script=[fight("Groke", "Bad Penny"), reap("Foozle")],
        asks=[Ask(place_of("Bad Penny"), {"discarded": "discard", "saved": "in_play"}), Ask(aember(), {"escaped": 1})],
        by_hand=True,
    ),
    Exercise(
        id="beyond/you-decide",
        rules=["choice.active-player", "timing.simultaneous", "fight.before-all-resolve"],
        start=scenario(you=["Fanghouse"], opponent=[placed("Professor Sutterkin", upgrades=["Way of the Porcupine"])]),
        goal=destroyed("Professor Sutterkin") & in_play("Fanghouse"),
        solution=[fight("Fanghouse", "Professor Sutterkin", "Fanghouse")],
        mistakes={"hazardous-first": [fight("Fanghouse", "Professor Sutterkin", "Professor Sutterkin")]},
    ),
    Exercise(
        id="beyond/across-houses",
        rules=["house.by-ability", "use.by-ability"],
        start=scenario(you=["Mighty Tiger", "Gauntlet of Command"], opponent=["Umbra"], house="brobnar"),
        goal=destroyed("Umbra"),
        solution=[action("Gauntlet of Command")],
        mistakes={"wrong-house": [fight("Mighty Tiger", "Umbra")], "gave-up": [end_turn()]},
    ),
    Exercise(
        id="beyond/upgrade-an-enemy",
        rules=["upgrade.either-side", "upgrade.grants-text", "keyword.taunt"],
        start=scenario(
            you=["Sir Marrows"], opponent=["Professor Sutterkin", "Yxilx Dominator"], hand=["Protect the Weak"]
        ),
        goal=destroyed("Professor Sutterkin"),
        solution=[play("Protect the Weak", "Professor Sutterkin"), fight("Sir Marrows", "Professor Sutterkin")],
        mistakes={
            "own-creature": [play("Protect the Weak", "Sir Marrows")],
            "guarded": [fight("Sir Marrows", "Professor Sutterkin")],
        },
    ),
    Exercise(
        id="beyond/power-drop",
        rules=["power.drop-destroys", "ability.constant", "power.current"],
        start=scenario(you=["Groke"], opponent=[placed("Knoxx", damage=3), "Professor Sutterkin"]),
        goal=creatures("opponent").equals(0),
        solution=[fight("Groke", "Professor Sutterkin")],
        mistakes={"head-on": [fight("Groke", "Knoxx")]},
    ),
    Exercise(
        id="beyond/key-cost",
        rules=["forge.current-cost", "ability.constant"],
        start=scenario(
            you=["Culf the Quiet"],
            opponent=["Titan Mechanic", "Umbra"],
            opponent_aember=5,
            deck=["Groke", "Knoxx", "Pound", "Charette", "Regrowth", "Foozle", "Shooler"],
        ),
        goal=turn_ended() & keys("opponent").equals(0),
        solution=[fight("Culf the Quiet", "Titan Mechanic"), end_turn()],
        mistakes={"felt-safe": [end_turn()], "wrong-target": [fight("Culf the Quiet", "Umbra")]},
    ),
    Exercise(
        id="beyond/end-of-turn",
        rules=["timing.end-of-turn", "timing.turn"],
        start=scenario(you=["Redlock"], hand=["Umbra"], aember=4),
        goal=aember() >= 6,
        solution=[reap("Redlock"), end_turn()],
        mistakes={
            "played-first": [play("Umbra")],
            "played-after": [reap("Redlock"), play("Umbra")],
            "did-not-reap": [end_turn()],
        },
    ),
    Prediction(
        id="beyond/no-hand-limit",
        rules=["draw.no-hand-limit", "draw.six-or-more"],
        start=scenario(
            you=["Professor Sutterkin", "Brain Eater"],
            hand=["Groke", "Foozle", "Pound", "Knoxx", "Mighty Tiger", "Regrowth"],
            house="logos",
        ),
        script=[reap("Professor Sutterkin"), end_turn()],
        asks=[Ask(hand_size(), {"down-to-six": 6})],
        by_hand=True,
    ),
    Prediction(
        id="beyond/rule-of-six",
        rules=["limit.rule-of-six"],
        start=scenario(you=[SQUADRON] * 4),
        script=[reap(SQUADRON)] * 4 + [play(SQUADRON)] * 4,
        asks=[Ask(creatures(), {"counted-apart": 4})],
    ),
]
