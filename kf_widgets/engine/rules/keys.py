"""Forging keys, and winning."""

from __future__ import annotations

from kf_widgets.engine import replacements, stats, timing
from kf_widgets.engine.memory import TriggerEvent, TurnRecord
from kf_widgets.engine.records import Ledger
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import GameOver, Run
from kf_widgets.engine.sources import applying


def can_forge(run: Run, player: int, cost: int, ledger: Ledger = None) -> bool:
    """Can the player forge at this cost? If not, the log says why."""
    state = run.state
    held = stats.spendable(state, player)
    if held < cost:
        run.tell("short_of_key", "forge.not-enough", player, amount=held, detail=cost, ledger=ledger)
        return False
    if bars := applying(state, "cannot_forge", player=player):
        run.tell("forge_barred", "forge.prevented", player, (bars[0].source.origin,))
        return False
    return True


def forge(run: Run, player: int, cost: int, rule: str, ledger: Ledger = None) -> None:
    state, side = run.state, run.state.sides[player]
    _spend(run, player, cost)
    side.keys += 1
    state.this_turn += (TurnRecord("forged", player),)
    run.tell("forged", rule, player, amount=cost, detail=side.keys, ledger=ledger)
    end_if_won(run, player)
    if cost:
        replacements.replace(run, "spending_aember", player, amount=cost)
    settle(run)
    timing.window(run, TriggerEvent("key_forged", player))


def end_if_won(run: Run, player: int) -> None:
    if run.state.sides[player].keys >= stats.KEYS_TO_WIN:
        run.state.winner = player
        run.state.step = "over"
        run.tell("won", "win.three-keys", player)
        raise GameOver


def _spend(run: Run, player: int, cost: int) -> None:
    """The player picks how much comes from each card that stores Æmber; the pool pays the rest."""
    state, side = run.state, run.state.sides[player]
    elsewhere = stats.spendable(state, player)
    for card in stats.stores(state, player):
        stored = state.aember[card]
        elsewhere -= stored
        amounts = range(max(0, cost - elsewhere), min(cost, stored) + 1)
        if taken := run.ask("spend", "forge.from-cards", amounts, source=card):
            state.add_tokens("aember", card, -taken)
            cost -= taken
            run.tell("spent_from_card", "forge.from-cards", player, (card,), taken)
    side.aember -= cost
