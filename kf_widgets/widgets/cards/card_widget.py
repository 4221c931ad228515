"""`CardWidget`: one card, large, with its keywords explained."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
from kf_widgets.game.reference import CardFacts, card
from kf_widgets.game.table import face_of
from kf_widgets.text.language import settings
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.cards.card_parts import card_parts, labels


class CardWidget(BaseWidget):
    """Give it a title, an id, or what `kf.card` returns."""

    module = "card.js"

    def __init__(self, name: str | CardFacts) -> None:
        self._card = name if isinstance(name, CardFacts) else card(name)
        super().__init__(_module=self.module)

    def describe(self) -> Parts:
        view = face_of(Card(1, self._card.printed, owner=0), 0, "hand")
        return {"language": settings.language, "words": labels(), **card_parts(view)}

    def __repr__(self) -> str:
        return repr(self._card)
