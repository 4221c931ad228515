from kf_widgets.lessons.vocabulary import *

LESSONS = [
    Exercise(
        id="reap/anyone",
        rules=["reap.who", "reap.gain", "ready.needed-to-use", "use.active-house"],
        start=scenario(you=["Brammo", exhausted("Foozle"), "Groke"], opponent=["Dust Imp"], aember=4),
        goal=aember() >= 6,
        solution=[reap("Brammo"), reap("Groke")],
        mistakes={
            "exhausted": [reap("Foozle")],
            "twice": [reap("Groke"), reap("Groke")],
            "fought": [fight("Groke", "Dust Imp")],
        },
    ),
    Exercise(
        id="reap/ability",
        rules=["reap.abilities", "reap.gain", "main.any-order", "ability.follow-text"],
        start=scenario(you=["Professor Sutterkin"], hand=["Brain Eater", "Titan Mechanic"]),
        goal=(cards_drawn() >= 3) & ~turn_ended(),
        solution=[play("Brain Eater"), play("Titan Mechanic"), reap("Professor Sutterkin")],
        mistakes={"too-soon": [reap("Professor Sutterkin")]},
        spotlight=["Professor Sutterkin"],
    ),
    Exercise(
        id="use/action",
        rules=["use.action-ability", "use.creature", "ability.follow-text", "aember.steal", "use.artifact"],
        start=scenario(you=["Yantzee Gang"], opponent=["Brain Eater"], aember=2, opponent_aember=6),
        goal=(aember("opponent") <= 5) & keys("opponent").equals(0),
        solution=[action("Yantzee Gang")],
        mistakes={
            "reaped": [reap("Yantzee Gang")],
            "fought": [fight("Yantzee Gang", "Brain Eater")],
            "let-them": [end_turn()],
        },
        spotlight=["aember/1"],
    ),
    Exercise(
        id="use/artifact",
        rules=["use.artifact", "use.action-ability", "main.any-order"],
        start=scenario(
            you=["Library of Babble"], deck=["Brain Eater", "Groke", "Shooler", "Foozle", "Dust Imp", "Brammo"]
        ),
        goal=creatures() >= 1,
        solution=[action("Library of Babble"), play("Brain Eater")],
        mistakes={"too-late": [end_turn()], "discarded": [action("Library of Babble"), discard("Brain Eater")]},
    ),
    Prediction(
        id="use/just-played",
        rules=["play.enters-exhausted", "use.not-exhausted", "ready.needed-to-use"],
        start=scenario(hand=["Professor Sutterkin", "Library of Babble"]),
        script=[play("Professor Sutterkin"), play("Library of Babble"), action("Library of Babble")],
        asks=[
            Ask(is_ready("Professor Sutterkin"), {"creature-at-once": True}),
            Ask(allowed(), {"artifact-at-once": True}),
        ],
    ),
    Exercise(
        id="use/twice",
        rules=["ability.card-beats-rules", "use.creature", "use.artifact", "ready.needed-to-use"],
        start=scenario(you=["Groke", "Gauntlet of Command"], opponent=["Mighty Tiger"]),
        goal=(aember() >= 1) & destroyed("Mighty Tiger"),
        solution=[reap("Groke"), action("Gauntlet of Command", "Groke", "Mighty Tiger")],
        mistakes={
            "gauntlet-first": [action("Gauntlet of Command", "Groke", "Mighty Tiger")],
            "exhausted": [reap("Groke"), fight("Groke", "Mighty Tiger")],
        },
    ),
]

COMMON_MISTAKES = {3: "use/just-played"}
