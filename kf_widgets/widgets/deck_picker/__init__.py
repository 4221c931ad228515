"""The picker of decks, which a deck's page and `kf.play` share."""

from kf_widgets.widgets.deck_picker.widget import DeckPicker, deck_name

__all__ = ["DeckPicker", "deck_name"]
