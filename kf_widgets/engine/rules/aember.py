"""Gaining, losing, stealing, capturing and paying Æmber. Each function returns how much really moved."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying


def add_tokens(tokens: dict[Card, int], card: Card, amount: int) -> None:
    """Put tokens on a card, or take them off. A card with none has no entry."""
    count = tokens.get(card, 0) + amount
    if count > 0:
        tokens[card] = count
    else:
        tokens.pop(card, None)


def receive(run: Run, player: int, amount: int, kind: str, rule: str, card: Card | None = None) -> int:
    """Add Æmber to a pool, wherever it came from, and tell it as an event of this kind."""
    state = run.state
    cards = (card,) if card else ()
    captors = applying(state, "gains_captured", player=player) if amount else ()
    if not captors:
        state.sides[player].aember += amount
        run.tell(kind, rule, player, cards, amount)
        return amount
    run.tell(kind, rule, player, cards, amount)
    captor = run.ask("intercept", "effect.replacement", [each.card for each in captors], amount=amount)
    add_tokens(state.aember, captor, amount)
    run.tell("intercepted", "effect.replacement", player, (captor,), amount)
    return 0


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
    if taken and (guards := applying(run.state, "robbed_from_supply", player=victim)):
        run.tell("from_supply", "effect.replacement", victim, (guards[0].card,), taken)
    else:
        side.aember -= taken
    return taken


def steal(run: Run, thief: int, amount: int) -> int:
    if guards := applying(run.state, "cannot_be_robbed", player=1 - thief):
        run.tell("theft_barred", "ability.cannot-beats-must", thief, (guards[0].card,))
        return 0
    taken = _rob(run, 1 - thief, amount)
    receive(run, thief, taken, "stole", "aember.steal" if taken == amount else "aember.only-what-is-there")
    return taken


def capture(run: Run, creature: Card, amount: int, victim: int) -> int:
    state = run.state
    if creature not in state.in_play:
        return 0
    taken = _rob(run, victim, amount)
    add_tokens(state.aember, creature, taken)
    rule = "capture.own-side" if victim == state.in_play[creature] else "capture.take"
    run.tell("captured", rule if taken == amount else "aember.only-what-is-there", victim, (creature,), taken)
    return taken


def pay(run: Run, payer: int, amount: int) -> int:
    side = run.state.sides[payer]
    paid = min(amount, side.aember)
    side.aember -= paid
    receive(run, 1 - payer, paid, "was_paid", "aember.pay")
    return paid
