from kf_widgets.game.game import Game
from kf_widgets.lessons.vocabulary import *

# For hands that only take up room, and for decks, where a second Charette would look like the first one coming back.
SPARE_CARDS = ["Knoxx", "Mighty Tiger", "Regrowth", "Labwork", "Brain Eater", "World Tree", "Library of Babble"]


def _two_pools(opponent_aember: int, aember: int) -> Game:
    return scenario(hand=["Charette"], deck=SPARE_CARDS, aember=aember, opponent_aember=opponent_aember)


def _in_chains(chains: int, hand: int) -> Game:
    return scenario(hand=SPARE_CARDS[:hand], chains=chains, house="brobnar")


LESSONS = [
    Walkthrough(
        id="archives/put-away",
        rules=["archive.zone", "archive.only-by-ability", "archive.from-hand", "archive.hidden"],
        start=scenario(
            hand=["Labwork", "Groke", "Foozle", "Knoxx", "Mighty Tiger", "Regrowth"],
            opponent_archives=["Charette", "Yantzee Gang"],
        ),
        stages=[
            Stage("zone", rule="archive.zone", spotlight=["archives"]),
            Stage(
                "play", play("Labwork", "Groke"), rule="archive.only-by-ability", spotlight=["Labwork"], any_card=True
            ),
            Stage("look", rule="archive.hidden", spotlight=["archives"]),
            Stage("end", end_turn(), rule="draw.to-six"),
            Stage("drew", at="drew", rule="archive.from-hand", spotlight=["hand/0"]),
        ],
    ),
    Exercise(
        id="archives/take-them-back",
        rules=["archive.take"],
        start=scenario(archives=["Groke", "Foozle", "Knoxx"], houses=["brobnar", "logos", "untamed"], step="house"),
        spotlight=["archives/0"],
        goal=creatures() >= 2,
        solution=[choose_house("brobnar", True), play("Groke"), play("Foozle")],
        mistakes={
            "left-them": [choose_house("brobnar", False)],
            "untamed": [choose_house("untamed", True)],
            "logos": [choose_house("logos", True)],
        },
    ),
    Exercise(
        id="capture/stop-the-key",
        rules=["capture.take", "capture.on-capturer", "capture.cannot-spend"],
        start=scenario(hand=["Charette"], deck=SPARE_CARDS, opponent_aember=7),
        spotlight=["aember/1"],
        goal=turn_ended() & keys("opponent").equals(0),
        solution=[play("Charette"), end_turn()],
        mistakes={"waited": [end_turn()], "discarded": [discard("Charette")]},
    ),
    Prediction(
        id="capture/not-yours",
        rules=["capture.return", "capture.cannot-spend", "capture.take"],
        start=scenario(
            hand=["Charette"], deck=SPARE_CARDS, aember=4, opponent_aember=6, opponent_hand=["Mighty Tiger"]
        ),
        script=[play("Charette"), end_turn(), choose_house("untamed"), play("Mighty Tiger")],
        asks=[Ask(aember(), {"mine-now": 7}), Ask(aember("opponent"), {"gone-for-good": 3, "forged": 0})],
    ),
    Exercise(
        id="capture/win-it-back",
        rules=["capture.return", "capture.cannot-spend"],
        start=scenario(you=["Groke"], opponent=["Professor Sutterkin", placed("Charette", aember=3)], aember=3),
        goal=aember() >= 6,
        solution=[fight("Groke", "Charette")],
        mistakes={"reaped": [reap("Groke")], "wrong-target": [fight("Groke", "Professor Sutterkin")]},
    ),
    Exploration(
        id="capture/explore",
        rules=["capture.take", "capture.cannot-spend", "aember.only-what-is-there"],
        knobs={"opponent_aember": Knob(7), "aember": Knob(2)},
        build=_two_pools,
        script=[play("Charette"), end_turn()],
        shows=[aember_on("Charette"), aember(), keys("opponent")],
    ),
    Prediction(
        id="chains/the-price",
        rules=["chain.draw-fewer", "chain.gain", "chain.purpose", "chain.shed", "chain.table"],
        start=scenario(opponent=["Brain Eater", "Yantzee Gang"], hand=["Coward's End", "Knoxx", "Regrowth"]),
        script=[play("Coward's End"), end_turn()],
        asks=[
            Ask(cards_drawn(), {"a-card-each": 1, "no-penalty": 4}),
            Ask(chains(), {"none-shed": 3, "all-shed": 0}),
        ],
        by_hand=True,
    ),
    Exercise(
        id="chains/shed-the-last",
        rules=["chain.shed", "chain.shed-only-if-blocked", "chain.draw-fewer"],
        start=scenario(hand=["Groke", *SPARE_CARDS[:5]], chains=1),
        spotlight=["chains/0"],
        goal=chains().equals(0),
        solution=[play("Groke"), end_turn()],
        mistakes={"full-hand": [end_turn()]},
    ),
    Exploration(
        id="chains/explore",
        rules=["chain.table", "chain.draw-fewer", "chain.shed", "chain.shed-only-if-blocked"],
        knobs={"chains": Knob(6, most=24), "hand": Knob(2, most=len(SPARE_CARDS))},
        build=_in_chains,
        script=[end_turn()],
        shows=[cards_drawn(), chains()],
    ),
]

COMMON_MISTAKES = {12: "capture/not-yours", 15: "chains/the-price"}
