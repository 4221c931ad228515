"""Widgets that observe a game and send it moves. They hold no rule."""

from kf_widgets.widgets.board import Attempt, Board
from kf_widgets.widgets.card_widget import CardWidget
from kf_widgets.widgets.guide import Guide
from kf_widgets.widgets.scene import Snapshot

__all__ = ["Attempt", "Board", "CardWidget", "Guide", "Snapshot"]
