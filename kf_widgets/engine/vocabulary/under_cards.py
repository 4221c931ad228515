"""Verbs that put cards under another card."""

from __future__ import annotations

from kf_widgets.engine.rules import zones
from kf_widgets.engine.terms import Cards, Context
from kf_widgets.engine.vocabulary.selectors import SELF
from kf_widgets.engine.vocabulary.words import tell_no_target, verb
from kf_widgets.engine.vocabulary.zone_verbs import traceable


def _put(context: Context, cards: Cards, holders: Cards, kind: str, rule: str, *, face_up: bool) -> None:
    holder = next((each for each in holders.find(context) if each in context.state.in_play), None)
    if holder is None:
        tell_no_target(context)
        context.did(0, False)
        return
    targets = [card for card in traceable(context, cards) if card is not holder]
    moved = zones.send(context.run, targets, "under", kind, rule, under=zones.Under(holder, face_up))
    context.did(len(moved), bool(moved) and len(moved) == len(targets), moved)


@verb
def put_under(context: Context, cards: Cards, holder: Cards = SELF) -> None:
    """Face down under this card, or under another."""
    _put(context, cards, holder, "put_under", "zone.under", face_up=False)


@verb
def put_face_up_under(context: Context, cards: Cards) -> None:
    """Under this card, for both players to see."""
    _put(context, cards, SELF, "put_face_up_under", "zone.under", face_up=True)


@verb
def graft(context: Context, cards: Cards) -> None:
    """On to this card. The grafted cards are `UNDER_IT & FACE_UP`."""
    _put(context, cards, SELF, "grafted", "zone.graft", face_up=True)
