"""Widgets that observe a game and send it moves. They hold no rule."""

from kf_widgets.guide import Guide
from kf_widgets.widgets.board.board import Attempt, Board
from kf_widgets.widgets.board.scene import Snapshot
from kf_widgets.widgets.cards.card_widget import CardWidget

__all__ = ["Attempt", "Board", "CardWidget", "Guide", "Snapshot"]
