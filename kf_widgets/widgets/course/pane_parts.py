"""A comparison's little tables, as panes.js draws them."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.game.table import CardView, SideView
from kf_widgets.guide import Pane
from kf_widgets.scripts.story import game_at
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.card_parts import rule_parts, whole_card


def _card(card: CardView, gone: bool = False) -> Parts:
    return whole_card(card) | {"handle": card.handle, "gone": gone}


def _in_play(before: SideView, after: SideView) -> list[Parts]:
    """A card that has left play keeps its place, so that the two tables line up."""
    cards = [_card(card) for card in (*after.battleline, *after.artifacts) if card]
    for place, card in enumerate((*before.battleline, *before.artifacts)):
        if card and all(card.handle != each["handle"] for each in cards):
            cards.insert(place, _card(card, gone=True))
    return cards


def _pane(pane: Pane, other: Pane) -> Parts:
    before, after = (game_at(moment).table() for moment in (pane.before, pane.after))
    rows = [
        {"name": after.sides[seat].name, "aember": after.sides[seat].aember, "zone": "battleline"}
        | {"cards": _in_play(before.sides[seat], after.sides[seat])}
        for seat in (1, 0)
    ]
    # The hand is worth its room only if the move is made from it.
    if pane.from_hand:
        rows.append({"zone": "hand", "cards": [_card(card) for card in after.sides[0].hand if card]})
    compared = bool(other.results)
    shared = {line.text for line in other.log}
    lines = [{"text": line.text, "differs": compared and line.text not in shared} for line in pane.lines]
    results = [{"text": text, "differs": text not in other.results} for text in pane.results]
    return {"heading": pane.heading, "rows": rows, "lines": lines, "results": results}


def pane_parts(panes: Sequence[Pane]) -> Parts:
    drawn = [_pane(pane, other) for pane, other in zip(panes, reversed(panes), strict=True)]
    cards = [card for pane in drawn for row in pane["rows"] for card in row["cards"]]
    meanings = [meaning for card in cards for meaning in (*card["keywords"], *card["terms"], *card.get("states", ()))]
    return {"panes": drawn} | rule_parts(meaning["rule"] for meaning in meanings) if panes else {}
