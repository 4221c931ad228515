"""Learn KeyForge, and settle its rules questions, on a live board.

>>> import kf_widgets as kf
>>> game = kf.scenario(you=["Sir Marrows"], opponent=["Redlock"])
>>> game.fight("Sir Marrows", "Redlock")
>>> game.find("Sir Marrows").damage
1
"""

from kf_widgets.decks.deck import Deck
from kf_widgets.decks.generator import random_deck
from kf_widgets.decks.loading import load_decks
from kf_widgets.game.entries import exhausted, made_up, placed, stunned
from kf_widgets.game.game import Game
from kf_widgets.game.reference import CARDS, card
from kf_widgets.game.saving.loading import load
from kf_widgets.game.scenario import scenario
from kf_widgets.lessons.course import EXERCISES
from kf_widgets.pages import (
    Lab,
    ask,
    browse_cards,
    course_map,
    exercise,
    export_all,
    export_progress,
    fight_table,
    glossary,
    import_all,
    import_progress,
    my_decks,
    play,
    puzzle,
    review,
    ruling,
    simulate,
    teaching_plan,
    turn_summary,
)
from kf_widgets.puzzles.collection import PUZZLES
from kf_widgets.rulings import RULINGS
from kf_widgets.text.errors import IllegalMove, KeyForgeError
from kf_widgets.text.language import set_language
from kf_widgets.text.rules import RULES
from kf_widgets.text.rules import find_rule as rule

__all__ = [
    "CARDS",
    "EXERCISES",
    "PUZZLES",
    "RULES",
    "RULINGS",
    "Deck",
    "Game",
    "IllegalMove",
    "KeyForgeError",
    "Lab",
    "ask",
    "browse_cards",
    "card",
    "course_map",
    "exercise",
    "exhausted",
    "export_all",
    "export_progress",
    "fight_table",
    "glossary",
    "import_all",
    "import_progress",
    "load",
    "load_decks",
    "made_up",
    "my_decks",
    "placed",
    "play",
    "puzzle",
    "random_deck",
    "review",
    "rule",
    "ruling",
    "scenario",
    "set_language",
    "simulate",
    "stunned",
    "teaching_plan",
    "turn_summary",
]
