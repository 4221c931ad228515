"""Computer players. They ask the engine what is legal and what a move would do, so they play with any cards."""

from kf_widgets.bots.advice import advice
from kf_widgets.bots.base import Bot, Decision
from kf_widgets.bots.beginner import BeginnerBot
from kf_widgets.bots.entrants import BOTS, BotFailed
from kf_widgets.bots.playing import play_on
from kf_widgets.bots.random_bot import RandomBot
from kf_widgets.bots.searcher import SearcherBot

__all__ = ["BOTS", "BeginnerBot", "Bot", "BotFailed", "Decision", "RandomBot", "SearcherBot", "advice", "play_on"]
