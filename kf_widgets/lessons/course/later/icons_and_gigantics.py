from kf_widgets.lessons.course.aims import KEY_STOPPED
from kf_widgets.lessons.vocabulary import *
from kf_widgets.scripts.facts.players import pile_size

GAUNTLET, BIRD = "Gauntlet of Command", "Titanic Bumblebird"

LESSONS = [
    Exercise(
        id="icons/a-captor-first",
        rules=["icon.kinds", "capture.take"],
        start=scenario(hand=[placed("Binding Irons", enhancements="capture"), "Dust Imp"], opponent_aember=6),
        goal=KEY_STOPPED,
        solution=[play("Dust Imp"), play("Binding Irons")],
        mistakes={"no-captor": [play("Binding Irons")]},
    ),
    Exercise(
        id="icons/one-more-damage",
        rules=["icon.damage"],
        start=scenario(opponent=["Redlock", "Zorg"], hand=[placed("Pound", enhancements="damage")]),
        goal=destroyed("Redlock"),
        solution=[play("Pound", "Redlock", "Redlock")],
        mistakes={"split": [play("Pound", "Zorg", "Redlock")]},
    ),
    Exercise(
        id="icons/someone-must-take-it",
        rules=["icon.damage"],
        start=scenario(
            you=[placed("Groke", damage=2)], opponent=["Umbra"], hand=[placed(GAUNTLET, enhancements="damage")]
        ),
        goal=destroyed("Umbra") & in_play(GAUNTLET) & in_play("Groke"),
        solution=[play(GAUNTLET, "Umbra"), fight("Groke", "Umbra")],
        mistakes={"own-creature": [play(GAUNTLET, "Groke")], "icon-last": [fight("Groke", "Umbra"), play(GAUNTLET)]},
    ),
    Prediction(
        id="icons/enhance",
        rules=["icon.enhance"],
        start=scenario(hand=["Infomorph", placed("Brain Eater", enhancements="draw")]),
        script=[play("Infomorph"), play("Brain Eater")],
        asks=[Ask(cards_drawn(), {"enhance-draws": 3, "only-enhance": 2, "only-printed": 0})],
        by_hand=True,
    ),
    Exercise(
        id="icons/two-houses",
        rules=["icon.house"],
        start=scenario(you=[placed("Groke", enhancements="logos"), "Brain Eater"], aember=4, step="house"),
        goal=aember() >= 6,
        solution=[choose_house("logos"), reap("Groke"), reap("Brain Eater")],
        mistakes={"own-house": [choose_house("brobnar")]},
    ),
    Exercise(
        id="icons/twice-over",
        rules=["icon.changed"],
        start=scenario(hand=["Wild Bounty", placed("Regrowth", enhancements="aember"), "Knoxx"], aember=2),
        goal=aember() >= 6,
        solution=[play("Wild Bounty"), play("Regrowth")],
        mistakes={"too-soon": [play("Regrowth")], "wasted": [play("Wild Bounty"), play("Knoxx")]},
    ),
    Exercise(
        id="gigantic/both-halves",
        rules=["gigantic.playing"],
        start=scenario(
            hand=["Deusillus", placed("its-coming", house="saurian")], discard=[placed("Deusillus", half="top")]
        ),
        goal=creatures() >= 1,
        solution=[play("its-coming", "deusillus-top"), play("Deusillus")],
        mistakes={"one-half": [play("Deusillus")]},
    ),
    Exercise(
        id="gigantic/half-a-creature",
        rules=["gigantic.halves"],
        start=scenario(hand=[BIRD, "Regrowth"], discard=[placed(BIRD, half="top"), "Groke"]),
        goal=creatures() >= 1,
        solution=[play("Regrowth", "titanic-bumblebird-top"), play(BIRD)],
        mistakes={"whole-creature": [play("Regrowth", "Groke")]},
    ),
    Prediction(
        id="gigantic/falls-apart",
        rules=["gigantic.halves"],
        start=scenario(opponent=["Deusillus"], hand=["Prop Dusting"]),
        script=[play("Prop Dusting")],
        asks=[Ask(pile_size("discard", "opponent"), {"one-card": 1, "too-big": 0})],
        by_hand=True,
    ),
]
