from kf_widgets.game.game import Game
from kf_widgets.lessons.vocabulary import *

HELD = ["Mighty Tiger", "Shooler", "Knoxx", "Dust Imp", "Regrowth", "Foozle", "World Tree", "Brammo"]


def _about_to_draw(hand: int) -> Game:
    return scenario(you=["Groke"], hand=HELD[:hand], deck=HELD[::-1], house="brobnar")


LESSONS = [
    Exercise(
        id="main/any-order",
        rules=["main.any-number", "main.any-order", "play.active-house", "use.active-house"],
        start=scenario(you=["Groke"], hand=["Foozle", "Brammo", "Cowfyne"]),
        goal=(creatures() >= 4) & (aember() >= 1),
        solution=[play("Foozle"), reap("Groke"), play("Brammo"), play("Cowfyne")],
        mistakes={
            "one-card": [play("Foozle"), reap("Groke"), end_turn()],
            "discarded": [discard("Foozle")],
            "just-played": [play("Foozle"), reap("Foozle")],
        },
    ),
    Prediction(
        id="main/first-turn",
        rules=["turn.first-turn", "setup.starting-hands"],
        start=scenario(
            hand=["Groke", "Foozle", "Brammo", "Shooler", "Dust Imp", "Knoxx", "Mighty Tiger"], first_turn=True
        ),
        script=[play("Groke"), discard("Brammo")],
        asks=[Ask(allowed(), {"one-of-each": True})],
        spotlight=["Groke", "Brammo"],
    ),
    Prediction(
        id="ready/every-house",
        rules=["ready.all", "ready.two-states"],
        start=scenario(you=[exhausted("Groke"), exhausted("Knoxx")], opponent=[exhausted("Shooler")], deck=HELD),
        script=[end_turn()],
        asks=[Ask(is_ready("Knoxx"), {"active-house-only": False}), Ask(is_ready("Shooler"), {"both-sides": True})],
        by_hand=True,
    ),
    Exploration(
        id="draw/explore",
        rules=["draw.to-six", "draw.six-or-more", "draw.no-hand-limit"],
        knobs={"hand": Knob(4, most=len(HELD))},
        build=_about_to_draw,
        script=[end_turn()],
        shows=[cards_drawn(), hand_size()],
    ),
    Exercise(
        id="draw/make-room",
        rules=["discard.from-hand", "draw.to-six", "draw.six-or-more"],
        start=scenario(you=[exhausted("Groke")], hand=["Pound", "Pound", "Shooler", "Dust Imp", "Knoxx", "Regrowth"]),
        goal=(cards_drawn() >= 2) & damage_on("Groke").equals(0),
        solution=[discard("Pound"), discard("Pound"), end_turn()],
        mistakes={
            "hoarded": [end_turn()],
            "played": [play("Pound", "Groke")],
            "other-house": [discard("Regrowth")],
        },
    ),
    Prediction(
        id="draw/reshuffle",
        rules=["draw.reshuffle", "draw.to-six"],
        start=scenario(
            you=[exhausted("Groke")],
            hand=["Shooler", "Knoxx"],
            deck=["Foozle"],
            discard=["Brammo", "Dust Imp", "Mighty Tiger", "Regrowth", "Blood of Titans", "World Tree"],
            house="brobnar",
        ),
        script=[end_turn()],
        asks=[Ask(cards_drawn(), {"deck-runs-out": 1, "six-more": 6})],
        by_hand=True,
        spotlight=["deck/0", "discard/0"],
    ),
    Prediction(
        id="draw/check",
        rules=["turn.check", "turn.pass", "turn.active-player", "turn.alternate"],
        start=scenario(you=["Groke"], opponent=["Shooler"], aember=5, opponent_aember=7, deck=HELD),
        script=[reap("Groke"), end_turn()],
        asks=[Ask(at_check(), {"secret": False}), Ask(keys("opponent"), {"no-step-one": 0})],
        by_hand=True,
        spotlight=["aember"],
    ),
]

COMMON_MISTAKES = {4: "draw/make-room", 5: "main/first-turn"}
