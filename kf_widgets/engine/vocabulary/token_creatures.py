"""Words for token creatures."""

from __future__ import annotations

from typing import Literal

from kf_widgets.engine.rules import battleline
from kf_widgets.engine.rules import token_creatures as _tokens
from kf_widgets.engine.terms import Cards, Context, Number, number
from kf_widgets.engine.vocabulary.words import such_that, targets_in_play, targets_of, tell_nothing_counted, verb

TOKEN_CREATURES = such_that("token_creatures", lambda _, card: card.form == "token")

# A flank, or just to the left of the card whose ability it is.
TokenPlace = Literal["left", "right", "its_left"]


def _slot(context: Context, at: TokenPlace | None) -> int | None:
    line = context.state.sides[context.you].battleline
    if at == "its_left":
        return line.index(context.card) if context.card in line else None
    return None if at is None else battleline.slot_on(context.state, context.you, at)


@verb
def make_token(context: Context, count: Number = 1, *, named: str | None = None, at: TokenPlace | None = None) -> None:
    """From the top of your deck, one at a time. They become `IT`. One that is `named` must be your deck's own."""
    run, player, wanted = context.run, context.you, number(context, count)
    made = []
    if wanted <= 0:
        tell_nothing_counted(context)
    for _ in range(wanted if wanted > 0 and _tokens.can_make(run, player, named) else 0):
        if not (deck := context.state.sides[player].deck):
            run.tell("no_card_for_token", _tokens.RULE, player)
            break
        made.append(_tokens.make(run, deck[0], player, _slot(context, at)))
    context.it = made
    context.did(len(made), bool(made) and len(made) == wanted, made)


@verb
def make_tokens_of(context: Context, cards: Cards) -> None:
    """Put these very cards into play face down, one at a time. They become `IT`."""
    run, state = context.run, context.state
    waiting = {card: state.place[card] for card in targets_of(context, cards) if _tokens.can_make(run, card.owner)}
    made = []
    while different := {card.likeness: card for card, place in waiting.items() if state.place.get(card) == place}:
        card = run.ask("next", _tokens.RULE, list(different.values()))
        del waiting[card]
        made.append(_tokens.make(run, card, context.you))
    context.it = made
    context.did(len(made), bool(made), made)


@verb
def flip_face_down(context: Context, cards: Cards) -> None:
    """The creatures become token creatures where they stand. A gigantic one is two cards, and can't."""
    for card in targets_in_play(context, cards):
        if card.form not in ("token", "gigantic") and context.state.zone(card) == "battleline":
            _tokens.flip_face_down(context.run, card)


@verb
def flip_face_up(context: Context, cards: Cards) -> None:
    """The token creatures become their own cards again. Those that are not creatures are discarded."""
    for card in targets_in_play(context, cards):
        if card.form == "token":
            _tokens.flip_face_up(context.run, card)
