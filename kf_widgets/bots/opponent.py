"""A bot seated against a person. It moves only when told to, so whoever shows the game sets the pace."""

from __future__ import annotations

from typing import NamedTuple

from kf_widgets.bots.base import Bot
from kf_widgets.engine.history import Moment


class Opponent(NamedTuple):
    bot: Bot
    seat: int = 1

    def is_due(self, moment: Moment) -> bool:
        return moment.state.winner is None and moment.state.active == self.seat

    def after_move(self, moment: Moment) -> Moment:
        """One move with all its answers, as one step of the history."""
        latest = self.bot.decide(moment).made_at(moment)
        while latest.question and self.is_due(latest):
            latest = self.bot.decide(latest).made_at(latest)
        return latest.straight_from(moment)

    def rewound(self, moment: Moment) -> Moment:
        """Where an undo should end: at the person's last decision, since the bot would only repeat its own."""
        while self.is_due(moment) and moment.parent:
            moment = moment.parent
        return moment
