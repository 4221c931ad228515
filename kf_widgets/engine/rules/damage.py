"""Dealing and healing damage (timing.damage)."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from kf_widgets.engine import replacements, stats, timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import TriggerEvent
from kf_widgets.engine.numbers import work_out
from kf_widgets.engine.records import Ledger
from kf_widgets.engine.rules import destruction
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import index


def deal(
    run: Run,
    hits: Mapping[Card, int],
    rule: str = "damage.tokens",
    *,
    ignore_armor: bool = False,
    fighters: Collection[Card] = (),
    poisonous: Collection[Card] = (),
    ledger: Ledger = None,
) -> list[Card]:
    """Deal all the hits at once, and return the creatures that this destroys.

    In a fight, `fighters` are its two creatures, and `poisonous` says which of the hits carry poison. A
    `ledger` says what made the amount of a single hit.
    """
    state = run.state
    hurt, poisoned = [], {}
    blocks: list[TriggerEvent] = []
    for target, amount in hits.items():
        if amount > 0 and (taker := _hit(run, target, amount, rule, None if ignore_armor else blocks, ledger)):
            hurt.append(taker)
            if target in poisonous:
                poisoned[taker] = "keyword.poison"
    lethal = poisoned | destruction.lethal(state)
    destroyed = destruction.destroy(run, lethal, hurt if fighters else (), fighters) if lethal else []
    afterwards = [block for block in blocks if block.card not in destroyed] if blocks else []
    if "creature_damaged" in index(state):
        afterwards += [TriggerEvent("creature_damaged", state.controller(card), card) for card in hurt]
    if afterwards:
        timing.window(run, *afterwards)
    return destroyed


def _hit(
    run: Run, target: Card, amount: int, rule: str, blocks: list[TriggerEvent] | None, ledger: Ledger
) -> Card | None:
    """Returns the creature that ends up with damage, if any does. Without `blocks`, armor is ignored."""
    state = run.state
    if target not in state.in_play or _is_shielded(run, target):
        return None
    if blocks is not None:
        amount -= _absorb(run, target, amount, blocks)
    if not amount:
        return None
    if instead := replacements.replace(run, "taking_damage", state.in_play[target], target, amount):
        if instead.new_card is None or _is_shielded(run, instead.new_card):
            return None
        target = instead.new_card
    ledger = ledger or run.ledger("damage_taken")
    amount = work_out(state, "damage_taken", amount, target, None, ledger)
    state.add_tokens("damage", target, amount)
    run.tell("damaged", rule, state.in_play[target], (target,), amount, ledger=ledger)
    return target


def _is_shielded(run: Run, card: Card) -> bool:
    return replacements.is_prevented(run, "being_dealt_damage", run.state.in_play[card], card)


def _absorb(run: Run, card: Card, amount: int, blocks: list[TriggerEvent]) -> int:
    state = run.state
    left = stats.armor_left(state, card)
    absorbed = min(amount, left)
    if absorbed:
        armor = stats.armor(state, card, ledger := run.ledger("armor"))
        state.set_armor_used(card, armor - left + absorbed, armor)
        run.tell("armor", "armor.per-turn", state.in_play[card], (card,), absorbed, ledger=ledger)
        blocks.append(TriggerEvent("armor_prevents", state.in_play[card], card, amount=absorbed))
    return absorbed


def heal(run: Run, card: Card, amount: int | None = None) -> int:
    """Heal that much damage, or all of it."""
    state = run.state
    damage = state.damage.get(card, 0)
    healed = damage if amount is None else min(amount, damage)
    state.add_tokens("damage", card, -healed)
    run.tell("healed", "damage.heal", state.controller(card), (card,), healed)
    return healed
