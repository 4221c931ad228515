from kf_widgets.game.game import Game
from kf_widgets.lessons.vocabulary import *


def _duel(
    attacker_power: int = 3,
    defender_power: int = 4,
    defender_armor: int = 0,
    assault: int = 0,
    hazardous: int = 0,
    poison: bool = False,
    elusive: bool = False,
) -> Game:
    attacking = [word for word, has in {f"assault {assault}": assault, "poison": poison}.items() if has]
    defending = [word for word, has in {f"hazardous {hazardous}": hazardous, "elusive": elusive}.items() if has]
    return scenario(
        you=[made_up(attacker_power, keywords=attacking, title="attacker")],
        opponent=[made_up(defender_power, defender_armor, defending, title="defender", house="dis")],
    )


ATTACK = [fight("attacker", "defender")]

LESSONS = [
    Comparison(
        id="assault/with-and-without",
        rules=["keyword.assault"],
        keyword="assault",
        build=lambda has_it: _duel(4, 6, assault=2 if has_it else 0),
        script=ATTACK,
        shows=[damage_taken("defender"), destroyed("defender")],
    ),
    Exercise(
        id="assault/before-the-fight",
        rules=["keyword.assault", "keyword.elusive-detail", "fight.skipped"],
        start=scenario(you=["Mighty Tiger", "Fanghouse"], opponent=["Bordan the Redeemed", "Professor Sutterkin"]),
        goal=creatures("opponent").equals(0),
        solution=[fight("Fanghouse", "Bordan the Redeemed"), fight("Mighty Tiger", "Professor Sutterkin")],
        mistakes={
            "eluded": [fight("Mighty Tiger", "Bordan the Redeemed")],
            "assault-wasted": [fight("Fanghouse", "Professor Sutterkin")],
        },
    ),
    Comparison(
        id="hazardous/with-and-without",
        rules=["keyword.hazardous"],
        keyword="hazardous",
        build=lambda has_it: _duel(5, 3, hazardous=2 if has_it else 0),
        script=ATTACK,
        shows=[damage_taken("attacker"), destroyed("attacker")],
    ),
    Exercise(
        id="hazardous/thorns",
        rules=["keyword.hazardous", "keyword.skirmish-detail", "fight.skipped"],
        start=scenario(you=["Redlock", "Yantzee Gang"], opponent=["Fanghouse"], hand=["Ring of Invisibility"]),
        goal=destroyed("Fanghouse") & (creatures() >= 2),
        solution=[play("Ring of Invisibility", "Yantzee Gang"), fight("Yantzee Gang", "Fanghouse")],
        mistakes={
            "skirmish-no-help": [fight("Redlock", "Fanghouse")],
            "hit-twice": [fight("Yantzee Gang", "Fanghouse")],
            "ring-wasted": [play("Ring of Invisibility", "Redlock")],
        },
    ),
    Comparison(
        id="poison/with-and-without",
        rules=["keyword.poison"],
        keyword="poison",
        build=lambda has_it: _duel(1, 8, poison=has_it),
        script=ATTACK,
        shows=[damage_taken("defender"), destroyed("defender")],
    ),
    Exercise(
        id="poison/one-bite",
        rules=["keyword.poison", "keyword.poison-detail"],
        start=scenario(you=["Inka the Spider"], opponent=["Brammo", "Zorg", "Culf the Quiet"]),
        goal=creatures("opponent") <= 2,
        solution=[fight("Inka the Spider", "Zorg")],
        mistakes={
            "armor": [fight("Inka the Spider", "Brammo")],
            "elusive": [fight("Inka the Spider", "Culf the Quiet")],
        },
    ),
    Exploration(
        id="keywords/explore-a-fight",
        rules=["timing.fight", "keyword.assault", "keyword.hazardous", "keyword.poison", "fight.skipped"],
        knobs={
            "assault": Knob(0, most=6),
            "poison": Knob(False),
            "hazardous": Knob(0, most=6),
            "elusive": Knob(False),
            "defender_armor": Knob(0, most=4),
        },
        build=_duel,
        # The last answer puts assault ahead of hazardous, where the order matters.
        script=[fight("attacker", "defender", "attacker")],
        shows=[survivors("attacker", "defender"), damage_taken("defender")],
    ),
]
