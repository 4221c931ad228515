"""Computer players. They ask the engine what is legal and what a move would do, so they play with any cards."""

from kf_widgets.bots.advice import advice
from kf_widgets.bots.base import Bot, Decision, play_on
from kf_widgets.bots.beginner import BeginnerBot
from kf_widgets.bots.random_bot import RandomBot
from kf_widgets.bots.searcher import SearcherBot

BOTS: dict[str, type[Bot]] = {"random": RandomBot, "beginner": BeginnerBot, "searcher": SearcherBot}

__all__ = ["BOTS", "BeginnerBot", "Bot", "Decision", "RandomBot", "SearcherBot", "advice", "play_on"]
