"""A card entering play, whether it was played or not."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine import stats, timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ControlEffect
from kf_widgets.engine.rules import arriving, battleline, upgrades
from kf_widgets.engine.rules.arriving import Arrival
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.rules.legality import plays
from kf_widgets.engine.run import Run
from kf_widgets.engine.sides import ROW_OF_TYPE
from kf_widgets.engine.sources import index
from kf_widgets.engine.state import State


def put_into_play(
    run: Run,
    card: Card,
    player: int,
    ways: Sequence[Arrival] = (),
    *,
    place: int | None = None,
    rule: str = "play.put-into-play",
) -> Card:
    """Returns the card as it is for this stay."""
    original = None
    if card.type == "creature" and card.form is None and (originals := plays.originals(run.state, card)):
        original = run.ask("copy", "card.copy", originals, source=card)
        card = card.in_form("copy", stats.model(run.state, original))
    stay = enter(run, card, player, "put_into_play", rule, ways, place, original)
    settle(run)
    timing.window_on(run, "enters_play", player, stay)
    return stay


def pile_played_from(state: State, card: Card) -> str | None:
    """As the log names it, such as "their_deck". None for the active player's own hand."""
    holder, zone = state.place.get(card) or state.place.get(state.pieces(card)[0]) or (state.active, "hand")
    if holder != state.active:
        return f"their_{zone}"
    return None if zone == "hand" else zone


def enter(
    run: Run,
    card: Card,
    player: int,
    kind: str,
    rule: str,
    ways: Sequence[Arrival] = (),
    place: int | Card | None = None,
    original: Card | None = None,
) -> Card:
    """Returns the card as it is for this stay. `place` is a slot in the battleline, or a host, that is not chosen.

    A copy comes with its `original`.
    """
    if card.type == "upgrade":
        return _attach(run, card, player, rule, place if isinstance(place, Card) else None)
    state, printed = run.state, card.printed
    controller = 1 - player if "treachery" in printed.keywords else player
    if "enters_with" in index(state):
        ways = (*ways, *arriving.offered_ways(run, card, controller))
    slot = place if isinstance(place, int) else None
    if card.type == "creature" and slot is None:
        anywhere = arriving.goes_anywhere(state, card, controller, ways)
        slot = battleline.choose_slot(run, card, controller, anywhere, kind == "played" and controller == player)
    pile = pile_played_from(state, card) if kind == "played" else None
    card = state.begin_stay(card)
    state.put(card, controller, ROW_OF_TYPE[card.type], slot)
    if controller != card.owner:
        state.set_control_effects(card, (ControlEffect(controller, None),))
    if printed.constants and state.lasting:
        arriving.outdate_changes_of_house(state, card)
    giver = arriving.readier(state, card, player, kind == "played", ways)
    if giver is None:
        state.set_tokens("exhausted", card, 1)
    if original:
        run.tell(kind, rule, player, card.physical, detail=pile)
        tell_copy(run, card, original, player, kind == "played")
    else:
        run.tell(kind, rule, player, (card,), detail=pile)
    side = "treachery" if controller != player else "abroad" if controller != card.owner else None
    if card in state.exhausted:
        run.tell("entered_exhausted", "play.enters-exhausted", controller, (card,), detail=side)
    else:
        run.tell("entered_ready", "play.enters-play-text", controller, (card,), other=giver, detail=side)
    if printed.play_rules or ways or "enters_with" in index(state):
        arriving.put_statuses(run, card, player, ways)
    return card


def tell_copy(run: Run, card: Card, original: Card, player: int, is_played: bool) -> None:
    rule = card.physical[0].printed.play_rules["copies"].rule
    run.tell("copied" if is_played else "entered_as_copy", rule, player, card.physical, other=original)


def _attach(run: Run, card: Card, player: int, rule: str, host: Card | None) -> Card:
    state = run.state
    purpose = "attach_to_card" if "attaches_to" in card.printed.play_rules else "attach"
    host = host or run.ask(purpose, "upgrade.attach", plays.hosts(state, card), source=card)
    pile = pile_played_from(state, card)
    card = state.begin_stay(card)
    state.attach(card, host, player)
    run.tell("played", rule, player, (card,), detail=pile)
    upgrades.take_hold(run, card, host, "upgrade.attach")
    return card
