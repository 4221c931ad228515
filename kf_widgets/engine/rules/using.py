"""Using a card: reaping, "Action:" and "Omni:", and removing a stun. Fights are in fighting.py."""

from __future__ import annotations

from kf_widgets.engine import replacements, stats, timing
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Trigger, TriggerEvent, TurnRecord, TurnRecordKind
from kf_widgets.engine.needs import any_card_says
from kf_widgets.engine.numbers import work_out
from kf_widgets.engine.rules import aember
from kf_widgets.engine.rules.destruction import settle
from kf_widgets.engine.rules.token_creatures import even_if_flipped
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying, face, lead_in_abilities, spend
from kf_widgets.engine.state import State


def meets_costs(run: Run, card: Card) -> bool:
    """Do what must be done in order to use the card. Was it all done, and is the card still there to be used?"""
    for cost in applying(run.state, "use_cost", card):
        cost.you = run.state.active
        run.tell("use_cost", "ability.if-you-do", cost.you, (card,))
        if not replacements.carry_out(run, cost).complete or card not in run.state.in_play:
            run.tell("use_failed", "ability.if-you-do", cost.you, (card,))
            return False
    return True


def _end_bans_on_the_next_use(state: State, card: Card) -> None:
    for aspect in ("cannot_reap", "cannot_fight"):
        for ban in applying(state, aspect, card, state.active):
            if ban.source.ability.once:
                spend(state, ban.source)


def begin_use(run: Run, card: Card, kind: str, rule: str) -> TriggerEvent:
    """Pay for the use and exhaust the card. Returns the happening to announce once the use is over."""
    state, player = run.state, run.state.active
    if work_out(state, "use_toll", 0, card, player):
        aember.pay_toll(run, player, "use_toll", card)
    state.set_tokens("exhausted", card, 1)
    use: TurnRecordKind = "used_again" if ("used", card) in state.marks else "used"
    state.this_turn += (TurnRecord.of_face(use, player, face(state, card), stats.houses(state, card)),)
    if kind == "began_fight" and any_card_says(state, "fought"):
        state.this_turn += (TurnRecord.of_face("fought", player, face(state, card), stats.houses(state, card)),)
    if state.lasting:
        _end_bans_on_the_next_use(state, card)
    state.marks += (("used", card),)
    state.acted = True
    run.tell(kind, rule, player, (card,))
    return TriggerEvent("card_used", player, card)


def reap(run: Run, card: Card) -> None:
    state, player = run.state, run.state.active
    used = begin_use(run, card, "reaped", "reap.gain")
    state.this_turn += (TurnRecord("reaped", player, card.printed),)
    reaps = TriggerEvent(
        "creature_reaps", player, card, amount=[record.kind for record in state.this_turn].count("reaped")
    )
    outer = state.reaped_aember
    replaced = replacements.replace(run, "reaping_aember", player, card, 1)
    state.reaped_aember = 0 if replaced else aember.gain_by_reaping(run, player)
    timing.window(run, TriggerEvent("reap", player, card), reaps, used)
    state.reaped_aember = outer


def activate(run: Run, card: Card, only_omni: bool = False) -> None:
    """Resolve one "Action:" or "Omni:" ability, from the active player's point of view (use.as-if-yours)."""
    state, player = run.state, run.state.active
    offered = [
        Trigger(source._replace(controller=player), TriggerEvent(label, player, card))
        for label in ("action", "omni")
        for source in lead_in_abilities(state, card, label)
        if label == "omni" or not only_omni
    ]
    chosen = run.ask("ability", "use.one-ability", offered, source=card)
    used = begin_use(run, card, "used", "use.omni" if chosen.event.moment == "omni" else "use.action-ability")
    timing.resolve(run, chosen)
    timing.window(run, used._replace(card=even_if_flipped(state, card)))


def unstun(run: Run, card: Card, rule: str = "stun.next-use") -> None:
    run.state.set_tokens("stunned", card, 0)
    used = begin_use(run, card, "shook_off_stun", rule)
    settle(run)
    timing.window(run, used)
