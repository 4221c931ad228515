from kf_widgets.game.game import Game
from kf_widgets.lessons.course.aims import KEY_STOPPED, NOT_LOST
from kf_widgets.lessons.strategy import SOLUTION, Advice, AtBest
from kf_widgets.lessons.toughest_reply import toughest_reply
from kf_widgets.lessons.vocabulary import *

NO_KEY = turn_ended() & keys("opponent").equals(0)


def _both_close(opponent_keys: int) -> Game:
    return scenario(
        you=["Culf the Quiet", "Brammo", "Yantzee Gang"],
        opponent=["Charette"],
        aember=4,
        keys=2,
        opponent_aember=6,
        opponent_keys=opponent_keys,
        step="house",
    )


def _steal_or_capture(opponent_aember: int) -> Game:
    return scenario(
        you=["Yantzee Gang", "Umbra"],
        opponent=["Cowfyne"],
        hand=["Charette"],
        opponent_aember=opponent_aember,
        step="house",
    )


LESSONS = [
    Advice(
        id="stop-a-key/last-key",
        rules=["turn.check", "win.three-keys", "aember.steal"],
        start=_both_close(opponent_keys=2),
        goal=turn_ended() & NOT_LOST,
        solution=[choose_house("shadows"), action("Yantzee Gang"), end_turn()],
        mistakes={"raced": [choose_house("brobnar")], "reaped": [choose_house("shadows"), reap("Yantzee Gang")]},
        openings=[choose_house("shadows")],
        numbers=[AtBest("raced", aember(), 6)],
    ),
    Advice(
        id="stop-a-key/let-it-go",
        rules=["turn.check", "win.three-keys", "house.choose"],
        start=_both_close(opponent_keys=1),
        reply=[toughest_reply()],
        goal=keys() >= 3,
        solution=[choose_house("brobnar"), reap("Culf the Quiet"), reap("Brammo"), end_turn()],
        mistakes={"reflex": [choose_house("shadows")]},
        openings=[choose_house("brobnar")],
        numbers=[AtBest("reflex", aember(), 5)],
    ),
    Advice(
        id="stop-a-key/far-enough",
        rules=["forge.not-enough", "capture.take", "aember.steal"],
        start=_steal_or_capture(opponent_aember=8),
        goal=NO_KEY,
        solution=[choose_house("dis"), play("Charette"), end_turn()],
        mistakes={"not-enough": [choose_house("shadows")]},
        openings=[choose_house("dis")],
        numbers=[AtBest(SOLUTION, aember("opponent"), 5), AtBest("not-enough", aember("opponent"), 6, lowest=True)],
    ),
    Advice(
        id="stop-a-key/for-good",
        rules=["capture.return", "aember.steal", "turn.check"],
        start=_steal_or_capture(opponent_aember=6),
        reply=[toughest_reply(KEY_STOPPED)],
        goal=turn_ended() & KEY_STOPPED,
        solution=[choose_house("shadows"), action("Yantzee Gang"), fight("Umbra", "Cowfyne"), end_turn()],
        mistakes={
            "borrowed": [choose_house("dis"), play("Charette"), end_turn()],
            "just-one": [choose_house("shadows"), action("Yantzee Gang"), end_turn()],
        },
        openings=[choose_house("shadows")],
        numbers=[AtBest("borrowed", aember("opponent"), 6), AtBest("just-one", aember("opponent"), 6)],
    ),
    Advice(
        id="stop-a-key/no-trophy",
        rules=["fight.abilities", "destroy.ability", "fight.no-damage-still-fight"],
        start=scenario(you=["Groke"], opponent=["Dust Imp", "Shooler", "Culf the Quiet"], opponent_aember=6),
        goal=NO_KEY,
        solution=[fight("Groke", "Culf the Quiet"), end_turn()],
        mistakes={"imp": [fight("Groke", "Dust Imp")], "trade": [fight("Groke", "Shooler")]},
        openings=[fight("Groke")],
        numbers=[AtBest("imp", aember("opponent"), 7)],
    ),
]
