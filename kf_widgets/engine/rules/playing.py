"""Playing a card (timing.play)."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine import stats, timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import TriggerEvent, TurnRecord, TurnRecordKind
from kf_widgets.engine.numbers import work_out
from kf_widgets.engine.rules import aember, entering, icons, upgrades, zones
from kf_widgets.engine.rules.arriving import Arrival
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.rules.legality import plays
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, index, note_gifts_for_playing, spend
from kf_widgets.engine.terms import Context


def spend_allowance(run: Run, allowances: Sequence[Context]) -> None:
    """Use up one of the grants that fit; the player says which if they differ."""
    different = {each.source.ability: each.source for each in reversed(allowances)}
    givers = {source.origin: source for source in different.values()}
    source = givers[run.ask("allowance", "house.allowance", list(givers))]
    spend(run.state, source)
    run.tell("allowance_used", "house.allowance", run.state.active, (source.origin,))


def play(
    run: Run, card: Card, rule: str = "play.active-house", ways: Sequence[Arrival] = (), place: Card | None = None
) -> Card:
    """The active player plays the card from wherever it is, and it is returned as it is for this stay.

    That it may be played has been checked. An upgrade goes on `place`, if that is given.
    """
    state, player = run.state, run.state.active
    came_from = state.zone(card)
    is_plain = not (card.printed.play_rules or card.printed.other_half)
    card = card if is_plain else _chosen_form(run, card)
    _pay_for(run, card)
    original = None if is_plain else _chosen_original(run, card)
    if card.type == "action":
        pile = entering.pile_played_from(state, card)
        state.put(card, player, "playing")
        run.tell("played", rule, player, (card,), detail=pile)
    else:
        card = entering.enter(
            run,
            card.in_form("copy", stats.model(state, original)) if original else card,
            player,
            "played",
            rule,
            ways,
            place,
            original,
        )
    played_as = original if original and card.type == "action" else card
    deed: TurnRecordKind = "played_as_upgrade" if card.form == "upgrade" else "played"
    state.this_turn += (TurnRecord(deed, player, played_as.printed.original, played_as.houses),)
    state.acted = True
    constants = index(state)
    nth = sum(each.kind.startswith("played") for each in state.this_turn) if "card_played" in constants else 0
    if original:
        state.set_copying(card, played_as if played_as is original else None)
        if card.type == "action":
            entering.tell_copy(run, card, original, player, is_played=True)
    if "play" in constants:
        note_gifts_for_playing(state, card)
    if "omega" in played_as.printed.keywords or ("omega" in constants and applying(state, "omega", card)):
        state.step_ending = True
    settle(run)

    icons.resolve(run, card, ("aember",) * original.printed.aember if original else card.icons)
    if card.type == "action":
        timing.window_on(run, "before_action_resolves", player, card)
    events = [TriggerEvent("play", player, card), TriggerEvent("card_played", player, card, amount=nth)]
    if card.type != "action":
        events.append(TriggerEvent("enters_play", player, card))
    if card.type == "upgrade":
        events += upgrades.attachment(state, card)
    if came_from == "discard":
        events.append(TriggerEvent("played_from_discard", player, card))
    timing.window(run, *events)
    if card in state.copying:
        state.set_copying(card, None)
    if card.type == "action" and "action_resolved" in index(state):
        timing.window(run, TriggerEvent("action_resolved", player, card if state.zone(card) == "playing" else None))
    if card.type == "action" and state.zone(card) == "playing":
        zones.send(run, (card,), "discard", "put_in_discard", "action.resolve-and-discard")
    return card


def _chosen_form(run: Run, card: Card) -> Card:
    forms = plays.forms(run.state, card)
    if len(forms) == 1:
        return forms[0]
    state, constants = run.state, index(run.state)
    forms = [form for form in forms if not plays.as_form(state, constants, form)]
    if run.cause is None:
        forms = [form for form in forms if not plays.unpermitted(state, constants, form)]
    if card.printed.other_half:
        return chosen_whole(run, card, forms)
    by_type = {form.type: form for form in forms}
    return by_type[run.ask("play_as", "choice.active-player", list(by_type), source=card)]


def chosen_whole(run: Run, half: Card, wholes: Sequence[Card]) -> Card:
    """The player picks the other half, if its copies differ in their icons."""
    by_other_half = {piece: whole for whole in wholes for piece in whole.made_of if piece is not half}
    return by_other_half[run.ask("other_half", "gigantic.playing", list(by_other_half), source=half)]


def _pay_for(run: Run, card: Card) -> None:
    state, player, constants = run.state, run.state.active, index(run.state)
    if allowances := plays.allowances(state, constants, card):
        spend_allowance(run, allowances)
    elif state.first_turn and run.cause is None:
        state.first_turn_card_spent = True
    if "costs" in card.printed.play_rules:
        aember.lose(run, player, card.printed.play_rules["costs"].args[0])
    if "play_toll" in constants and work_out(state, "play_toll", 0, card, player):
        aember.pay_toll(run, player, "play_toll", card)


def _chosen_original(run: Run, card: Card) -> Card | None:
    """The card that this one is played as a copy of, if any."""
    state, copies = run.state, card.printed.play_rules.get("copies")
    if copies is None:
        return None
    originals = [each for each in plays.originals(state, card) if not plays.of_its_name(state, each.printed)]
    return run.ask("copy", copies.rule, originals, source=card) if originals else None
