from kf_widgets.game.game import Game
from kf_widgets.lessons.course.aims import FORGED, NOT_LOST
from kf_widgets.lessons.strategy import Advice, AtBest
from kf_widgets.lessons.toughest_reply import toughest_reply
from kf_widgets.lessons.vocabulary import *

GIANTS = ["Culf the Quiet", "Brammo", "Cowfyne"]
CHALLE = "Challe the Safeguard"


def _race(aember: int, opponent_aember: int) -> Game:
    return scenario(
        you=[CHALLE, CHALLE],
        opponent=["Bumblebird", placed("Grovekeeper", power_counters=2)],
        aember=aember,
        opponent_aember=opponent_aember,
        keys=2,
        opponent_keys=2,
        deck=[],
        opponent_deck=[],
    )


LEFT, RIGHT = (f"{CHALLE}#{card.handle}" for card in _race(0, 0).moment.state.sides[0].battleline)

LESSONS = [
    Advice(
        id="reap-or-fight/easy-prey",
        rules=["reap.gain", "use.not-exhausted", "forge.cost"],
        start=scenario(you=GIANTS, opponent=["Knoxx"], aember=3),
        reply=[toughest_reply(FORGED)],
        goal=FORGED,
        solution=[*map(reap, GIANTS), end_turn()],
        mistakes={"fought": [fight("Culf the Quiet", "Knoxx")]},
        openings=[*map(reap, GIANTS)],
        numbers=[AtBest("fought", aember(), 5)],
    ),
    Advice(
        id="reap-or-fight/toll",
        rules=["capture.take", "armor.per-turn", "reap.gain"],
        start=scenario(you=GIANTS, opponent=["Sir Marrows"], aember=4),
        reply=[toughest_reply(FORGED)],
        goal=FORGED,
        solution=[fight("Culf the Quiet", "Sir Marrows"), reap("Brammo"), reap("Cowfyne"), end_turn()],
        mistakes={"reaped": [reap("Culf the Quiet")], "too-weak": [fight("Cowfyne", "Sir Marrows")]},
        openings=[fight("Culf the Quiet"), reap("Brammo"), reap("Cowfyne")],
        numbers=[AtBest("reaped", aember(), 5), AtBest("too-weak", aember(), 5)],
    ),
    Advice(
        id="reap-or-fight/the-right-enemy",
        rules=["reap.abilities", "aember.steal", "fight.choose-target"],
        start=scenario(you=["Foozle", "Culf the Quiet"], opponent=["Charette", "Umbra"], aember=4),
        reply=[toughest_reply(FORGED)],
        goal=FORGED,
        solution=[fight("Culf the Quiet", "Umbra"), reap("Foozle"), end_turn()],
        mistakes={
            "reaped": [reap("Foozle"), reap("Culf the Quiet"), end_turn()],
            "biggest": [fight("Culf the Quiet", "Charette"), reap("Foozle"), end_turn()],
            "wrong-fighter": [fight("Foozle", "Umbra")],
        },
        openings=[fight("Culf the Quiet")],
        numbers=[AtBest("wrong-fighter", aember(), 5)],
    ),
    Advice(
        id="reap-or-fight/behind",
        rules=["reap.gain", "fight.choose-target", "win.three-keys"],
        start=_race(3, 4),
        turns=2,
        reply=[toughest_reply(NOT_LOST)],
        goal=keys() >= 3,
        solution=[
            fight(LEFT, "Bumblebird"),
            reap(RIGHT),
            end_turn(),
            choose_house("sanctum"),
            reap(LEFT),
            reap(RIGHT),
            end_turn(),
        ],
        mistakes={"raced": [reap(LEFT), reap(RIGHT), end_turn()], "too-big": [fight(LEFT, "Grovekeeper")]},
        openings=[fight(LEFT), fight(RIGHT), reap(LEFT), reap(RIGHT)],
        numbers=[AtBest("raced", aember("opponent"), 6)],
    ),
    Advice(
        id="reap-or-fight/ahead",
        rules=["reap.gain", "turn.check", "win.three-keys"],
        start=_race(4, 5),
        turns=2,
        reply=[toughest_reply(NOT_LOST)],
        goal=keys() >= 3,
        solution=[reap(LEFT), reap(RIGHT), end_turn()],
        mistakes={
            "fought": [fight(LEFT, "Bumblebird"), reap(RIGHT), end_turn()],
            "too-big": [fight(LEFT, "Grovekeeper")],
        },
        openings=[reap(LEFT), reap(RIGHT)],
        numbers=[AtBest("fought", aember("opponent"), 6)],
    ),
]
