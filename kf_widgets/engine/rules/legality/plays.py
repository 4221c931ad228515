"""What forbids playing or discarding a card. `constants` is the state's index, looked up once by the caller."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.cards import Card, Printed, altered
from kf_widgets.engine.memory import ActiveAbility, Index
from kf_widgets.engine.records import Refusal
from kf_widgets.engine.rules.legality.common import Refusals, barred, rule_of_six, unpaid
from kf_widgets.engine.sources import applying, unspent
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context

WRONG_HOUSE = Refusal("wrong_house", "house.active-only")


def from_hand(state: State, card: Card) -> Refusals:
    """What forbids both playing and discarding it. An allowance lifts these for a play."""
    found: Refusals = () if state.house in card.houses else (WRONG_HOUSE,)
    if state.first_turn_card_spent:
        found += (Refusal("first_turn", "turn.first-turn"),)
    return found


def allowances(state: State, constants: Index, card: Card) -> Sequence[Context]:
    return unspent(state, applying(state, "may_play", card, state.active)) if "may_play" in constants else ()


def forms(state: State, card: Card) -> Sequence[Card]:
    """What the card could be played as: nothing, if it is half a creature whose other half is not in hand with it."""
    printed = card.printed
    if printed.other_half:
        hand = state.sides[state.active].hand
        tops = [each for each in hand if each.id == printed.other_half and each.printed.is_top_half]
        return [card.in_form("gigantic", printed, tops[0])] if tops and card in hand else ()
    return (card, upgrade) if printed.play_rules and (upgrade := as_upgrade(card)) else (card,)


def as_upgrade(card: Card) -> Card | None:
    """The creature as an upgrade, if it can be played as one."""
    if (rule := card.printed.play_rules.get("as_upgrade")) is not None:
        return card.in_form("upgrade", altered(card.printed, type="upgrade", power=0, armor=0, abilities=rule.args))
    return None


def any_play(state: State, constants: Index, card: Card) -> Refusals:
    """What forbids playing the card even when an ability says to play it (play.restrictions)."""
    if not (card.printed.play_rules or card.printed.other_half):
        return as_form(state, constants, card)
    against_each = [as_form(state, constants, form) for form in forms(state, card)]
    return min(against_each, key=len, default=(Refusal("needs_both_halves", "play.restrictions"),))


def as_form(state: State, constants: Index, card: Card) -> Refusals:
    found = of_its_name(state, card.printed)
    if card.type == "upgrade" and not (state.sides[0].battleline or state.sides[1].battleline):
        found += (Refusal("no_creature_to_upgrade", "upgrade.needs-creature"),)
    if card.printed.play_rules:
        found += _by_its_own_text(state, card)
    if "cannot_play" in constants:
        found += barred(state, "cannot_play", card)
    if "play_toll" in constants:
        found += unpaid(state, "play_toll", card)
    return found


def of_its_name(state: State, printed: Printed) -> Refusals:
    """What forbids playing any card with this name and these keywords."""
    found = rule_of_six(state, printed)
    return (Refusal("alpha", "keyword.alpha"), *found) if state.acted and "alpha" in printed.keywords else found


def _reading(state: State, card: Card) -> Context:
    return Context(state, ActiveAbility(None, None, card, state.active, card))


def originals(state: State, card: Card) -> Sequence[Card]:
    """The cards as a copy of which this one could be played."""
    copies = card.printed.play_rules.get("copies")
    found: Sequence[Card] = copies.args[0].find(_reading(state, card)) if copies is not None else ()
    return found


def _by_its_own_text(state: State, card: Card) -> Refusals:
    rules = card.printed.play_rules
    found: Refusals = ()
    if "only_if" in rules and not rules["only_if"].args[0].holds(_reading(state, card)):
        found += (Refusal("play_condition", "play.restrictions", card),)
    if "costs" in rules and state.sides[state.active].aember < rules["costs"].args[0]:
        found += (Refusal("cannot_afford", "play.restrictions", card, rules["costs"].args[0]),)
    if (models := originals(state, card)) and all(of_its_name(state, each.printed) for each in models):
        found += (Refusal("nothing_to_copy", rules["copies"].rule),)
    return found
