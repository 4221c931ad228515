from kf_widgets.game.game import Game
from kf_widgets.lessons.vocabulary import *


def _duel(attacker_power: int, attacker_armor: int, defender_power: int, defender_armor: int) -> Game:
    return scenario(
        you=[made_up(attacker_power, attacker_armor, title="attacker")],
        opponent=[made_up(defender_power, defender_armor, title="defender", house="dis")],
    )


LESSONS = [
    Exercise(
        id="fight/pick-a-target",
        rules=[
            "fight.damage-equals-power",
            "fight.choose-target",
            "fight.who",
            "fight.simultaneous",
            "damage.destroys",
            "damage.tokens",
        ],
        start=scenario(you=["Foozle"], opponent=["Shooler", "Mighty Tiger", "Brain Eater"]),
        goal=(creatures("opponent") <= 2) & in_play("Foozle"),
        solution=[fight("Foozle", "Mighty Tiger")],
        mistakes={"equal": [fight("Foozle", "Shooler")], "stronger": [fight("Foozle", "Brain Eater")]},
    ),
    Prediction(
        id="fight/wounded",
        rules=["damage.power-unchanged", "fight.simultaneous", "damage.persists", "damage.tokens", "damage.destroys"],
        start=scenario(you=["Yantzee Gang"], opponent=[placed("Foozle", damage=4)]),
        script=[fight("Yantzee Gang", "Foozle")],
        asks=[
            Ask(damage_taken("Yantzee Gang"), {"weakened": 1, "struck-first": 0}),
            Ask(survivors("Yantzee Gang", "Foozle"), {"attacker-lives": "first"}),
        ],
        by_hand=True,
    ),
    Exploration(
        id="fight/explore",
        rules=["fight.damage-equals-power", "armor.per-turn", "armor.none", "damage.destroys", "fight.simultaneous"],
        knobs={
            "attacker_power": Knob(4, least=1, most=9),
            "attacker_armor": Knob(2, most=4),
            "defender_power": Knob(5, least=1, most=9),
            "defender_armor": Knob(0, most=4),
        },
        build=_duel,
        script=[fight("attacker", "defender")],
        shows=[damage_taken("attacker"), damage_taken("defender"), survivors("attacker", "defender")],
    ),
    Prediction(
        id="armor/two-hits",
        rules=["armor.per-turn", "armor.any-damage", "armor.refresh"],
        start=scenario(opponent=["Sir Marrows"], hand=["Pound", "Pound"]),
        script=[play("Pound", "Sir Marrows"), play("Pound", "Sir Marrows")],
        asks=[Ask(damage_on("Sir Marrows"), {"every-hit": 0, "fights-only": 4})],
        by_hand=True,
    ),
    Exercise(
        id="armor/wear-it-down",
        rules=["armor.per-turn", "armor.any-damage", "armor.refresh", "damage.tokens", "damage.destroys"],
        start=scenario(you=["Brammo"], opponent=["Sir Marrows"], hand=["Pound"]),
        goal=destroyed("Sir Marrows") & in_play("Brammo"),
        solution=[play("Pound", "Sir Marrows"), fight("Brammo", "Sir Marrows")],
        mistakes={"one-blow": [fight("Brammo", "Sir Marrows"), end_turn()], "no-pound": [discard("Pound")]},
    ),
    Exercise(
        id="fight/live-to-tell",
        rules=["fight.abilities", "damage.tokens", "damage.destroys", "fight.choose-target"],
        start=scenario(
            you=[placed("Groke", damage=2)],
            opponent=["Yantzee Gang", "Professor Sutterkin", "Mighty Tiger"],
            opponent_aember=6,
        ),
        goal=(aember("opponent") <= 5) & keys("opponent").equals(0),
        solution=[fight("Groke", "Professor Sutterkin")],
        mistakes={
            "both-fall": [fight("Groke", "Yantzee Gang")],
            "old-wounds": [fight("Groke", "Mighty Tiger")],
            "let-them": [end_turn()],
        },
        spotlight=["Groke"],
    ),
    Prediction(
        id="fight/defender",
        rules=["fight.abilities"],
        start=scenario(you=["Mighty Tiger"], opponent=["Groke"], aember=3),
        script=[fight("Mighty Tiger", "Groke")],
        asks=[Ask(aember(), {"defender-too": 2})],
        by_hand=True,
    ),
    Prediction(
        id="fight/no-enemy",
        rules=["fight.needs-target", "fight.choose-target"],
        start=scenario(you=["Groke", "Dust Imp"], opponent_aember=6),
        script=[fight("Groke")],
        asks=[Ask(allowed(), {"no-target": True})],
    ),
]

COMMON_MISTAKES = {6: "fight/wounded", 7: "armor/two-hits", 10: "fight/live-to-tell"}
