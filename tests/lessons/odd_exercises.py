"""Exercises with goals and starts that a teacher might write, and the course has none of."""

from kf_widgets.teach import (
    Exercise,
    aember,
    choose,
    choose_house,
    creatures,
    destroyed,
    end_turn,
    fight,
    happened,
    keys,
    place_of,
    play,
    reap,
    scenario,
    turn_ended,
)


def teachers(**fields):
    return Exercise(task="Reach the goal.", **fields)


def at_a_question():
    game = scenario(opponent=["Umbra", "Zorg", "Charette"], hand=["Pound"])
    game.play("Pound")
    return game


TEACHERS = {
    "either": teachers(
        start=scenario(you=["Groke", "Foozle"], opponent=["Zorg", "Umbra"], aember=1),
        goal=(aember() > 2) | destroyed("Zorg"),
        solution=[reap("Groke"), reap("Foozle")],
    ),
    "exactly": teachers(
        start=scenario(you=["Groke", "Foozle", "Brammo"], opponent=["Umbra"], hand=["Pound"]),
        goal=aember().equals(2) & turn_ended() & ~happened("played") & place_of("Umbra").equals("discard"),
        solution=[reap("Groke"), reap("Brammo"), fight("Foozle", "Umbra"), end_turn()],
    ),
    "sweep": teachers(
        start=scenario(opponent=["Zorg"], hand=["Coward's End", "Groke"]),
        goal=(creatures() >= 1) & destroyed("Zorg"),
        solution=[play("Coward's End"), play("Groke")],
    ),
    "race": teachers(
        start=scenario(you=["Groke"], opponent=["Zorg"], aember=5, keys=2, opponent_aember=5, opponent_keys=2),
        goal=keys() >= 3,
        turns=2,
        reply=[choose_house("mars"), reap("Zorg")],
        solution=[reap("Groke"), end_turn()],
    ),
    "key by a card": teachers(
        start=scenario(you=["Knoxx", "Fanghouse"], opponent=["Umbra"], hand=["Key Charge"], aember=5),
        goal=keys() >= 1,
        solution=[reap("Knoxx"), reap("Fanghouse"), play("Key Charge", "yes")],
    ),
    "check": teachers(
        start=scenario(you=["Groke", "Foozle"], opponent=["Umbra"], aember=4),
        goal=happened("check", who="you") >= 1,
        solution=[reap("Groke"), reap("Foozle"), end_turn()],
    ),
    "discount": teachers(
        start=scenario(hand=["Titan Mechanic"], opponent_aember=5),
        goal=turn_ended() & (keys("opponent") < 1),
        solution=[end_turn()],
    ),
    "half a move": teachers(start=at_a_question(), goal=destroyed("Umbra"), solution=[choose("Umbra")]),
}
