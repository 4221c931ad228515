from kf_widgets.game.game import Game
from kf_widgets.lessons.vocabulary import *

# Cards whose text the learner can already read, to draw as a turn ends.
DECK = ["Foozle", "Brammo", "Shooler", "Dust Imp", "Mighty Tiger", "Knoxx", "Regrowth"]


def _before_your_turn(aember: int, keys: int = 0) -> Game:
    return scenario(you=["Groke"], opponent=["Shooler"], aember=aember, keys=keys, active="opponent")


LESSONS = [
    Exercise(
        id="forge/first-key",
        rules=["forge.cost", "forge.not-enough", "forge.pay-and-flip", "turn.alternate", "turn.active-player"],
        start=scenario(you=["Groke", "Foozle"], aember=4, deck=DECK, opponent_houses=["dis", "logos", "shadows"]),
        goal=keys() >= 1,
        solution=[reap("Groke"), reap("Foozle"), end_turn()],
        mistakes={"one-short": [reap("Groke"), end_turn()], "no-reaping": [end_turn()]},
        reply=[choose_house("dis"), end_turn()],
        spotlight=["aember/0"],
    ),
    Prediction(
        id="forge/not-yet",
        rules=["turn.five-steps", "forge.not-enough", "forge.mandatory", "turn.check"],
        start=scenario(you=["Groke"], aember=5, deck=DECK, opponent_hand=["Shooler"]),
        script=[reap("Groke"), end_turn(), choose_house("dis"), play("Shooler"), end_turn()],
        asks=[Ask(keys(), {"forged-at-once": 1})],
        spotlight=["aember/0"],
    ),
    Prediction(
        id="forge/one-a-turn",
        rules=["forge.one-per-turn", "forge.mandatory", "forge.pay-and-flip"],
        start=_before_your_turn(13),
        script=[end_turn()],
        asks=[Ask(keys(), {"two-keys": 2, "saved-up": 0}), Ask(aember(), {"paid-twice": 1, "all-spent": 0})],
        spotlight=["aember/0"],
    ),
    Exploration(
        id="forge/explore",
        rules=["forge.mandatory", "forge.cost", "forge.not-enough", "forge.one-per-turn", "win.three-keys"],
        knobs={"aember": Knob(5, most=14), "keys": Knob(0, most=2)},
        build=_before_your_turn,
        script=[end_turn()],
        shows=[keys(), aember()],
    ),
    Exercise(
        id="house/choose",
        rules=["house.choose", "house.three-per-deck", "house.active-only", "use.active-house"],
        start=scenario(
            you=["Shooler", "Groke", "Mighty Tiger", "Foozle", "Dust Imp", "Brammo"], aember=3, step="house"
        ),
        goal=aember() >= 6,
        solution=[choose_house("brobnar"), reap("Groke"), reap("Foozle"), reap("Brammo")],
        mistakes={"dis": [choose_house("dis")], "untamed": [choose_house("untamed")]},
    ),
    Prediction(
        id="house/no-discard",
        rules=["house.active-only", "discard.from-hand"],
        start=scenario(you=["Groke"], hand=["Foozle", "Regrowth"]),
        script=[discard("Regrowth")],
        asks=[Ask(allowed(), {"any-house": True})],
        spotlight=["Regrowth"],
    ),
    Exercise(
        id="house/hand-and-table",
        rules=["house.active-only", "use.active-house", "play.active-house", "house.choose"],
        start=scenario(
            you=["Groke", "Shooler", "Mighty Tiger"], hand=["Foozle", "Dust Imp", "Knoxx", "Brammo"], step="house"
        ),
        goal=(aember() >= 1) & (creatures() >= 5),
        solution=[choose_house("brobnar"), play("Foozle"), play("Brammo"), reap("Groke")],
        mistakes={
            "dis": [choose_house("dis")],
            "untamed": [choose_house("untamed")],
            "use-other-house": [choose_house("brobnar"), reap("Shooler")],
            "play-other-house": [choose_house("brobnar"), play("Knoxx")],
        },
    ),
]

COMMON_MISTAKES = {1: "forge/not-yet", 2: "house/no-discard"}
