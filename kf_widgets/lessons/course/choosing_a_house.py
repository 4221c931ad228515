from kf_widgets.game.game import Game
from kf_widgets.lessons.course.aims import FORGED, NOT_LOST
from kf_widgets.lessons.strategy import Advice, AtBest
from kf_widgets.lessons.toughest_reply import toughest_reply
from kf_widgets.lessons.vocabulary import *

NEWCOMERS = ["Knoxx", "Fanghouse", "Mighty Tiger"]


def _facing(thief: str) -> Game:
    return scenario(
        you=["Culf the Quiet", "Brammo", "Cowfyne", "Knoxx"],
        opponent=[thief],
        hand=["Mighty Tiger", "Way of the Porcupine"],
        aember=4,
        step="house",
    )


LESSONS = [
    Advice(
        id="which-house/what-pays",
        rules=["house.choose", "stun.next-use", "play.aember-bonus"],
        start=scenario(
            you=[stunned("Zorg"), stunned("Yxilx Dominator"), "Mindwarper", "Groke"],
            hand=["Skybooster Squadron", "Blood of Titans"],
            aember=4,
            step="house",
        ),
        goal=aember() >= 6,
        solution=[choose_house("brobnar"), play("Blood of Titans", "Groke"), reap("Groke")],
        mistakes={"most-cards": [choose_house("mars")]},
        openings=[choose_house("brobnar")],
        numbers=[AtBest("most-cards", aember(), 5)],
    ),
    Advice(
        id="which-house/build",
        rules=["house.choose", "play.enters-exhausted", "reap.gain"],
        start=scenario(you=["Groke"], hand=NEWCOMERS, aember=3, deck=[], opponent_deck=[], step="house"),
        turns=2,
        reply=[toughest_reply(NOT_LOST)],
        goal=aember() >= 6,
        solution=[
            choose_house("untamed"),
            *map(play, NEWCOMERS),
            end_turn(),
            choose_house("untamed"),
            *map(reap, NEWCOMERS),
        ],
        mistakes={"quick-aember": [choose_house("brobnar")]},
        openings=[choose_house("untamed")],
        numbers=[AtBest("quick-aember", aember(), 5)],
    ),
    Advice(
        id="which-house/cash-in",
        rules=["house.choose", "win.three-keys", "turn.check"],
        start=scenario(
            you=["Groke"],
            opponent=["Culf the Quiet"],
            hand=NEWCOMERS,
            aember=5,
            keys=2,
            opponent_aember=5,
            opponent_keys=2,
            step="house",
        ),
        reply=[toughest_reply()],
        goal=keys() >= 3,
        solution=[choose_house("brobnar"), reap("Groke"), end_turn()],
        mistakes={"too-slow": [choose_house("untamed")]},
        openings=[choose_house("brobnar")],
        numbers=[AtBest("too-slow", aember(), 5)],
    ),
    Advice(
        id="which-house/six-that-stay",
        rules=["house.choose", "capture.take", "keyword.elusive"],
        start=_facing("Bordan the Redeemed"),
        reply=[toughest_reply(FORGED)],
        goal=FORGED,
        solution=[
            choose_house("untamed"),
            play("Mighty Tiger"),
            play("Way of the Porcupine", "Knoxx"),
            reap("Knoxx"),
            end_turn(),
        ],
        mistakes={"most-aember": [choose_house("brobnar")]},
        openings=[choose_house("untamed")],
        numbers=[AtBest("most-aember", aember(), 7)],
    ),
    Advice(
        id="which-house/one-to-spare",
        rules=["house.choose", "aember.steal", "turn.check"],
        start=_facing("Yantzee Gang"),
        reply=[toughest_reply(FORGED)],
        goal=FORGED,
        solution=[choose_house("brobnar"), reap("Culf the Quiet"), reap("Brammo"), reap("Cowfyne"), end_turn()],
        mistakes={"as-before": [choose_house("untamed")]},
        openings=[choose_house("brobnar")],
        numbers=[AtBest("as-before", aember(), 6)],
    ),
]
