"""Drawing, discarding from hand, refilling a hand, and chains."""

from __future__ import annotations

from kf_widgets.engine import replacements, stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import TriggerEvent, TurnRecord
from kf_widgets.engine.piles import is_haunted, shows_top_card
from kf_widgets.engine.records import EVERYONE, Ledger
from kf_widgets.engine.rules import zones
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, index
from kf_widgets.engine.triggers import announce

# While an ability has one of these hooks, cards are drawn one by one. Otherwise that comes to the same as all at once.
_ON_DRAWING = frozenset(("card_drawn", "extra_card_drawn", "drawing_a_card", "top_card_shown"))


def draw(run: Run, player: int, count: int, rule: str, ledger: Ledger = None) -> None:
    state, side = run.state, run.state.sides[player]
    in_draw_step = state.in_draw_step and player == state.active
    while count > 0:
        one_by_one = not index(state).keys().isdisjoint(_ON_DRAWING)
        if one_by_one and _does_something_else(run, player):
            count -= 1
            continue
        while not side.deck and side.discard:
            _reshuffle(run, player)
        if not side.deck:
            run.tell("nothing_to_draw", "draw.nothing-left", player)
            return
        seen_by = EVERYONE if one_by_one and shows_top_card(state, player) else player
        drawn = state.draw(player, 1 if one_by_one else count)
        count -= len(drawn)
        state.drawn_in_step += len(drawn) * in_draw_step
        run.tell("drew", rule, player, drawn, len(drawn), seen_by=seen_by, ledger=ledger)
        ledger = None  # a reshuffle splits the draw, which is explained once
        if one_by_one:
            extra = () if in_draw_step else (TriggerEvent("extra_card_drawn", player),)
            announce(state, TriggerEvent("card_drawn", player), *extra)
            settle(run)


def _does_something_else(run: Run, player: int) -> bool:
    """The player may take up one of the offers to replace this draw."""
    for offer in replacements.on_offer(run.state, "drawing_a_card", player):
        if run.ask("instead_of_drawing", replacements.RULE, ("yes", "no"), source=offer.card) == "yes":
            run.tell("draw_replaced", replacements.RULE, player, (offer.card,))
            replacements.carry_out(run, offer)
            return True
    return False


def _reshuffle(run: Run, player: int) -> None:
    state, side = run.state, run.state.sides[player]
    was_haunted = is_haunted(state, player)
    state.set_pile(player, "deck", side.discard)
    state.set_pile(player, "discard", ())
    zones.shuffle_deck(run, player, "draw.reshuffle", "reshuffled", len(side.deck))
    announce(state, TriggerEvent("discard_shuffled_in", player))
    if was_haunted or state.unopened:
        settle(run)


def refill(run: Run, player: int, target: int | None = None, rule: str = "draw.to-six") -> None:
    side, ledger = run.state.sides[player], run.ledger("refill")
    wanted, withheld, _ = stats.refill(run.state, player, target, ledger)
    if not wanted:
        run.tell("hand_full", "draw.six-or-more", player, amount=len(side.hand), ledger=ledger)
        return
    if withheld:
        run.tell("chained", "chain.draw-fewer", player, amount=withheld, ledger=ledger if withheld == wanted else None)
    draw(run, player, wanted - withheld, rule, ledger)
    if withheld:
        side.chains -= 1
        run.tell("chain_shed", "chain.shed", player, amount=side.chains)


def gain_chains(run: Run, player: int, count: int) -> None:
    side = run.state.sides[player]
    gained = min(count, stats.MOST_CHAINS - side.chains)
    side.chains += gained
    run.tell("chains_gained", "chain.gain" if gained == count else "chain.cap", player, amount=gained)


def discard(run: Run, card: Card, rule: str) -> bool:
    """Discard a card from wherever it is. Only one from a hand sets off abilities."""
    state = run.state
    player, zone = state.place[card]
    if zone == "hand" and _stays_undiscarded(run, card, player):
        return False
    if not zones.send(run, (card,), "discard", "discarded", rule):
        return False
    if player == state.active:
        state.acted = True
    if zone == "hand":
        state.this_turn += (TurnRecord("discarded", player, card.printed, card.houses),)
        discarded = TriggerEvent("card_discarded", player, card)
        if player == state.active and "scrap" in card.printed.own:
            announce(state, TriggerEvent("scrap", player, card), discarded)
        else:
            announce(state, discarded)
    return True


def _stays_undiscarded(run: Run, card: Card, player: int) -> bool:
    state = run.state
    state.find_afresh(card)
    if bars := applying(state, "cannot_discard", card, player):
        run.tell("discard_barred", "ability.cannot-beats-must", player, (bars[0].source.origin,))
        return True
    return replacements.replace(run, "discarding_from_hand", player, card) is not None
