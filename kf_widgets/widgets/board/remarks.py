"""What a card's face doesn't say of its place in a game: what it really is, and what lies face down."""

from __future__ import annotations

from collections.abc import Iterator

from kf_widgets.game.table import CardView
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.card_parts import card_parts


def placed_card_parts(card: CardView) -> Parts:
    parts = card_parts(card)
    for each in (card, *card.upgrades, *card.under):
        if each is None:
            continue
        notes = {
            "really": each.really and each.really.handle,
            "face_down": each.face_down,
            "reference": each.reference,
            "apart": each.reference == "token_creature",
            "remarks": list(_remarks(each)),
        }
        parts[f"card/{each.handle}"] |= {name: value for name, value in notes.items() if value}
        if each.really:
            parts |= card_parts(each.really)
            parts[f"card/{each.really.handle}"]["apart"] = True
    return parts


def _remarks(card: CardView) -> Iterator[str]:
    if card.reference:
        yield say(f"board.remarks.{'active_prophecy' if card.under else card.reference}")
    if card.face_down:
        yield say("board.remarks.face_down")
    if card.under:
        yield say("board.remarks.under", cards=card.cards_under())
