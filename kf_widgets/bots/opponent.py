"""A bot seated against a person. It moves only when told to, so whoever shows the game sets the pace."""

from __future__ import annotations

from typing import NamedTuple, cast

from kf_widgets.bots.base import Bot
from kf_widgets.engine.history import Moment
from kf_widgets.engine.search import one_way
from kf_widgets.engine.situation import Situation


class Opponent(NamedTuple):
    bot: Bot
    seat: int = 1

    def is_due(self, moment: Situation) -> bool:
        return moment.state.winner is None and moment.state.active == self.seat

    def after_move(self, moment: Moment) -> Moment:
        """One move with all its answers, as one step of the history."""
        return moment.caught_up_with(one_way(moment, self.bot.decide(moment).choice, self._answer)[-1])

    def _answer(self, asked: Situation) -> int | None:
        return cast(int, self.bot.decide(asked).choice) if self.is_due(asked) else None

    def rewound(self, moment: Moment) -> Moment:
        """Where an undo should end: at the person's last decision, since the bot would only repeat its own."""
        while self.is_due(moment) and moment.parent:
            moment = moment.parent
        return moment
