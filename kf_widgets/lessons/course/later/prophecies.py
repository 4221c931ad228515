from kf_widgets.lessons.course.aims import FORGED, KEY_STOPPED
from kf_widgets.lessons.vocabulary import *
from kf_widgets.scripts.moves import prophesy

GIFT, CONQUER, BIRD, MOUSE = "Oh, You Shouldn’t Have!", "Go Forth and Conquer", "The Early Bird", "The Second Mouse"
THEY_REAP = [choose_house("brobnar"), reap("Groke")]
THEIR_TRAP = [placed("Overreach", under="Strug"), CONQUER]

LESSONS = [
    Exercise(
        id="prophecy/set-a-trap",
        rules=["prophecy.activate", "prophecy.fulfill"],
        start=scenario(
            opponent=["Groke"], hand=["Strug"], house="logos", prophecies=["Overreach", CONQUER], opponent_aember=5
        ),
        goal=turn_ended() & KEY_STOPPED,
        solution=[prophesy("Overreach", "Strug"), end_turn()],
        reply=THEY_REAP,
        mistakes={"wrong-side": [prophesy(CONQUER, "Strug"), end_turn()], "no-trap": [end_turn()]},
    ),
    Prediction(
        id="prophecy/who-is-you",
        rules=["prophecy.fulfill"],
        start=scenario(you=["Groke"], aember=4, opponent_aember=4, opponent_prophecies=THEIR_TRAP),
        script=[reap("Groke")],
        asks=[
            Ask(aember(), {"their-loss": 5, "no-reap": 2}),
            Ask(place_of("Strug"), {"played": "in_play", "taken-back": "hand"}),
        ],
        by_hand=True,
        reveal=True,
    ),
    Exercise(
        id="prophecy/the-right-card",
        rules=["prophecy.fulfill"],
        start=scenario(opponent=["Groke"], hand=[GIFT, "Umbra"], prophecies=["Overreach", MOUSE], aember=3),
        goal=FORGED,
        solution=[prophesy("Overreach", GIFT), end_turn()],
        reply=THEY_REAP,
        mistakes={
            "played": [play(GIFT)],
            "discarded": [discard(GIFT)],
            "no-fate": [prophesy("Overreach", "Umbra"), end_turn()],
        },
    ),
    Prediction(
        id="prophecy/one-a-turn",
        rules=["prophecy.activate"],
        start=scenario(hand=["Strug", "Chummy"], prophecies=["Overreach", CONQUER, BIRD, MOUSE]),
        script=[prophesy("Overreach", "Strug"), prophesy(BIRD, "Chummy")],
        asks=[Ask(allowed(), {"both-at-once": True})],
    ),
    Exercise(
        id="prophecy/read-the-future",
        rules=["prophecy.activate", "prophecy.fulfill"],
        start=scenario(
            opponent=["Groke", "Foozle"],
            hand=["Chummy"],
            house="logos",
            prophecies=[BIRD, MOUSE],
            aember=4,
            opponent_aember=3,
        ),
        goal=FORGED,
        solution=[prophesy(BIRD, "Chummy"), end_turn()],
        reply=[*THEY_REAP, reap("Foozle")],
        mistakes={"as-it-is-now": [prophesy(MOUSE, "Chummy"), end_turn()]},
    ),
    Exercise(
        id="prophecy/spring-it-early",
        rules=["prophecy.fulfill"],
        start=scenario(you=["Knoxx", "Mighty Tiger"], hand=["Regrowth"], opponent_prophecies=THEIR_TRAP),
        goal=aember() >= 2,
        solution=[reap("Knoxx"), reap("Mighty Tiger"), play("Regrowth")],
        mistakes={"more-to-lose": [play("Regrowth")]},
        reveal=True,
    ),
]
