"""Verbs that move cards from one zone to another, or show them."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.cards import READ_DISCARD_ORDER, Card
from kf_widgets.engine.memory import TriggerEvent
from kf_widgets.engine.rules import archives, drawing, zones
from kf_widgets.engine.sides import HIDDEN_ZONES, Zone
from kf_widgets.engine.terms import Cards, Context, Number, Players, number
from kf_widgets.engine.triggers import announce
from kf_widgets.engine.vocabulary.picks import Pick
from kf_widgets.engine.vocabulary.selectors import FOE, IT, ORIGIN, SELF, THOSE, YOU
from kf_widgets.engine.vocabulary.words import targets_of, tell_nothing_counted, verb


def traceable(context: Context, cards: Cards) -> Sequence[Card]:
    """An effect follows a card out of play, but not to a hidden zone (leave.hidden-zone), nor back into play."""
    state, found = context.state, targets_of(context, cards)
    followed, lost = [], False
    for card in found:
        if card in state.in_play or card not in state.last_seen:
            followed += [card] if card in state.place else []
            continue
        unseen = HIDDEN_ZONES if cards in (IT, SELF, FOE, THOSE, ORIGIN) else ()
        pieces = [each for each in state.pieces(card) if state.zone(each) and each not in state.in_play]
        followed += [each for each in pieces if state.zone(each) not in unseen]
        lost |= any(state.zone(each) in unseen for each in pieces)
    if lost:
        context.run.tell("lost_track", "leave.hidden-zone", context.you)
    return followed


def called_for(context: Context, cards: Cards) -> int:
    """How many cards a verb must move for "if you do" to hold."""
    if cards.name in ("top_of_deck", "bottom_of_deck", "top_discards", "bottom_discards", "several"):
        return max(1, number(context, cards.args[0]))
    return max(1, number(context, cards.args[1])) if cards.name == "at_random" else 1


def _report(context: Context, moved: Sequence[Card], out_of: int) -> None:
    context.looked_at = [each for each in context.looked_at if each[0] not in moved]
    context.did(len(moved), len(moved) >= out_of, moved)


def _send(context: Context, cards: Cards, zone: Zone, kind: str, rule: str, abductor: int | None = None) -> None:
    wanted, targets = called_for(context, cards), traceable(context, cards)
    _report(context, zones.send(context.run, targets, zone, kind, rule, abductor), max(wanted, len(targets)))


@verb
def draw(context: Context, count: Number = 1, who: Players = YOU) -> None:
    """Draw cards, as in `draw(2)` or `draw(1, OPPONENT)`."""
    wanted = number(context, count)
    if not wanted:
        tell_nothing_counted(context)
    for player in who.find(context):
        drawing.draw(context.run, player, wanted, "ability.follow-text")


@verb
def archive(context: Context, cards: Cards) -> None:
    """Put cards into their owners' archives, as in `archive(one(HAND))`."""
    wanted, targets = called_for(context, cards), traceable(context, cards)
    _report(context, archives.archive(context.run, targets), max(wanted, len(targets)))


@verb
def put_in_archives(context: Context, cards: Cards) -> None:
    """As `archive`, for a text that says "put": the cards don't count as archived."""
    _send(context, cards, "archives", "archived", "archive.only-by-ability")


@verb
def abduct(context: Context, cards: Cards, *, own_stay: bool = False) -> None:
    """Put cards into your archives, whoever owns them (archive.enemy-cards)."""
    _send(context, cards, "archives", "archived", "archive.enemy-cards", context.you)
    if own_stay:  # your own are then archived cards like any other
        own = {piece for card in context.done_to if card.owner == context.you for piece in context.state.pieces(card)}
        context.state.abducted -= own


@verb
def purge(context: Context, cards: Cards) -> None:
    """Take cards out of the game, as in `purge(one(EITHER_DISCARD))`."""
    _send(context, cards, "purged", "purged", "zone.purge")


@verb
def return_to_hand(context: Context, cards: Cards) -> None:
    """Put cards into their owners' hands, as in `return_to_hand(one(CREATURES))`."""
    _send(context, cards, "hand", "returned", "leave.owner-zone")


