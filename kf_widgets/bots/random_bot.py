"""The bot that does anything legal."""

from __future__ import annotations

from kf_widgets.bots.base import Bot, Decision, answer_numbers
from kf_widgets.engine.run import Run
from kf_widgets.engine.situation import Situation


class RandomBot(Bot):
    def _think(self, moment: Situation) -> Decision:
        choices = answer_numbers(moment) if moment.question else moment.legal
        return Decision(choices[Run(moment.state).roll(len(choices))], "random")
