from kf_widgets.game.game import Game
from kf_widgets.lessons.course.aims import KEY_STOPPED
from kf_widgets.lessons.course.later.aims import NO_KEY_FOR_THEM
from kf_widgets.lessons.vocabulary import *
from kf_widgets.scripts.facts.players import pile_size


def _face_down(title: str) -> dict[str, object]:
    return placed(title) | {"token": True}


def _attack_by_a_neighbor(splash_attack: bool) -> Game:
    return scenario(
        you=[made_up(5, keywords="splash-attack 2" if splash_attack else (), title="attacker")],
        opponent=[made_up(3, title=title, house="dis") for title in ("defender", "neighbor")],
    )


CROGG, WARRIOR, RETIREMENT = "Crogg the Clumsy", "Bellatoran Warrior", "Forced Retirement"
LEADER, TRAINER = "Phalanx Leader", "Legionary Trainer"

LESSONS = [
    Exercise(
        id="tokens/head-count",
        rules=["creature.token"],
        start=scenario(hand=["Membership Drive", "Grey Abbess"], token="Defender", aember=4),
        goal=aember() >= 6,
        solution=[play("Grey Abbess"), play("Membership Drive")],
        mistakes={"counted-too-soon": [play("Membership Drive")]},
    ),
    Exercise(
        id="tokens/like-any-other",
        rules=["creature.token"],
        start=scenario(hand=[LEADER, TRAINER], token=WARRIOR, opponent=["Charette", "Redlock"]),
        goal=creatures("opponent").equals(0),
        solution=[play(TRAINER), fight(WARRIOR, "Charette"), play(LEADER), fight(WARRIOR, "Redlock")],
        mistakes={"exhausted": [play(LEADER)]},
    ),
    Prediction(
        id="tokens/unmasked",
        rules=["creature.token-leaves"],
        start=scenario(you=[_face_down("Zorg")], opponent=["Groke"], token="Grunt"),
        script=[fight("Grunt", "Groke")],
        asks=[Ask(damage_taken("Groke"), {"hidden-power": 7}), Ask(pile_size("discard"), {"vanishes": 0})],
        by_hand=True,
    ),
    Exercise(
        id="tokens/have-a-look",
        rules=["creature.token-hidden", "creature.token-leaves"],
        start=scenario(you=[_face_down(RETIREMENT)], opponent=["Zorg"], hand=["Avid Collecting"], token="Prospector"),
        goal=destroyed("Zorg"),
        solution=[play("Avid Collecting"), play(RETIREMENT)],
        mistakes={"fought": [fight("Prospector", "Zorg")]},
    ),
    Comparison(
        id="splash-attack/with-and-without",
        rules=["keyword.splash-attack"],
        keyword="splash-attack",
        build=_attack_by_a_neighbor,
        script=[fight("attacker", "defender")],
        shows=[damage_taken("neighbor")],
    ),
    Exercise(
        id="splash-attack/aim-between",
        rules=["keyword.splash-attack", "keyword.elusive"],
        start=scenario(you=[CROGG], opponent=["Umbra", "Knuckles Bolton", "Professor Sutterkin"]),
        goal=destroyed("Umbra") & destroyed("Professor Sutterkin"),
        solution=[fight(CROGG, "Knuckles Bolton")],
        mistakes={"head-on": [fight(CROGG, "Umbra")]},
    ),
    Exercise(
        id="treachery/a-gift",
        rules=["keyword.treachery"],
        start=scenario(hand=["Malforge"], opponent_aember=9),
        goal=NO_KEY_FOR_THEM,
        solution=[play("Malforge"), end_turn()],
        mistakes={"feared-it": [discard("Malforge")], "kept-it": [end_turn()]},
    ),
    Exercise(
        id="versatile/any-house",
        rules=["keyword.versatile"],
        start=scenario(you=["Yantzee Gang", exhausted("Groke")], hand=["Narplet"], opponent_aember=6),
        goal=KEY_STOPPED,
        solution=[play("Narplet", flank="left"), action("Yantzee Gang")],
        mistakes={"wrong-house": [action("Yantzee Gang")], "wrong-flank": [play("Narplet", flank="right")]},
    ),
]
