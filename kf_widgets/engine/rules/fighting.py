"""A fight, stage by stage (timing.fight)."""

from __future__ import annotations

from collections.abc import Collection
from functools import cache
from typing import Literal

from kf_widgets.engine import stats, timing
from kf_widgets.engine.abilities import KeywordName, LeadInAbility
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ActiveAbility, Fight, Trigger, TriggerEvent
from kf_widgets.engine.records import Ledger
from kf_widgets.engine.rules import counters, damage
from kf_widgets.engine.rules.damage import Hit
from kf_widgets.engine.rules.destruction import settle, survives
from kf_widgets.engine.rules.legality import uses
from kf_widgets.engine.rules.using import begin_use
from kf_widgets.engine.run import Run
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context, Effect

StrikeKeyword = Literal["assault", "hazardous"]


@cache
def _strike_ability(name: StrikeKeyword) -> LeadInAbility:
    """Assault and hazardous wait their turn among the "Before Fight:" abilities, so they are abilities too."""

    def strike(context: Context) -> None:
        ledger = context.run.ledger(name)
        amount = stats.keyword(context.state, context.card, name, ledger)
        damage.land(context.run, [Hit(context.other[0], amount, context.card, f"keyword.{name}", ledger=ledger)])

    return LeadInAbility((name,), Effect(strike, name))


def _counts(state: State, card: Card, name: KeywordName) -> bool:
    """Does the creature have the keyword, and does the attacker not ignore it?"""
    return bool(stats.keyword(state, card, name)) and not stats.is_ignored(state, card, name)


def _strike(state: State, name: StrikeKeyword, card: Card, foe: Card) -> list[Trigger]:
    if not _counts(state, card, name):
        return []
    own, controller = _strike_ability(name), state.in_play[card]
    return [Trigger(ActiveAbility(own, own.effect, card, controller, card), TriggerEvent(name, controller, card, foe))]


def targets(state: State, attacker: Card, excluded: Collection[Card] = (), past_taunt: bool = False) -> list[Card]:
    def is_open(card: Card) -> bool:
        refusals = uses.attack(state, attacker, card)
        return not refusals or (past_taunt and all(each.rule == "keyword.taunt" for each in refusals))

    enemies = state.sides[1 - state.in_play[attacker]].battleline
    all_open = uses.all_open_to_attack(state, enemies)
    return [card for card in enemies if card not in excluded and (all_open or is_open(card))]


def fight(run: Run, attacker: Card, excluded: Collection[Card] = (), past_taunt: bool = False) -> Card:
    """Use the creature to fight, and return the creature that it attacked."""
    state, player = run.state, run.state.active
    used = begin_use(run, attacker, "began_fight", "fight.who")
    # In a move of their own, players always point at the target, so that they can be told why not another.
    options = targets(state, attacker, excluded, past_taunt)
    target = run.ask("attack", "fight.choose-target", options, source=attacker, even_if_forced=run.cause is None)
    first_attack = ("attacked", target) not in state.marks
    if first_attack:
        state.marks += (("attacked", target),)
    outer, state.fight = state.fight, Fight(attacker, target, target)
    cause, run.cause = run.cause, None
    run.tell("attacked", "fight.choose-target", player, (attacker,), other=target)

    _before_fight(run, attacker, target)
    under_way = state.fight
    fought = not under_way.cancelled and survives(state, attacker) and survives(state, target)
    if fought:
        state.fight = Fight(attacker, target, under_way.victim, striking=True)
        damage.land(run, _blows(run, state.fight, first_attack) + _splashes(run, attacker, target), under_way)
    else:
        run.tell("fight_skipped", "fight.skipped", player, (attacker,), other=target)
    state.fight = outer
    counters.take_off(run, "enraged", attacker)
    settle(run)

    afterwards = [used]
    if not under_way.cancelled:
        afterwards.append(TriggerEvent("creature_fights", player, attacker, target))
    if fought and survives(state, attacker):
        afterwards.insert(0, TriggerEvent("fight", player, attacker, target))
    timing.window(run, *afterwards)
    run.cause = cause
    return target


def _before_fight(run: Run, attacker: Card, target: Card) -> None:
    state, player = run.state, run.state.active
    strikes = _strike(state, "assault", attacker, target) + _strike(state, "hazardous", target, attacker)
    events = TriggerEvent("before_fight", player, attacker, target), TriggerEvent("creature_attacks", player, attacker)
    timing.window(run, *events, also=strikes)


def _blows(run: Run, fight: Fight, first_attack: bool) -> list[Hit]:
    """The damage that the two creatures deal by their power."""
    state, player = run.state, run.state.active
    attacker, target, victim = fight[:3]
    why_dealt = run.ledger("power", "fight_damage", "switched")
    why_taken: Ledger = None if why_dealt is None else []
    dealt, taken = stats.fight_damage(state, attacker, why_dealt), stats.fight_damage(state, target, why_taken)
    if first_attack and _counts(state, target, "elusive"):
        run.tell("eluded", "keyword.elusive", player, (target,), other=attacker)
        if victim is target:
            return []
        taken = 0
    elif stats.keyword(state, attacker, "skirmish"):
        run.tell("skirmished", "keyword.skirmish", player, (attacker,), other=target)
        taken = 0
    if taken and victim is target:
        why_both = why_dealt + why_taken if why_dealt and why_taken else None
        run.tell("traded_blows", "fight.simultaneous", player, (attacker,), dealt, target, taken, ledger=why_both)
    else:
        run.tell("struck", "fight.damage-equals-power", player, (attacker,), dealt, victim, ledger=why_dealt)
        if taken:
            run.tell("struck", "fight.damage-equals-power", 1 - player, (target,), taken, attacker, ledger=why_taken)
    return [
        Hit(victim, dealt, attacker, poisonous=_counts(state, attacker, "poison")),
        Hit(attacker, taken, target, poisonous=_counts(state, target, "poison")),
    ]


def _splashes(run: Run, attacker: Card, target: Card) -> list[Hit]:
    state = run.state
    if not stats.keyword(state, attacker, "splash-attack"):
        return []
    amount = stats.keyword(state, attacker, "splash-attack", ledger := run.ledger("splash-attack"))
    neighbors = stats.neighbors(state, target)
    return [Hit(each, amount, attacker, damage.SPLASH, ledger=ledger) for each in neighbors]
