from kf_widgets.lessons.course.aims import KEY_STOPPED
from kf_widgets.lessons.course.later.aims import NO_KEY_FOR_THEM
from kf_widgets.lessons.vocabulary import *

COUNCIL, LEGIONARY, OFFICER = "The Shadow Council", "Tricerian Legionary", "Exchange Officer"
INFOMANCER = placed("Infomancer", house="logos", under=[{"card": "pound", "face_up": True}])

LESSONS = [
    Exercise(
        id="center/make-a-middle",
        rules=["creature.center"],
        start=scenario(you=[exhausted("Umbra"), COUNCIL], hand=["Redlock"], opponent_aember=7),
        goal=KEY_STOPPED,
        solution=[play("Redlock", flank="right"), action(COUNCIL)],
        mistakes={"no-center": [action(COUNCIL)], "wrong-flank": [play("Redlock", flank="left")]},
    ),
    Exercise(
        id="center/odd-one-out",
        rules=["creature.center"],
        start=scenario(you=[LEGIONARY], opponent=["Umbra", "Redlock", "Zorg", "Charette"], hand=["Beware the Ides"]),
        goal=destroyed("Zorg"),
        solution=[fight(LEGIONARY, "Umbra"), play("Beware the Ides", "Zorg")],
        mistakes={"no-center": [play("Beware the Ides")], "wrong-side": [fight(LEGIONARY, "Charette")]},
    ),
    Exercise(
        id="graft/again-and-again",
        rules=["zone.graft"],
        start=scenario(you=[INFOMANCER], opponent=[placed("Knuckles Bolton", damage=1)]),
        goal=destroyed("Knuckles Bolton"),
        solution=[reap("Infomancer", "Knuckles Bolton")],
        mistakes={"fought": [fight("Infomancer", "Knuckles Bolton")]},
    ),
    Prediction(
        id="graft/the-host-falls",
        rules=["zone.graft"],
        start=scenario(you=[INFOMANCER], opponent=["Zorg"]),
        script=[fight("Infomancer", "Zorg")],
        asks=[Ask(place_of("Pound"), {"back-to-hand": "hand", "stays": "in_play"})],
        by_hand=True,
    ),
    Exercise(
        id="counters/let-it-grow",
        rules=["token.other-counters", "forge.current-cost"],
        start=scenario(you=[placed("Vineapple Tree", growth=1)], opponent_aember=7),
        goal=NO_KEY_FOR_THEM,
        solution=[action("Vineapple Tree"), end_turn()],
        mistakes={"one-is-not-enough": [end_turn()]},
    ),
    Exercise(
        id="shapes/creature-or-upgrade",
        rules=["upgrade.creature", "keyword.skirmish"],
        start=scenario(you=["Securi-Droid"], opponent=["Charette"], hand=["Explo-rover"]),
        goal=destroyed("Charette") & in_play("Securi-Droid"),
        solution=[play("Explo-rover", "upgrade", "Securi-Droid"), fight("Securi-Droid", "Charette")],
        mistakes={
            "as-a-creature": [play("Explo-rover", "creature", "right")],
            "no-help": [fight("Securi-Droid", "Charette")],
        },
    ),
    Exercise(
        id="shapes/copy",
        rules=["card.copy", "capture.take"],
        start=scenario(opponent=["Shooler", "Charette"], hand=["Mimic Gel"], opponent_aember=8),
        goal=KEY_STOPPED,
        solution=[play("Mimic Gel", "Charette")],
        mistakes={"the-bigger-one": [play("Mimic Gel", "Shooler")], "discarded": [discard("Mimic Gel")]},
    ),
    Exercise(
        id="anomalies/borrowed-house",
        rules=["house.from-deck", "use.by-ability"],
        start=scenario(you=[placed(OFFICER, house="brobnar"), "Securi-Droid"], aember=4, step="house"),
        goal=aember() >= 6,
        solution=[choose_house("brobnar"), reap(OFFICER)],
        mistakes={"by-its-text": [choose_house("star-alliance")]},
    ),
]
