"""A deck's view, perhaps with a picker above it, from which the deck can be played."""

from __future__ import annotations

from traitlets import Instance, link

from kf_widgets.decks.deck import Deck
from kf_widgets.widgets.base.base_widget import Visitable
from kf_widgets.widgets.base.stack import Stack
from kf_widgets.widgets.deck_picker import DeckPicker
from kf_widgets.widgets.decks.deck_view import topic_page
from kf_widgets.widgets.decks.playable_view import PlayableDeckView
from kf_widgets.widgets.play.table import PlayTable


class DeckPage(Stack):
    """With `saved_id`, it comes back to a saved game that was being played over it."""

    deck = Instance(Deck, allow_none=True, help="The deck that is shown, or None.")

    def __init__(self, deck: Deck | None, with_picker: bool = False, saved_id: str | None = None) -> None:
        self.picker = DeckPicker(deck, in_address=True) if with_picker else None
        self._view = PlayableDeckView(deck, on_play=lambda _: self.play(), on_lesson=self._keep)
        super().__init__(self._view, deck=deck)
        for part in filter(None, (self.picker, self._view)):
            link((self, "deck"), (part, "deck"))
        self.children = [*filter(None, (self.picker, self._view))]
        if saved_id:
            self._view.visit_table(PlayTable(saved_id=saved_id))

    @property
    def opened(self) -> Visitable | None:
        """The rule, the ruling, the card or the table that is open over the page."""
        return self._view.visited

    def select(self, key: str) -> None:
        """Open a rule by its id, or a ruling by its slug, as a click on it does."""
        self.visit(topic_page(key))

    def play(self) -> None:
        """Open a table with the deck seated. On the page of the user's decks, that keeps it among them."""
        self._keep()
        self._view.visit_table(PlayTable(self.deck))

    def _keep(self) -> None:
        """So that a reload finds the deck of a game or a lesson."""
        if self.picker:
            self.picker.keep()

    def __repr__(self) -> str:
        return repr(self._view if self.deck else self.picker)
