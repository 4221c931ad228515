from kf_widgets.lessons.course.aims import FORGED, KEY_STOPPED
from kf_widgets.lessons.course.later.aims import NO_KEY_FOR_THEM
from kf_widgets.lessons.vocabulary import *

OPERATOR, URCHIN = "Operator Olluyyg", "Nightmare Urchin"
THEY_PASS = [choose_house("brobnar")]

LESSONS = [
    Exercise(
        id="archon/always-on",
        rules=["setup.archon-power"],
        start=scenario(
            you=["Groke"], houses=["brobnar", "sanctum", "dis"], archon_power="Divine Spark", aember=4, step="house"
        ),
        goal=aember() >= 6,
        solution=[choose_house("sanctum")],
        mistakes={"overlooked": [choose_house("brobnar")]},
    ),
    Exercise(
        id="archon/two-keys",
        rules=["forge.additional", "setup.archon-power"],
        start=scenario(archon_power="Forgemaster", keys=1, aember=10, step="forge"),
        goal=keys() >= 3,
        solution=[choose("yes")],
        mistakes={"declined": [choose("no")]},
    ),
    Exercise(
        id="archon/a-fourth-key",
        rules=["win.more-keys", "setup.archon-power"],
        start=scenario(you=["Groke"], archon_power="Tinkerer", keys=3, aember=3),
        goal=keys() >= 4,
        solution=[reap("Groke"), end_turn()],
        reply=THEY_PASS,
        mistakes={"thought-it-won": [end_turn()]},
    ),
    Exercise(
        id="entrench/dig-in",
        rules=["keyword.entrench"],
        start=scenario(you=[OPERATOR], opponent_aember=7),
        goal=NO_KEY_FOR_THEM,
        solution=[reap(OPERATOR), end_turn("yes")],
        mistakes={"never-used": [end_turn()], "readied": [reap(OPERATOR), end_turn("no")]},
    ),
    Exercise(
        id="entrench/overnight",
        rules=["keyword.entrench"],
        start=scenario(you=["Cabochon"], aember=4),
        goal=FORGED,
        solution=[reap("Cabochon"), end_turn("yes")],
        reply=THEY_PASS,
        mistakes={"readied": [reap("Cabochon"), end_turn("no")]},
    ),
    Exercise(
        id="overwhelmed/while-it-lasts",
        rules=["creature.overwhelmed"],
        start=scenario(you=[URCHIN], opponent=["Groke", "Zorg"], hand=["Redlock"], opponent_aember=7),
        goal=KEY_STOPPED & in_play("Redlock"),
        solution=[reap(URCHIN), play("Redlock")],
        mistakes={"evened-up": [play("Redlock")]},
    ),
    Exercise(
        id="overwhelmed/on-purpose",
        rules=["creature.overwhelmed"],
        start=scenario(you=[URCHIN, "Bad Penny"], opponent=["Groke", "Zorg"], opponent_aember=7),
        goal=KEY_STOPPED,
        solution=[fight("Bad Penny", "Groke"), reap(URCHIN)],
        mistakes={"a-tie": [reap(URCHIN)]},
    ),
]
