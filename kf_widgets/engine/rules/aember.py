"""Gaining, losing, stealing, capturing and paying Æmber. Each function returns how much really moved."""

from __future__ import annotations

from kf_widgets.engine import replacements
from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.cards import Card
from kf_widgets.engine.numbers import work_out
from kf_widgets.engine.records import Ledger
from kf_widgets.engine.run import Run


def receive(
    run: Run, player: int, amount: int, kind: str, rule: str, card: Card | None = None, ledger: Ledger = None
) -> int:
    """Add Æmber to a pool, wherever it came from, and tell it as an event of this kind."""
    offered = replacements.on_offer(run.state, "gaining_aember", player) if amount else ()
    if not offered:
        run.state.sides[player].aember += amount
    run.tell(kind, rule, player, (card,) if card else (), amount, ledger=ledger)
    if offered:
        replacements.carry_out(run, replacements.pick(run, "gaining_aember", offered, amount), amount)
    return 0 if offered else amount


def gain(run: Run, player: int, amount: int, rule: str = "aember.gain-lose") -> int:
    return receive(run, player, amount, "gained", rule)


def lose(run: Run, player: int, amount: int) -> int:
    side = run.state.sides[player]
    lost = min(amount, side.aember)
    side.aember -= lost
    run.tell("lost", "aember.gain-lose" if lost == amount else "aember.only-what-is-there", player, amount=lost)
    return lost


def _rob(run: Run, victim: int, amount: int) -> int:
    side = run.state.sides[victim]
    taken = min(amount, side.aember)
    if taken and not replacements.replace(run, "giving_up_aember", victim, amount=taken):
        side.aember -= taken
    return taken


def steal(run: Run, thief: int, amount: int) -> int:
    if replacements.is_prevented(run, "stealing_aember", thief):
        return 0
    within_reach = min(amount, run.state.sides[1 - thief].aember)
    if within_reach and replacements.replace(run, "stealing_aember", thief, amount=within_reach):
        return 0
    taken = _rob(run, 1 - thief, amount)
    receive(run, thief, taken, "stole", "aember.steal" if taken == amount else "aember.only-what-is-there")
    return taken


def capture(run: Run, creature: Card, amount: int, victim: int) -> int:
    state = run.state
    if creature not in state.in_play:
        return 0
    taken = _rob(run, victim, amount)
    state.add_tokens("aember", creature, taken)
    rule = "capture.own-side" if victim == state.in_play[creature] else "capture.take"
    run.tell("captured", rule if taken == amount else "aember.only-what-is-there", victim, (creature,), taken)
    return taken


def pay(run: Run, payer: int, amount: int, ledger: Ledger = None) -> int:
    side = run.state.sides[payer]
    paid = min(amount, side.aember)
    side.aember -= paid
    receive(run, 1 - payer, paid, "was_paid", "aember.pay", None, ledger)
    return paid


def pay_toll(run: Run, payer: int, toll: Aspect, card: Card) -> None:
    """Pay what abilities ask for playing or using the card."""
    ledger = run.ledger(toll)
    pay(run, payer, work_out(run.state, toll, 0, card, payer, ledger), ledger)
