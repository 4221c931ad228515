"""Token creatures: cards that are in play face down, as the creature on their owner's reference card."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import entering, zones
from kf_widgets.engine.run import Run
from kf_widgets.engine.state import State

RULE = "creature.token"


def can_make(run: Run, player: int, named: str | None = None) -> bool:
    """Does the player's deck come with a token creature, or with the one named? If not, the log says so."""
    token = run.state.sides[player].token
    fits = token is not None and named in (None, token.id)
    if not fits:
        run.tell("no_such_token" if token else "no_token", RULE, player)
    return fits


def make(run: Run, card: Card, player: int, slot: int | None = None) -> Card:
    """The card enters play face down. Its owner `can_make` a token creature."""
    token = run.state.sides[card.owner].token
    assert token
    return entering.put_into_play(run, run.state.new_token(card, token), player, place=slot, rule=RULE)


def flip_face_down(run: Run, card: Card) -> Card | None:
    """It neither leaves nor enters play, so it keeps its place and all that is on it (card.flip)."""
    state = run.state
    token = state.sides[card.owner].token
    if token is None:
        run.tell("flipped_to_nothing", "card.flip", card.owner, (card,))
        _discard(run, card)
        return None
    stay = state.flip(card, token)
    run.tell("flipped_down", "card.flip", state.in_play[stay], (stay,), other=card)
    return stay


def even_if_flipped(state: State, card: Card) -> Card:
    """The card or, if it has just been turned face down, the token creature that it goes on as."""
    if card in state.in_play or card in state.last_seen:
        return card
    return next((token for token, back in state.backs.items() if back in card.physical), card)


def flip_face_up(run: Run, token: Card) -> Card | None:
    """Returns the creature that it is now. Any other card can't stay in a battleline, and is discarded."""
    state, player = run.state, run.state.in_play[token]
    (piece,) = state.pieces(token)
    if piece.type == "creature" and not piece.printed.other_half:
        card = state.flip(token)
        run.tell("flipped_up", "card.flip", player, (card,), other=token)
        return card
    run.tell("flipped_away", "card.flip", player, (piece,), other=token)
    _discard(run, token)
    return None


def _discard(run: Run, card: Card) -> None:
    """It is no creature now, so its Æmber goes to nobody, and no ward keeps it."""
    state = run.state
    if aember := state.aember.get(card, 0):
        state.set_tokens("aember", card, 0)
        run.tell("aember_to_supply", "card.flip", state.in_play[card], (card,), aember)
    zones.send(run, (card,), "discard", "put_in_discard", "card.flip", unstoppable=True)