def _stacked(context: Context, cards: Sequence[Card], purpose: str) -> list[Card]:
    """Where several go to one deck, the active player orders them, the outermost first."""
    left: list[Card] = list(cards)
    stacked: list[Card] = []
    while left:
        different = {(card.printed, card.enhancements): card for card in left if card.owner == left[0].owner}
        stacked.append(
            context.run.ask(purpose, "choice.active-player", list(different.values()), picked=tuple(stacked))
        )
        left.remove(stacked[-1])
    return stacked


@verb
def put_on_deck(context: Context, cards: Cards) -> None:
    """Where several go on one deck, the active player stacks them."""
    top_first = _stacked(context, traceable(context, cards), "deck_order")
    _report(context, zones.send(context.run, top_first[::-1], "deck", "put_on_deck", "leave.owner-zone"), 1)


@verb
def scatter_on_deck(context: Context, cards: Cards) -> None:
    """On top of their owners' decks, in a random order."""
    state, run = context.state, context.run
    heights = [len(side.deck) for side in state.sides]
    _send(context, cards, "deck", "put_on_deck", "leave.owner-zone")
    for player, side in enumerate(state.sides):
        if (added := len(side.deck) - heights[player]) > 1:
            state.set_pile(player, "deck", run.shuffled(side.deck[:added]) + side.deck[added:])
            run.tell("top_shuffled", "zone.order", player, amount=added)


@verb
def put_on_bottom(context: Context, cards: Cards) -> None:
    """Where several go under one deck, the active player orders them."""
    wanted = called_for(context, cards)
    targets = _stacked(context, traceable(context, cards), "bottom_order")[::-1]
    moved = zones.send(context.run, targets, "deck", "put_on_bottom", "leave.owner-zone", at=zones.BOTTOM)
    _report(context, moved, max(wanted, len(targets)))


def _whose_piles(context: Context, cards: Cards, names: tuple[str, ...]) -> set[int]:
    """The players whose piles of these kinds the cards come from, though there may be none to take."""
    whose = [term.args[-1] for term in cards.walk() if term.name in names]
    sure = [each for each in whose if each.name != "each_player" or not isinstance(cards, Pick)]
    takers = {card.owner for card in context.done_to} if len(sure) < len(whose) else set()
    return takers.union(*(each.find(context) for each in sure))


@verb
def shuffle_in(context: Context, cards: Cards) -> None:
    """Each card goes into its owner's deck. With none to take from a player's piles, theirs is shuffled anyway."""
    state = context.state
    _send(context, cards, "deck", "shuffled_in", "leave.owner-zone")
    recyclers = _whose_piles(context, cards, ("discard", *READ_DISCARD_ORDER))
    owners = {card.owner for card in context.done_to}
    for player in sorted(owners | recyclers | _whose_piles(context, cards, ("hand", "archives"))):
        zones.shuffle_deck(context.run, player, "zone.order")  # ability.shuffle-zero
        if player in recyclers and not state.sides[player].discard:
            announce(state, TriggerEvent("discard_shuffled_in", player))


@verb
def shuffle_deck(context: Context, whose: Players = YOU) -> None:
    """As in `shuffle_deck()` or `shuffle_deck(OPPONENT)`."""
    for player in whose.find(context):
        zones.shuffle_deck(context.run, player, "zone.order")


def show(context: Context, cards: Sequence[Card], rule: str = "zone.visibility") -> None:
    state = context.state
    state.revealed += tuple(cards)
    for card in cards:
        state.find_afresh(card)
    for player in dict.fromkeys(state.place[card][0] for card in cards):
        theirs = [card for card in cards if state.place[card][0] == player]
        context.run.tell("revealed", rule, player, theirs, len(theirs))


@verb
def reveal(context: Context, cards: Cards) -> None:
    """Show cards to both players. They become `IT`."""
    context.it = shown = targets_of(context, cards)
    show(context, shown)
    context.did(len(shown), bool(shown), shown)
