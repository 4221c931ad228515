"""Destruction, and `settle`: the one place that finds what has become lethal."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from kf_widgets.engine import replacements, stats, timing
from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Tag, Trigger, TriggerEvent, TurnRecord
from kf_widgets.engine.player_conditions import tell_changed_conditions
from kf_widgets.engine.reach import within_reach
from kf_widgets.engine.rules import battleline, counters, zones
from kf_widgets.engine.rules.discard_order import in_discard_order
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, face, has_lost, index
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context
from kf_widgets.engine.triggers import triggered, window_for


def survives(state: State, card: Card) -> bool:
    """A card that is tagged for destruction is still in play, but is no survivor."""
    return card in state.in_play and not state.is_tagged(card)


def destroy(run: Run, doomed: Mapping[Card, str], tags: Mapping[Card, Tag] | None = None) -> list[Card]:
    """Destroy cards together, each by the rule given (timing.destroy). Returns those that were destroyed.

    `tags` say how it came about, for those that damage destroys.
    """
    state = run.state
    cards = [
        card
        for card in doomed
        if survives(state, card) and not replacements.is_prevented(run, "being_destroyed", state.in_play[card], card)
    ]
    if len(cards) < len(doomed):
        _tell_ward_was_not_enough(run, [card for card in doomed if card not in cards])
    if not cards:
        return []
    joins_a_batch = bool(state.tagged)
    state.tagged += tuple([tags[card] if tags and card in tags else Tag(card) for card in cards])
    for card in cards:
        run.tell("destroyed", doomed[card], state.in_play[card], (card,))
    events = [TriggerEvent("destroyed", state.in_play[card], card) for card in cards]
    state.destroyed_abilities += tuple(triggered(state, events))
    if joins_a_batch:
        return cards
    destroyed = _finish_batch(run)
    return [card for card in cards if card in destroyed]


def _tell_ward_was_not_enough(run: Run, spared: Sequence[Card]) -> None:
    """Only a ward spares a creature that stays lethal, which `settle` then destroys."""
    state = run.state
    for card in spared:
        if survives(state, card) and (rule := lethal(state).get(card)):
            run.tell("still_lethal", rule, state.in_play[card], (card,))


def _finish_batch(run: Run) -> Sequence[Card]:
    state = run.state
    cause, run.cause = run.cause, None
    batch = _resolve_until_all_can_leave(run)
    state.fallen += tuple([tag.card for tag in batch])
    rescued = [tag.card for tag in state.tagged if tag not in batch]
    state.tagged = state.destroyed_abilities = ()
    falling = in_discard_order(run, [tag.card for tag in batch if tag.card in state.in_play])
    zones.send(run, falling, "discard", "put_in_discard", "timing.destroy", unstoppable=True)
    events = []
    for card, in_a_fight, foe, also in batch:
        controller = state.controller(card)
        was = state.last_seen[card].face if card in state.last_seen else face(state, card)
        state.this_turn += (TurnRecord.of_face("destroyed_in_fight" if in_a_fight else "destroyed", controller, was),)
        events.append(TriggerEvent("card_destroyed", controller, card))
        if in_a_fight:
            events.append(TriggerEvent("destroyed_in_fight", controller, card))
        if also:
            events.append(also)
        if foe and foe in state.in_play:
            events.append(TriggerEvent("destroys_foe", state.in_play[foe], foe, card))
    # Fixed before settling, which can bring in cards that didn't see the destruction.
    afterwards = window_for(state, *events)
    for card in rescued:
        _stop_endless_rescues(run, card)
    settle(run)
    if afterwards.triggers:
        timing.open_windows(run, (afterwards,))
    run.cause = cause
    return [tag.card for tag in batch]


def _stop_endless_rescues(run: Run, card: Card) -> None:
    """A creature with no power that rescues itself would be destroyed and rescued for ever."""
    state = run.state
    if card in lethal(state) and any(each.source.origin is card for each in _rescues(state, card)):
        counters.take_off(run, "warded", card)
        timing.break_loop(run, card)


def _rescues(state: State, card: Card) -> Sequence[Context]:
    """They are "Destroyed:" abilities, and are lost with those."""
    offered = card in state.in_play and replacements.on_offer(state, "ending_destroyed", state.in_play[card], card)
    return offered if offered and not (card in index(state).blank or has_lost(state, card, "destroyed")) else ()


def _resolve_until_all_can_leave(run: Run) -> list[Tag]:
    """First the "Destroyed:" abilities, then each rescue, which may tag more cards. Returns the tags that stay."""
    state = run.state
    resolved = 0
    saved: list[Card] = []
    at = 0
    while at < len(state.tagged):
        if len(state.destroyed_abilities) > resolved:
            resolved = _resolve_destroyed_abilities(run, resolved)
        if _is_rescued(run, state.tagged[at].card):
            saved.append(state.tagged[at].card)
        at += 1
    return [tag for tag in state.tagged if tag.card not in saved]


def _resolve_destroyed_abilities(run: Run, since: int) -> int:
    def waiting() -> list[Trigger]:
        return list(run.state.destroyed_abilities[since:])

    timing.resolve_all(run, waiting(), waiting)
    return len(run.state.destroyed_abilities)


def _is_rescued(run: Run, card: Card) -> bool:
    """An upgrade that is tagged too is still in play, and still rescues."""
    state = run.state
    rescues = _rescues(state, card)
    if rescues:
        rescue = replacements.pick(run, "ending_destroyed", rescues)
        run.tell("rescued", "destroy.tag-stays", state.in_play[card], (card,), other=rescue.source.origin)
        replacements.carry_out(run, rescue)
    return bool(rescues)


def lethal(state: State) -> dict[Card, str]:
    """The creatures that must be destroyed as things stand and aren't yet tagged, each with the rule that says so."""
    constants = index(state) if state.index is None else state.index
    weakened = stats.maybe_weakened(state) if constants.weakens else ()
    found = {}
    if "damage" in state.tokens:
        for card, damage in state.tokens["damage"].items():
            if damage < card.printed.power and card not in weakened:
                continue
            if not state.is_tagged(card) and damage >= stats.power(state, card) and stats.is_creature(state, card):
                found[card] = "damage.destroys"
    if weakened or constants.powerless:
        for card in state.sides[0].battleline + state.sides[1].battleline if weakened else constants.powerless:
            if (card in weakened or card in constants.powerless) and not stats.power(state, card):
                found[card] = "power.drop-destroys"
    if "destroyed_at_once" in constants:
        found |= dict.fromkeys(_struck_at_once(state, "destroyed_at_once"), "ability.constant")
    return _destructible(state, found) if found else found


