from kf_widgets.lessons.course.aims import FORGED
from kf_widgets.lessons.strategy import Advice, AtBest
from kf_widgets.lessons.toughest_reply import toughest_reply
from kf_widgets.lessons.vocabulary import *

LESSONS = [
    Advice(
        id="order/play-first",
        rules=["reap.abilities", "main.any-order", "play.aember-bonus"],
        start=scenario(you=["Foozle"], opponent=["Umbra"], hand=["Pound"], aember=3),
        reply=[toughest_reply(FORGED)],
        goal=FORGED,
        solution=[play("Pound", "Umbra"), reap("Foozle"), end_turn()],
        mistakes={"reaped-first": [reap("Foozle")], "fought": [fight("Foozle", "Umbra")]},
        openings=[play("Pound")],
        numbers=[AtBest("reaped-first", aember(), 5), AtBest("fought", aember(), 4)],
    ),
    Advice(
        id="order/use-first",
        rules=["use.ready-and-fight", "main.any-order"],
        start=scenario(you=["Foozle"], opponent=["Umbra"], hand=["Ganger Chieftain"], aember=5),
        reply=[toughest_reply(FORGED)],
        goal=FORGED,
        solution=[reap("Foozle"), play("Ganger Chieftain", "Foozle", "Umbra"), end_turn()],
        mistakes={
            "played-first": [play("Ganger Chieftain", "Foozle", "Umbra")],
            "left-the-thief": [reap("Foozle"), end_turn()],
        },
        openings=[reap("Foozle"), fight("Foozle")],
        numbers=[AtBest("played-first", aember(), 5)],
    ),
    Advice(
        id="order/mind-the-if",
        rules=["play.ability", "main.any-order", "aember.steal", "capture.take"],
        start=scenario(opponent=["Knoxx"], hand=["Charette", "Shooler"], opponent_aember=6),
        goal=(aember("opponent") <= 2) & keys("opponent").equals(0),
        solution=[play("Shooler"), play("Charette")],
        mistakes={"biggest-first": [play("Charette"), play("Shooler")]},
        openings=[play("Shooler")],
        numbers=[AtBest("biggest-first", aember("opponent"), 3, lowest=True)],
    ),
    Advice(
        id="order/sweep",
        rules=["ability.any-side", "main.any-order"],
        start=scenario(
            you=["Brammo"], opponent=["Shooler", "Charette", "Zorg"], hand=["Culf the Quiet", "Coward's End"], aember=5
        ),
        goal=(aember() >= 6) & creatures("opponent").equals(0) & (creatures() >= 1),
        solution=[reap("Brammo"), play("Coward's End"), play("Culf the Quiet")],
        mistakes={
            "swept-first": [play("Coward's End")],
            "built-first": [reap("Brammo"), play("Culf the Quiet"), play("Coward's End")],
        },
        openings=[reap("Brammo")],
    ),
]
