"""The picker of decks, which a deck's page and `kf.play` share."""

from kf_widgets.widgets.deck_picker.deck_parts import deck_name
from kf_widgets.widgets.deck_picker.widget import DeckPicker

__all__ = ["DeckPicker", "deck_name"]
