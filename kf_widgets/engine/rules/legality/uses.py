"""What forbids using a card, or attacking one. `constants` is the state's index, looked up once by the caller."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine import stats
from kf_widgets.engine.abilities import Aspect, Label
from kf_widgets.engine.ability_index import Index
from kf_widgets.engine.cards import Card
from kf_widgets.engine.records import MoveKind, Refusal
from kf_widgets.engine.rules.legality.common import Refusals, barred, rule_of_six, unpaid
from kf_widgets.engine.sources import applying, index, lead_in_abilities
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context

USES: tuple[MoveKind, ...] = ("reap", "fight", "action", "unstun")

_PERMISSIONS: dict[MoveKind, Aspect] = {"reap": "may_reap", "fight": "may_fight"}
# All that can open a use to a card that is not printed with the active house.
_ACROSS_HOUSES = frozenset(("house", "versatile", "omni", "may_use", *_PERMISSIONS.values()))
EXHAUSTED = (Refusal("exhausted", "ready.needed-to-use"),)
NOT_STUNNED = (Refusal("not_stunned", "stun.next-use"),)
STUNNED = (Refusal("stunned", "stun.next-use"),)
NOT_A_CREATURE = (Refusal("not_a_creature", "use.artifact"),)
ENRAGED = (Refusal("enraged", "enrage.must-fight"),)
NO_ACTION = (Refusal("no_action", "use.action-ability"),)


def _has(state: State, constants: Index, card: Card, label: Label) -> bool:
    if label in constants or constants.faces:
        return bool(lead_in_abilities(state, card, label))
    return label in card.printed.own and card not in constants.blank


def is_of_active_house(state: State, constants: Index, card: Card) -> bool:
    """Can the card be used as one of the active house, without spending an allowance?"""
    if state.house in (stats.houses(state, card) if "house" in constants or card.form else card.houses):
        return True
    may_be_versatile = "versatile" in card.printed.keywords or "versatile" in constants or constants.faces
    if may_be_versatile and stats.keyword(state, card, "versatile"):
        return True
    if "may_use" in constants and len(allowances(state, card)) < len(applying(state, "may_use", card, state.active)):
        return True
    return ("permitted", card) in state.marks


def allowances(state: State, card: Card) -> Sequence[Context]:
    return [each for each in applying(state, "may_use", card, state.active) if each.source.ability.once]


def allowances_to(state: State, constants: Index, kind: MoveKind, card: Card) -> Sequence[Context]:
    """The permissions only to reap or only to fight that this use would spend. None, if it is free anyway."""
    aspects = [aspect for use, aspect in _PERMISSIONS.items() if kind in (use, "unstun") and aspect in constants]
    found = [each for aspect in aspects for each in applying(state, aspect, card, state.active)]
    by_omni = kind == "unstun" and _has(state, constants, card, "omni")
    return found if not by_omni and all(each.source.ability.once for each in found) else ()


def free(state: State, constants: Index, card: Card) -> tuple[MoveKind, ...]:
    """The uses of a card outside the active house that need no allowance to use it at will."""
    kinds: tuple[MoveKind, ...] = ()
    if "may_reap" in constants and applying(state, "may_reap", card, state.active):
        kinds += ("reap",)
    if "may_fight" in constants and applying(state, "may_fight", card, state.active):
        kinds += ("fight",)
    if _has(state, constants, card, "omni"):
        kinds += ("action",)
    return (*kinds, "unstun") if kinds else ()


def permitted(state: State, constants: Index, card: Card) -> tuple[MoveKind, ...]:
    """The uses that the card's house leaves open this turn."""
    if is_of_active_house(state, constants, card) or ("may_use" in constants and allowances(state, card)):
        return USES
    return free(state, constants, card)


def worth_asking_about(state: State, constants: Index) -> list[Card]:
    """The active player's ready cards, less most of those for which nothing is `permitted`."""
    side, exhausted, house = state.sides[state.active], state.exhausted, state.house
    any_may_be = constants.faces or not constants.keys().isdisjoint(_ACROSS_HOUSES)
    return [
        card
        for card in side.battleline + side.artifacts
        if card not in exhausted
        and (
            house in card.houses
            or any_may_be
            or "omni" in card.printed.own
            or "versatile" in card.printed.keywords
            or ("permitted", card) in state.marks
        )
    ]


