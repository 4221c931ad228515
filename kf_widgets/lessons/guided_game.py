"""The kind of lesson that is a whole game against the beginner bot."""

from __future__ import annotations

from dataclasses import dataclass

from kf_widgets.decks.deck import Deck
from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Game
from kf_widgets.lessons.kinds import Lesson


@dataclass(kw_only=True, eq=False, repr=False)
class GuidedGame(Lesson):
    """The learner plays `deck`. `seed` deals their first game, which they begin; later games are left to chance."""

    deck: Deck
    opponent_deck: Deck
    seed: int

    def opening(self, games_played: int = 0) -> Moment:
        return Game(self.deck, self.opponent_deck, self.seed + games_played, first=None if games_played else 0).moment
