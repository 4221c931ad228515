"""Destruction, and `settle`: the one place that finds what has become lethal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import lru_cache

from kf_widgets.engine import stats, timing
from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.rules import battleline, zones
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, index
from kf_widgets.engine.state import State, TriggerEvent, TurnRecord


def is_tagged(state: State, card: Card) -> bool:
    return any(tagged is card for tagged, _ in state.tagged)


def destroy(run: Run, doomed: Mapping[Card, str], foes: Mapping[Card, Card] | None = None) -> list[Card]:
    """Destroy cards together, each by the rule given (timing.destroy). `foes` says whom each fell fighting.

    Returns the cards that were destroyed.
    """
    state = run.state
    cards = [card for card in doomed if card in state.in_play and not is_tagged(state, card)]
    if not cards:
        return []
    joins_a_batch = bool(state.tagged)
    state.tagged += tuple((card, foes.get(card) if foes else None) for card in cards)
    for card in cards:
        run.tell("destroyed", doomed[card], state.in_play[card], (card,))
    state.destroyed_abilities += tuple(
        timing.triggered(state, [TriggerEvent("destroyed", state.in_play[card], card) for card in cards])
    )
    if joins_a_batch:
        return cards
    destroyed = _finish_batch(run)
    return [card for card in cards if card in destroyed]


def _finish_batch(run: Run) -> Sequence[Card]:
    state = run.state
    cause, run.cause = run.cause, None
    if state.destroyed_abilities:
        timing.resolve_all(run, list(state.destroyed_abilities), lambda: list(state.destroyed_abilities))
    saved = _save_what_can_be_saved(run)
    batch = [(card, foe) for card, foe in state.tagged if card not in saved]
    state.tagged = state.destroyed_abilities = ()
    falling = _in_discard_order(run, [card for card, _ in batch if card in state.in_play])
    zones.send(run, falling, "discard", "put_in_discard", "timing.destroy")
    events = []
    for card, foe in batch:
        controller = state.controller(card)
        state.this_turn += (TurnRecord("destroyed_in_fight" if foe else "destroyed", controller, card.printed),)
        events.append(TriggerEvent("card_destroyed", controller, card))
        if foe and foe in state.in_play:
            events.append(TriggerEvent("destroys_foe", state.in_play[foe], foe, card))
    settle(run)
    timing.window(run, *events)
    run.cause = cause
    return [card for card, _ in batch]


@lru_cache(maxsize=1024)
def _reads_discard_order(printed: Printed) -> bool:
    return any(term.name == "top_of_discard" for ability in printed.abilities for term in ability.walk())


def _in_discard_order(run: Run, cards: list[Card]) -> list[Card]:
    """Only the top card of a discard pile can matter, and only to a player with a card that asks for it."""
    for owner in (0, 1) if len(cards) > 1 else ():
        different = list({card.printed: card for card in cards if card.owner == owner}.values())
        if len(different) > 1 and any(
            each.owner == owner and _reads_discard_order(each.printed) for each in run.state.place
        ):
            top = run.ask("discard_order", "destroy.discard-order", different)
            cards = [*(card for card in cards if card is not top), top]
    return cards


def _save_what_can_be_saved(run: Run) -> list[Card]:
    state = run.state
    saved: list[Card] = []
    if "instead_of_destruction" in index(state):
        for card, _ in state.tagged:
            event = TriggerEvent("instead_of_destruction", state.controller(card), card)
            rescues = timing.triggered(state, [event]) if card in state.in_play else []
            if rescues := [rescue for rescue in rescues if not is_tagged(state, rescue.source.origin)]:
                rescue = run.ask("order", "effect.replacement", rescues)
                run.tell("rescued", "destroy.tag-stays", state.in_play[card], (card,), other=rescue.source.origin)
                timing.resolve(run, rescue)
                saved.append(card)
    return saved


def lethal(state: State) -> dict[Card, str]:
    """The creatures that must be destroyed as things stand, each with the rule that says so."""
    constants = index(state)
    found = {}
    for card, damage in state.damage.items():
        if (damage >= card.printed.power or constants.weakens) and damage >= stats.power(state, card):
            found[card] = "damage.destroys"
    if constants.weakens:
        creatures = (card for side in state.sides for card in side.battleline)
        found |= {card: "power.drop-destroys" for card in creatures if not stats.power(state, card)}
    if "destroyed_at_once" in constants:
        found |= {card: "ability.constant" for card in state.table() if applying(state, "destroyed_at_once", card)}
    if len(found) > 1:
        return {card: found[card] for card in state.table() if card in found}
    return found


def settle(run: Run) -> None:
    """Draw the consequences of a change. Called after every verb of an ability and every stage of a move."""
    state = run.state
    if state.claims:
        battleline.follow_claims(run)
    for card, (_, then) in state.armor_used.items():
        if (now := stats.armor(state, card)) != then:
            state.armor_used[card] = (now - stats.armor_left(state, card), now)
    if doomed := lethal(state):
        cause, run.cause = run.cause, None
        destroy(
            run, {card: "power.drop-destroys" if rule == "damage.destroys" else rule for card, rule in doomed.items()}
        )
        run.cause = cause
    if state.unannounced:
        events, state.unannounced = state.unannounced, ()
        timing.window(run, *events)