def any_use(state: State, constants: Index, card: Card) -> Refusals:
    """What forbids every use of the card, even when an ability says to use it (use.by-ability)."""
    found = (EXHAUSTED if card in state.exhausted else ()) + rule_of_six(state, constants.faces.get(card, card.printed))
    if "cannot_use" in constants:
        found += barred(state, "cannot_use", card)
    if "use_toll" in constants:
        found += unpaid(state, "use_toll", card)
    return found


def for_kind(state: State, constants: Index, kind: MoveKind, card: Card, kinds: Sequence[MoveKind] = USES) -> Refusals:
    """What forbids this one use of the card. `kinds` are the uses that its house leaves open."""
    stunned = "stunned" in state.tokens and card in state.stunned
    if kind == "unstun":
        return () if stunned else NOT_STUNNED
    if kind != "action" and not stats.is_creature(state, card):
        return NOT_A_CREATURE
    if stunned:
        return STUNNED
    if kind == "fight":
        return _fight(state, constants, card)
    found: Refusals = ()
    if kind == "reap" and "cannot_reap" in constants:
        found = barred(state, "cannot_reap", card)
    elif kind == "action" and not (_has(state, constants, card, "action") or _has(state, constants, card, "omni")):
        found = NO_ACTION
    elif kind == "action" and "cannot_act" in constants:
        found = barred(state, "cannot_act", card)
    if ("must_fight" in constants or "enraged" in state.tokens) and "fight" in kinds:
        found += _must_fight(state, constants, card)
    return found


def _must_fight(state: State, constants: Index, card: Card) -> Refusals:
    """Only a creature that is able to fight must."""
    if not stats.is_creature(state, card) or _fight(state, constants, card):
        return ()
    return barred(state, "must_fight", card) + (ENRAGED if card in state.holding("enraged") else ())


def _fight(state: State, constants: Index, card: Card) -> Refusals:
    found = barred(state, "cannot_fight", card) if "cannot_fight" in constants else ()
    enemies = state.sides[1 - state.in_play[card]].battleline
    # Taunt alone always leaves a target: the creature that has it.
    if not enemies or ("cannot_attack" in constants and all(attack(state, card, enemy) for enemy in enemies)):
        found += (Refusal("no_legal_target" if enemies else "no_enemy", "fight.needs-target"),)
    return found


def guards_of(state: State, creature: Card) -> list[Card]:
    """The creatures whose taunt keeps attackers off it."""
    guards = [each for each in stats.neighbors(state, creature) if stats.keyword(state, each, "taunt")]
    if "taunts_further" in index(state):
        further = (far for near in stats.neighbors(state, creature) for far in stats.neighbors(state, near))
        reaching = (each for each in further if each is not creature and applying(state, "taunts_further", each))
        guards += [each for each in reaching if stats.keyword(state, each, "taunt")]
    return [] if guards and stats.keyword(state, creature, "taunt") else guards


def all_open_to_attack(state: State, line: Sequence[Card]) -> bool:
    """A quick way to know that `attack` refuses none of the enemy's battleline, as is usual."""
    constants = index(state)
    if "taunt" in constants or "cannot_attack" in constants or constants.faces or constants.misplaced:
        return False
    return not [card for card in line if "taunt" in card.printed.keywords]


def attack(state: State, attacker: Card, target: Card) -> Refusals:
    """What forbids this creature to pick that card as its target."""
    if not stats.is_creature(state, target) or state.in_play.get(target) != 1 - state.controller(attacker):
        return (Refusal("not_an_enemy_creature", "fight.choose-target"),)
    found: Refusals = ()
    if (guards := guards_of(state, target)) and not stats.ignores(state, attacker, "taunt"):
        near = stats.neighbors(state, target)
        found = tuple(Refusal("taunt" if guard in near else "far_taunt", "keyword.taunt", guard) for guard in guards)
    if "cannot_attack" in index(state):
        for each in applying(state, "cannot_attack", attacker):
            if each.source.value.test(each, target):
                found += (Refusal("cannot_attack", "ability.card-beats-rules", each.source.origin),)
    return found
