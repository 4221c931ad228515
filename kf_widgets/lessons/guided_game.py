"""The kind of lesson that is a whole game against the beginner bot."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kf_widgets.bots import BOTS, play_on
from kf_widgets.decks.deck import Deck, DeckCard
from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Game
from kf_widgets.lessons.kinds import Lesson
from kf_widgets.lessons.sessions.base import lesson_text, opening_and_digest
from kf_widgets.matches.coach import Coaching
from kf_widgets.matches.instructions import Help
from kf_widgets.matches.saved import Notes
from kf_widgets.scripts.story import Story
from kf_widgets.text.language import say
from kf_widgets.text.names import find_printed

BOT = "beginner"


class PracticeDeck(Deck):
    """The copies of each card, house by house. It may be smaller than a real deck."""

    def __init__(self, *houses: Mapping[str, int]) -> None:
        printed = (find_printed(name) for house in houses for name, copies in house.items() for _ in range(copies))
        object.__setattr__(self, "name", "")
        object.__setattr__(self, "cards", tuple(DeckCard(card.id, card.house) for card in printed))


@dataclass(kw_only=True, eq=False, repr=False)
class GuidedGame(Lesson):
    """The learner plays `deck`. `seed` deals their first game, which they begin; later games are left to chance."""

    deck: Deck
    opponent_deck: Deck
    seed: int
    # Where its games are saved.
    folder: str
    # The help in each of the learner's first turns: in their first game, and in every later one.
    help: Sequence[Help]
    later_help: Sequence[Help]

    def words(self, name: str, **values: object) -> str:
        return super().words(name, **values) or say(f"guided.{name}", **values)

    def opening(self, games_played: int = 0) -> Moment:
        return Game(self.deck, self.opponent_deck, self.seed + games_played, first=None if games_played else 0).moment

    def notes(self, games_played: int = 0, explained: Sequence[str] = ()) -> Notes:
        return Notes(BOT, (self.deck.name, self.opponent_deck.name), self.seed, True, tuple(explained), games_played)

    def coaching(self, games_played: int = 0) -> Coaching:
        return Coaching(self.later_help if games_played else self.help, new_words=())

    def text_form(self) -> str:
        start = self.opening()
        end = play_on(start, [BOTS[BOT](self.seed)] * 2)
        return lesson_text(self, opening_and_digest(self, start, Story(start, end)))
