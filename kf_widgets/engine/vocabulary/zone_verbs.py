"""Verbs that move cards from one zone to another, or show them."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import drawing, zones
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.sides import HIDDEN_ZONES, Zone
from kf_widgets.engine.terms import Cards, Context, Number, Players, number
from kf_widgets.engine.vocabulary.selectors import DISCARD, FOE, HAND, IT, SELF, THOSE, YOU
from kf_widgets.engine.vocabulary.words import targets_of, verb


def traceable(context: Context, cards: Cards) -> Sequence[Card]:
    """An effect follows a card out of play, but not to a hidden zone (leave.hidden-zone), nor back into play."""
    state, found = context.state, targets_of(context, cards)
    followed, lost = [], False
    for card in found:
        if card in state.in_play or card not in state.last_seen:
            followed += [card] if card in state.place else []
            continue
        unseen = HIDDEN_ZONES if cards in (IT, SELF, FOE, THOSE) else ()
        pieces = [each for each in card.physical if state.zone(each) and each not in state.in_play]
        followed += [each for each in pieces if state.zone(each) not in unseen]
        lost |= any(state.zone(each) in unseen for each in pieces)
    if lost:
        context.run.tell("lost_track", "leave.hidden-zone", context.you)
    return followed


def _send(context: Context, cards: Cards, zone: Zone, kind: str, rule: str, abductor: int | None = None) -> None:
    targets = traceable(context, cards)
    moved = zones.send(context.run, targets, zone, kind, rule, abductor)
    context.did(len(moved), bool(moved) and len(moved) == len(targets), moved)


@verb
def draw(context: Context, count: Number = 1) -> None:
    """Draw cards from your deck, as in `draw(2)`."""
    wanted = number(context, count)
    if not wanted:
        context.run.tell("nothing_counted", "ability.for-each", context.you)
    drawing.draw(context.run, context.you, wanted, "ability.follow-text")


@verb
def discard(context: Context, cards: Cards) -> None:
    """One at a time (discard.one-at-a-time)."""
    targets = [(card, context.state.place[card]) for card in targets_of(context, cards) if card in context.state.place]
    discarded = []
    for card, place in targets:
        if context.state.place.get(card) == place and drawing.discard(context.run, card, "discard.owner-pile"):
            discarded.append(card)
        settle(context.run)
    context.did(len(discarded), bool(discarded), discarded)


@verb
def discard_until(context: Context, wanted: Cards) -> None:
    """From the top of your deck. The card that stopped it becomes `IT`."""
    context.it = ()
    for card in context.state.sides[context.you].deck:
        drawing.discard(context.run, card, "discard.owner-pile")
        if wanted.test(context, card):
            context.it = (card,)
            return


@verb
def archive(context: Context, cards: Cards) -> None:
    """Put cards into their owners' archives, as in `archive(one(HAND))`."""
    _send(context, cards, "archives", "archived", "archive.only-by-ability")


@verb
def abduct(context: Context, cards: Cards) -> None:
    """Put cards into your archives, whoever owns them (archive.enemy-cards)."""
    _send(context, cards, "archives", "archived", "archive.enemy-cards", context.you)


@verb
def purge(context: Context, cards: Cards) -> None:
    """Take cards out of the game, as in `purge(one(EITHER_DISCARD))`."""
    _send(context, cards, "purged", "purged", "zone.purge")


@verb
def return_to_hand(context: Context, cards: Cards) -> None:
    """Put cards into their owners' hands, as in `return_to_hand(one(CREATURES))`."""
    _send(context, cards, "hand", "returned", "leave.owner-zone")


@verb
def put_on_deck(context: Context, cards: Cards) -> None:
    """Where several go on one deck, the active player stacks them."""
    left = list(traceable(context, cards))
    top_first: list[Card] = []
    while left:
        different = {card.printed: card for card in left if card.owner == left[0].owner}
        top_first.append(context.run.ask("deck_order", "choice.active-player", list(different.values())))
        left.remove(top_first[-1])
    moved = zones.send(context.run, top_first[::-1], "deck", "put_on_deck", "leave.owner-zone")
    context.did(len(moved), bool(moved), moved)


@verb
def shuffle_in(context: Context, cards: Cards) -> None:
    """Each card goes into its owner's deck. With none to shuffle in from your own piles, yours is shuffled anyway."""
    _send(context, cards, "deck", "shuffled_in", "leave.owner-zone")
    owners = {card.owner for card in context.done_to}
    if any(term in (HAND, DISCARD) for term in cards.walk()):
        owners.add(context.you)  # ability.shuffle-zero
    for player in sorted(owners):
        zones.shuffle_deck(context.run, player, "zone.order")


@verb
def shuffle_deck(context: Context, whose: Players = YOU) -> None:
    """As in `shuffle_deck()` or `shuffle_deck(OPPONENT)`."""
    for player in whose.find(context):
        zones.shuffle_deck(context.run, player, "zone.order")


@verb
def put_under(context: Context, cards: Cards) -> None:
    """Face down under this card."""
    state, holder = context.state, context.card
    for card in targets_of(context, cards) if holder in state.in_play else ():
        state.put_under(card, holder)
        context.run.tell("put_under", "zone.under", context.you, (card,), other=holder, seen_by=context.you)


@verb
def reveal(context: Context, cards: Cards) -> None:
    """Show cards to both players. They become `IT`."""
    context.it = shown = targets_of(context, cards)
    if shown:
        context.state.revealed += tuple(shown)
        for card in shown:
            context.state.find_afresh(card)
        context.run.tell("revealed", "zone.visibility", context.state.place[shown[0]][0], shown, len(shown))
    context.did(len(shown), bool(shown), shown)


@verb
def search(context: Context, cards: Cards) -> None:
    """Take what is found into your hand, and show it (ability.search). A verb that follows shuffles the deck."""
    found = targets_of(context, cards)
    context.state.revealed += tuple(found)
    zones.send(context.run, found, "hand", "returned", "ability.search")
    context.did(len(found), bool(found), found)
