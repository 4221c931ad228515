"""Readying and exhausting cards, in step 4 or by an ability."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine import replacements, stats, timing
from kf_widgets.engine.abilities import Aspect, LeadInAbility
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ActiveAbility, Trigger, TriggerEvent
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, index
from kf_widgets.engine.terms import Effect
from kf_widgets.engine.triggers import triggered

_IN_THE_WAY = frozenset(("cannot_ready", "stays_exhausted", "readying_creatures", "entrench"))
# Cards wait their turn to be readied as abilities do, so that their order too is asked only where it can matter.
_READYING = LeadInAbility(
    ("readying",), Effect(lambda context: _ready_now(context.run, context.card, context.you), "readying")
)


def ready_step(run: Run) -> None:
    """Step 4."""
    state, player = run.state, run.state.active
    side, constants = state.sides[player], index(state)
    cards = exhausted = list(filter(state.exhausted.__contains__, side.battleline + side.artifacts))
    may_dig_in = [card for card in cards if "entrench" in constants.faces.get(card, card.printed).keywords]
    if may_dig_in or not _IN_THE_WAY.isdisjoint(constants):
        cards = _free_to_ready(run, cards)
    watched = _watched(run, cards, player)
    plain = [card for card in cards if card not in watched] if watched else cards
    state.take_off("exhausted", plain)
    if plain or not exhausted:
        run.tell("readied_all", "ready.all", player, plain, len(plain))
    settle(run)
    if watched:
        _ready_in_turn(run, watched, player)
    timing.window_on(run, "ready_step_ends", player)


def _free_to_ready(run: Run, cards: list[Card]) -> list[Card]:
    state, player = run.state, run.state.active
    creatures = [card for card in cards if stats.is_creature(state, card)]
    if creatures and (offered := replacements.on_offer(state, "readying_creatures", player)):
        instead = replacements.pick(run, "readying_creatures", offered)
        run.tell("readying_replaced", "ready.cannot", player, other=instead.source.origin)
        replacements.carry_out(run, instead, len(creatures))
        cards = [card for card in cards if card not in creatures and card in state.exhausted]
    free = [card for card in cards if not _is_barred(run, card, "cannot_ready", "stays_exhausted")]
    return [card for card in free if not _digs_in(run, card)]


def _digs_in(run: Run, card: Card) -> bool:
    rule = "keyword.entrench"
    if not stats.keyword(run.state, card, "entrench") or run.ask("entrench", rule, ("yes", "no"), source=card) == "no":
        return False
    run.tell("entrenched", rule, run.state.active, (card,))
    return True


def _is_barred(run: Run, card: Card, *aspects: Aspect) -> bool:
    for aspect in aspects:
        if bars := applying(run.state, aspect, card):
            kind = "stays_ready" if aspect == "cannot_exhaust" else "stays_exhausted"
            run.tell(kind, "ready.cannot", run.state.in_play[card], (card,), other=bars[0].source.origin)
            return True
    return False


def ready(run: Run, cards: Sequence[Card], player: int) -> list[Card]:
    """An ability of this player's readies the cards. Returns those that it could ready."""
    state, free = run.state, []
    for card in dict.fromkeys(cards):
        if card not in state.exhausted:
            run.tell("already_ready", "ability.do-as-much", state.controller(card), (card,))
        elif not _is_barred(run, card, "cannot_ready"):
            free.append(card)
            if not _watched(run, (card,), player):
                _ready_now(run, card, player)
    _ready_in_turn(run, [card for card in free if card in state.exhausted], player)
    return free


def _watched(run: Run, cards: Sequence[Card], player: int) -> list[Card]:
    """Those of the cards whose readying sets an ability off."""
    if "card_readied" not in index(run.state):
        return []
    return [card for card in cards if triggered(run.state, [TriggerEvent("card_readied", player, card)])]


def _ready_in_turn(run: Run, cards: Sequence[Card], player: int) -> None:
    """One at a time, each with what it sets off (ready.one-at-a-time)."""
    if len(cards) == 1:
        _ready_now(run, cards[0], player)
    elif cards:
        waiting = [
            Trigger(
                ActiveAbility(_READYING, _READYING.effect, card, player, card), TriggerEvent("readying", player, card)
            )
            for card in cards
        ]
        timing.resolve_all(run, waiting, lambda: waiting)


def _ready_now(run: Run, card: Card, player: int) -> None:
    state = run.state
    if card in state.exhausted:
        state.set_tokens("exhausted", card, 0)
        run.tell("readied", "ready.two-states", state.in_play[card], (card,))
        if triggered(state, [event := TriggerEvent("card_readied", player, card)]):
            settle(run)
            timing.window(run, event)


def exhaust(run: Run, card: Card) -> bool:
    """Returns whether the card has become exhausted by this."""
    state = run.state
    was_ready = card not in state.exhausted
    if was_ready and _is_barred(run, card, "cannot_exhaust"):
        return False
    state.set_tokens("exhausted", card, 1)
    run.tell("exhausted", "ready.two-states", state.in_play[card], (card,), detail=None if was_ready else "already")
    return was_ready
