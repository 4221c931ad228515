"""Fights."""

from kf_widgets.rulings.vocabulary import *

CASES = {
    "fight.target-state": Case(
        {"you": ["Troll", "Krump"], "opponent": [exhausted("Dodger"), stunned("Pit Demon")]},
        [
            fight("Troll", "Dodger"),
            damage_on("Troll").equals(5),
            fight("Krump", "Pit Demon"),
            damage_on("Krump").equals(5),
            creatures("opponent").equals(0),
        ],
    ),
}
