"""Gaining, losing, stealing, capturing, exalting and paying Æmber. Each function returns how much really moved."""

from __future__ import annotations

from kf_widgets.engine import replacements
from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import TriggerEvent, TurnRecord
from kf_widgets.engine.needs import any_card_says
from kf_widgets.engine.numbers import work_out
from kf_widgets.engine.records import Ledger
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, index
from kf_widgets.engine.state import State
from kf_widgets.engine.triggers import announce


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


def gain_by_reaping(run: Run, player: int) -> int:
    """It comes from the common supply, unless an ability offers the Æmber on some cards."""
    state = run.state
    offers = applying(state, "reaps_from", player=player) if "reaps_from" in index(state) else ()
    if holders := [card for each in offers for card in each.source.value.find(each) if card in state.aember]:
        answers: list[Card | str] = [*dict.fromkeys(holders), "skip"]
        card = run.ask("reap_from", "effect.replacement", answers, source=offers[0].source.origin)
        if isinstance(card, Card):
            state.add_tokens("aember", card, -1)
            return receive(run, player, 1, "aember_taken", "reap.gain", card)
    return gain(run, player, 1, "reap.gain")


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
    if taken:
        _note_theft(run.state, thief, taken)
    return taken


def _note_theft(state: State, thief: int, amount: int) -> None:
    if (record := TurnRecord("stole", thief)) not in state.this_turn and any_card_says(state, "stole"):
        state.this_turn += (record,)
    announce(state, TriggerEvent("aember_stolen", thief, amount=amount))


def put_captured(state: State, creature: Card, amount: int, each_time: int | None = None) -> None:
    """As one capture, or as several of `each_time`."""
    state.add_tokens("aember", creature, amount)
    while amount:
        share = min(amount, each_time or amount)
        announce(state, TriggerEvent("creature_captures", state.in_play[creature], creature, amount=share))
        amount -= share


def exalt(run: Run, player: int, creature: Card, times: int) -> None:
    """Each time counts as an exalting of its own."""
    state = run.state
    state.add_tokens("aember", creature, times)
    run.tell("exalted", "aember.exalt", player, (creature,), times)
    if state.in_play[creature] == player and (record := TurnRecord("exalted_friendly", player)) not in state.this_turn:
        state.this_turn += (record,)
    for _ in range(times):
        announce(state, TriggerEvent("creature_exalted", player, creature))


def capture(run: Run, creature: Card, amount: int, victim: int, each_time: int | None = None) -> int:
    state = run.state
    if creature not in state.in_play:
        return 0
    taken = _rob(run, victim, amount)
    put_captured(state, creature, taken, each_time)
    rule = "capture.take" if taken == amount else "aember.only-what-is-there"
    is_own = victim == state.in_play[creature] and (taken or not amount)
    run.tell("captured", "capture.own-side" if is_own else rule, victim, (creature,), taken)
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
