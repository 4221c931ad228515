from kf_widgets.lessons.vocabulary import *

CIRCLE, ORNAR, TINKER, CREEPER = "The Circle of Life", "Ornar Skullface", "The Old Tinker", "Relentless Creeper"

LESSONS = [
    Exercise(
        id="haunted/ten-cards",
        rules=["discard.haunted"],
        start=scenario(you=["Haunted House"], hand=["Boo!"], aember=4),
        goal=aember() >= 6,
        solution=[play("Boo!", "you"), action("Haunted House")],
        mistakes={"too-soon": [action("Haunted House")], "their-deck": [play("Boo!", "opponent")]},
    ),
    Exercise(
        id="haunted/one-short",
        rules=["discard.haunted"],
        start=scenario(hand=[CIRCLE, "Knoxx"], discard=["Groke", "Pound", "Mighty Tiger"] * 3, aember=3),
        goal=aember() >= 6,
        solution=[discard("Knoxx"), play(CIRCLE)],
        mistakes={"counted-itself": [play(CIRCLE)], "played": [play("Knoxx")]},
    ),
    Exercise(
        id="haunted/back-for-more",
        rules=["zone.abilities-in-discard"],
        start=scenario(discard=[CREEPER, "Groke"], step="house"),
        goal=in_play(CREEPER),
        solution=[choose_house("dis", "yes"), play(CREEPER)],
        mistakes={"other-house": [choose_house("brobnar")], "left-it": [choose_house("dis", "no")]},
    ),
    Exercise(
        id="scrap/better-discarded",
        rules=["discard.scrap"],
        start=scenario(opponent=["Redlock"], hand=[ORNAR]),
        goal=destroyed("Redlock"),
        solution=[discard(ORNAR)],
        mistakes={"played": [play(ORNAR)]},
    ),
    Exercise(
        id="scrap/any-house",
        rules=["discard.scrap"],
        start=scenario(you=[TINKER], opponent=["Knuckles Bolton"], hand=[ORNAR, "Groke"], house="ekwidon"),
        goal=destroyed("Knuckles Bolton"),
        solution=[reap(TINKER, ORNAR, "Knuckles Bolton")],
        mistakes={"wrong-house": [discard(ORNAR)], "wrong-card": [reap(TINKER, "Groke")]},
    ),
    Prediction(
        id="scrap/only-from-hand",
        rules=["discard.scrap"],
        start=scenario(opponent=["Zorg"], hand=["Boo!"], deck=[ORNAR]),
        script=[play("Boo!", "you")],
        asks=[Ask(damage_on("Zorg"), {"any-discard": 3})],
        by_hand=True,
    ),
    Exercise(
        id="colors/red-first",
        rules=["key.colors", "keyword.skirmish"],
        start=scenario(you=["Sir Lorcas"], opponent=[placed("Zorg", damage=2)], aember=6, step="forge"),
        goal=destroyed("Zorg") & in_play("Sir Lorcas"),
        solution=[choose("red"), choose_house("skyborn"), fight("Sir Lorcas", "Zorg")],
        mistakes={"yellow": [choose("yellow")], "blue": [choose("blue")]},
    ),
]
