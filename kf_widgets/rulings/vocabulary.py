"""The words in which rulings are written."""

from kf_widgets.game.scenario import exhausted, placed, stunned
from kf_widgets.rulings.claims import (
    OPPONENT,
    YOU,
    aember_on,
    allowed,
    answers,
    armor_left,
    damage,
    forbidden,
    house_of,
    is_exhausted,
    is_ready,
    is_stunned,
    power,
)
from kf_widgets.rulings.moves import action, choose, choose_house, discard, end_turn, fight, play, reap, unstun
from kf_widgets.rulings.ruling import Ruling, card_faq, faq, glossary, turn_sequence

__all__ = [
    "OPPONENT",
    "YOU",
    "Ruling",
    "action",
    "aember_on",
    "allowed",
    "answers",
    "armor_left",
    "card_faq",
    "choose",
    "choose_house",
    "damage",
    "discard",
    "end_turn",
    "exhausted",
    "faq",
    "fight",
    "forbidden",
    "glossary",
    "house_of",
    "is_exhausted",
    "is_ready",
    "is_stunned",
    "placed",
    "play",
    "power",
    "reap",
    "stunned",
    "turn_sequence",
    "unstun",
]
