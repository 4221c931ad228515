"""Dealing and healing damage (timing.damage)."""

from __future__ import annotations

from collections.abc import Collection, Mapping

from kf_widgets.engine import stats, timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.rules import destruction
from kf_widgets.engine.rules.aember import add_tokens
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, total
from kf_widgets.engine.state import TriggerEvent


def deal(
    run: Run,
    hits: Mapping[Card, int],
    rule: str = "damage.tokens",
    *,
    ignore_armor: bool = False,
    foes: Mapping[Card, Card] | None = None,
    poisonous: Collection[Card] = (),
) -> list[Card]:
    """Deal all the hits at once, and return the creatures that this destroys.

    In a fight, `foes` says who hits each creature, and `poisonous` which of the hits carry poison.
    """
    state = run.state
    fallen_to = {}
    poisoned = {}
    blocks: list[TriggerEvent] = []
    for target, amount in hits.items():
        if target not in state.in_play or amount <= 0 or _is_invulnerable(run, target):
            continue
        if not ignore_armor:
            amount -= _absorb(run, target, amount, blocks)
        if not amount:
            continue
        taker = _redirected(run, target)
        if taker is not target and _is_invulnerable(run, taker):
            continue
        amount += total(state, "extra_damage", taker)
        add_tokens(state.damage, taker, amount)
        run.tell("damaged", rule, state.in_play[taker], (taker,), amount)
        if foes and target in foes:
            fallen_to[taker] = foes[target]
        if target in poisonous:
            poisoned[taker] = "keyword.poison"
    destroyed = destruction.destroy(run, poisoned | destruction.lethal(state), fallen_to)
    if blocks:
        timing.window(run, *blocks)
    return destroyed


def _is_invulnerable(run: Run, card: Card) -> bool:
    shields = applying(run.state, "invulnerable", card)
    if shields:
        run.tell("invulnerable", "timing.damage", run.state.in_play[card], (card,), other=shields[0].source.origin)
    return bool(shields)


def _absorb(run: Run, card: Card, amount: int, blocks: list[TriggerEvent]) -> int:
    state = run.state
    left = stats.armor_left(state, card)
    absorbed = min(amount, left)
    if absorbed:
        armor = stats.armor(state, card)
        state.armor_used[card] = (armor - left + absorbed, armor)
        run.tell("armor", "armor.per-turn", state.in_play[card], (card,), absorbed)
        blocks.append(TriggerEvent("armor_prevents", state.in_play[card], card, amount=absorbed))
    return absorbed


def _redirected(run: Run, card: Card) -> Card:
    takers = [each.card for each in applying(run.state, "damage_redirected", card)]
    if not takers:
        return card
    taker = run.ask("redirect", "effect.replacement", takers, source=card)
    run.tell("redirected", "effect.replacement", run.state.in_play[card], (card,), other=taker)
    return taker


def heal(run: Run, card: Card, amount: int | None = None) -> int:
    """Heal that much damage, or all of it."""
    state = run.state
    damage = state.damage.get(card, 0)
    healed = damage if amount is None else min(amount, damage)
    add_tokens(state.damage, card, -healed)
    run.tell("healed", "damage.heal", state.controller(card), (card,), healed)
    return healed
