"""Verbs that look into piles, search them and exchange their cards, and that refill a hand."""

from __future__ import annotations

from kf_widgets.engine.rules import drawing, zones
from kf_widgets.engine.terms import Cards, Context, Players
from kf_widgets.engine.vocabulary.selectors import YOU
from kf_widgets.engine.vocabulary.words import targets_of, verb
from kf_widgets.engine.vocabulary.zone_verbs import show


@verb
def refill(context: Context, who: Players = YOU) -> None:
    """Refill a hand as in the draw step, chains and all."""
    for player in who.find(context):
        drawing.refill(context.run, player)


@verb
def look_at(context: Context, cards: Cards) -> None:
    """Only you see the cards, which stay where they are. They become `IT` and `LOOKED_AT`."""
    state = context.state
    context.it = seen = targets_of(context, cards)
    context.looked_at = [(card, state.place[card][1]) for card in seen]
    if seen:
        state.looked_at = {**state.looked_at, **dict.fromkeys(seen, context.you)}
        for card in seen:
            state.find_afresh(card)
        context.run.tell("looked", "zone.look", context.you, seen, len(seen), seen_by=context.you)
    context.did(len(seen), bool(seen), seen)


@verb
def search(context: Context, cards: Cards) -> None:
    """Take what is found into your hand, and show it (ability.search). A verb that follows shuffles the deck."""
    found = targets_of(context, cards)
    context.state.revealed += tuple(found)
    zones.send(context.run, found, "hand", "returned", "ability.search")
    context.did(len(found), bool(found), found)


@verb
def search_for(context: Context, cards: Cards, *, shown: bool = True) -> None:
    """What is found becomes `IT`, for the next verb to move, and your deck is shuffled (ability.search)."""
    context.it = found = targets_of(context, cards)
    if shown:
        show(context, found, "ability.search")
    for card in found:
        context.state.find_afresh(card)
    zones.shuffle_deck(context.run, context.you, "ability.search")
    context.did(len(found), bool(found), found)


@verb
def swap_with_hand(context: Context, discarded: Cards, held: Cards) -> None:
    """A card of a discard pile, which is then `IT`, and one of a hand change places. Neither is discarded."""
    state, run = context.state, context.run
    context.did(0, False)
    context.verb = "return_to_hand"
    for taken in targets_of(context, discarded)[:1]:
        context.verb = "swap_with_hand"
        for given in targets_of(context, held)[:1]:
            at = state.sides[taken.owner].discard.index(taken)
            zones.send(run, (taken,), "hand", "returned", "zone.swap")
            zones.send(run, (given,), "discard", "put_in_discard", "zone.swap", at=at)
            context.did(2, True, (taken, given))


@verb
def swap_deck_and_discard(context: Context, whose: Players = YOU) -> None:
    """The deck is turned over as a block (ruling.reverse-time)."""
    state = context.state
    for player in whose.find(context):
        side = state.sides[player]
        deck = side.deck
        state.set_pile(player, "deck", side.discard)
        state.set_pile(player, "discard", deck[::-1])
        context.run.tell("piles_swapped", "ruling.reverse-time", player)
