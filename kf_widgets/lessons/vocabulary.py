"""The words in which lessons are written, by the course and, as `kf_widgets.teach`, by teachers."""

from kf_widgets.game.entries import exhausted, made_up, placed, stunned
from kf_widgets.game.naming import Answer
from kf_widgets.game.scenario import scenario
from kf_widgets.lessons.kinds import Ask, Comparison, Exercise, Exploration, Knob, Prediction, Stage, Walkthrough
from kf_widgets.scripts import moves
from kf_widgets.scripts.facts.cards import (
    aember_on,
    are_neighbors,
    armor_of,
    attached,
    damage_on,
    in_play,
    is_ready,
    is_stunned,
    on_flank,
    place_of,
    power_of,
    survivors,
)
from kf_widgets.scripts.facts.events import allowed, cards_drawn, damage_taken, destroyed, happened, turn_ended
from kf_widgets.scripts.facts.players import aember, at_check, chains, creatures, hand_size, keys, your_turn
from kf_widgets.scripts.moves import action, choose, choose_house, discard, end_turn, fight, reap, unstun

__all__ = [
    "Ask",
    "Comparison",
    "Exercise",
    "Exploration",
    "Knob",
    "Prediction",
    "Stage",
    "Walkthrough",
    "action",
    "aember",
    "aember_on",
    "allowed",
    "are_neighbors",
    "armor_of",
    "at_check",
    "attached",
    "cards_drawn",
    "chains",
    "choose",
    "choose_house",
    "creatures",
    "damage_on",
    "damage_taken",
    "destroyed",
    "discard",
    "end_turn",
    "exhausted",
    "fight",
    "hand_size",
    "happened",
    "in_play",
    "is_ready",
    "is_stunned",
    "keys",
    "made_up",
    "on_flank",
    "place_of",
    "placed",
    "play",
    "power_of",
    "reap",
    "scenario",
    "stunned",
    "survivors",
    "turn_ended",
    "unstun",
    "your_turn",
]


def play(card: str, *answers: Answer, flank: str | int = "right") -> moves.ScriptedMove:
    """In a lesson, a creature takes the right flank unless it is given another place."""
    return moves.play(card, *answers, flank=flank)
