"""`PlayableDeckView`: a deck's view from which the deck is learnt, tried, mined and played."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kf_widgets.decks.deck import Deck
from kf_widgets.lessons.deck_primer import lesson_path
from kf_widgets.widgets.course.following_progress import FollowingProgress
from kf_widgets.widgets.decks.deck_view import DeckView


class PlayableDeckView(DeckView, FollowingProgress):
    """It follows progress, since after a reload the sheet of a lesson is another widget's."""

    def __init__(
        self, deck: Deck | None, on_play: Callable[[Deck], object], on_lesson: Callable[[], object] = lambda: None
    ) -> None:
        self._on_play, self._on_lesson = on_play, on_lesson
        super().__init__(deck, self._button_pressed)

    def _button_pressed(self, deck: Deck, message: dict[str, Any]) -> None:
        # Each page is imported on first use, so that the deck shows sooner.
        match message:
            case {"do": "play"}:
                self._on_play(deck)
            case {"do": "trial"}:
                from kf_widgets.widgets.decks.deck_trial import DeckTrial

                self.visit(DeckTrial(deck))
            case {"do": "mine"}:
                from kf_widgets.widgets.decks.deck_mine import DeckMine

                self.visit(DeckMine(deck))
            case {"do": "lesson", "id": str(lesson_id)} if lesson_id in lesson_path(deck):
                from kf_widgets.widgets.decks.path_board import PathBoard

                self._on_lesson()
                self.visit(PathBoard(self.deck or deck, lesson_id))