def _struck_at_once(state: State, aspect: Aspect) -> list[Card]:
    return [card for card in within_reach(state, aspect) if applying(state, aspect, card)]


def _destructible(state: State, found: dict[Card, str]) -> dict[Card, str]:
    """In the order of the table."""
    found = {
        card: rule
        for card, rule in found.items()
        if not (state.is_tagged(card) or stats.cannot_be_destroyed(state, card))
    }
    if len(found) > 1:
        return {card: found[card] for card in state.table() if card in found}
    return found


def is_settled(state: State) -> bool:
    """Would `settle` leave every card where it is?"""
    if lethal(state) or index(state).misplaced or _vanishing(state):
        return False
    return all(battleline.rightful_controller(state, card) == state.in_play[card] for card in state.control_effects)


def settle(run: Run) -> None:
    """Draw the consequences of a change. Called after every verb of an ability and every stage of a move."""
    state = run.state
    if state.index is not None and state.index.is_passing:
        state.reread_cards()
    if state.control_effects:
        battleline.follow_control(run)
    if (index(state) if state.index is None else state.index).misplaced:
        battleline.follow_types(run)
    if state.armor_used:
        _follow_armor(state)
    # A ward saves such a creature only from the first try.
    if doomed := lethal(state):
        _destroy_by_the_rules(run, doomed)
        if doomed := lethal(state):
            _destroy_by_the_rules(run, doomed)
    if state.index is None or "purged_at_once" in state.index:
        _purge_vanishing(run)
    if run.conditions and state.place is not run.conditions_at:
        tell_changed_conditions(run)
    if state.unopened:
        windows, state.unopened = state.unopened, ()
        timing.open_windows(run, windows)


def _follow_armor(state: State) -> None:
    for card, (_, then) in state.armor_used.items():
        if (now := stats.armor(state, card)) != then:
            state.set_armor_used(card, now - stats.armor_left(state, card), now)


def _vanishing(state: State) -> list[Card]:
    """The cards that a constant ability purges as things stand."""
    return _struck_at_once(state, "purged_at_once") if "purged_at_once" in index(state) else []


def _purge_vanishing(run: Run) -> None:
    if cards := _vanishing(run.state):
        cause, run.cause = run.cause, None
        zones.send(run, cards, "purged", "purged", "ability.constant")
        run.cause = cause


def _destroy_by_the_rules(run: Run, doomed: Mapping[Card, str]) -> None:
    cause, run.cause = run.cause, None
    destroy(run, {card: "power.drop-destroys" if rule == "damage.destroys" else rule for card, rule in doomed.items()})
    run.cause = cause
