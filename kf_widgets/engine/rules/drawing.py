"""Drawing, discarding from hand, refilling a hand, and chains."""

from __future__ import annotations

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import TriggerEvent, TurnRecord
from kf_widgets.engine.records import Ledger
from kf_widgets.engine.rules import zones
from kf_widgets.engine.run import Run
from kf_widgets.engine.triggers import announce


def draw(run: Run, player: int, count: int, rule: str, ledger: Ledger = None) -> int:
    state, side = run.state, run.state.sides[player]
    left = count
    while left > 0:
        if not side.deck and not side.discard:
            run.tell("nothing_to_draw", "draw.nothing-left", player)
            break
        if not side.deck:
            state.set_pile(player, "deck", run.shuffled(side.discard))
            state.set_pile(player, "discard", ())
            run.tell("reshuffled", "draw.reshuffle", player, amount=len(side.deck))
        drawn = side.deck[:left]
        state.set_pile(player, "hand", side.hand + drawn)
        state.set_pile(player, "deck", side.deck[left:])
        left -= len(drawn)
        run.tell("drew", rule, player, drawn, len(drawn), seen_by=player, ledger=ledger)
        ledger = None  # a reshuffle splits the draw, which is explained once
    return count - left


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
    if not zones.send(run, (card,), "discard", "discarded", rule):
        return False
    if player == state.active:
        state.acted = True
    if zone == "hand":
        state.this_turn += (TurnRecord("discarded", player, card.printed, card.houses),)
        announce(state, TriggerEvent("card_discarded", player, card))
    return True
