"""What forbids playing or discarding a card. `constants` is the state's index, looked up once by the caller."""

from __future__ import annotations

from collections.abc import Sequence
from functools import partial

from kf_widgets.engine.ability_index import Index
from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.memory import ActiveAbility
from kf_widgets.engine.records import Refusal
from kf_widgets.engine.rules.legality.common import Refusals, barred, rule_of_six, unpaid
from kf_widgets.engine.rules.upgrades import upgrade_form
from kf_widgets.engine.sources import applying, unspent
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context

WRONG_HOUSE = Refusal("wrong_house", "house.active-only")
HALF_A_CREATURE = (Refusal("needs_both_halves", "gigantic.playing"),)


def from_hand(state: State, card: Card) -> Refusals:
    """What forbids both playing and discarding it. An allowance lifts these for a play."""
    found: Refusals = () if state.house in card.houses else (WRONG_HOUSE,)
    if state.first_turn_card_spent:
        found += (Refusal("first_turn", "turn.first-turn"),)
    return found


def allowances(state: State, constants: Index, card: Card) -> Sequence[Context]:
    """The permissions that playing the card would use up."""
    if "may_play" not in constants:
        return ()
    return [
        each for each in unspent(state, applying(state, "may_play", card, state.active)) if each.source.ability.once
    ]


def unpermitted(state: State, constants: Index, form: Card) -> Refusals:
    """What forbids a player to play this form of a card in their hand, unless an ability tells them to."""
    found = from_hand(state, form)
    if found and "may_play" in constants and unspent(state, applying(state, "may_play", form, state.active)):
        return ()
    if found and "playable_as_active" in constants and applying(state, "playable_as_active", form, state.active):
        return tuple(each for each in found if each is not WRONG_HOUSE)
    return found


def as_a_move(state: State, constants: Index, card: Card) -> Refusals:
    """All that forbids playing the card from hand. It is enough that one of its forms may be played."""
    against_each = [
        unpermitted(state, constants, form) + as_form(state, constants, form) for form in forms(state, card)
    ]
    return min(against_each, key=len) if against_each else unpermitted(state, constants, card) + HALF_A_CREATURE


def forms(state: State, card: Card) -> Sequence[Card]:
    """What the card could be played as: nothing, if it is half a creature whose other half is not in hand with it."""
    printed = card.printed
    if printed.other_half and card.form != "gigantic":
        hand = state.sides[state.active].hand
        return wholes(card, hand) if card in hand and not printed.is_top_half else ()
    return (card, upgrade) if printed.play_rules and (upgrade := as_upgrade(card)) else (card,)


def wholes(half: Card, among: Sequence[Card]) -> list[Card]:
    """The different gigantic creatures that this half makes with one of those cards."""
    others = {each.likeness: each for each in reversed(among) if each.id == half.printed.other_half}
    pairs = [(other, half) if half.printed.is_top_half else (half, other) for other in reversed(others.values())]
    return [bottom.in_form("gigantic", bottom.printed, top) for bottom, top in pairs]


def as_upgrade(card: Card) -> Card | None:
    """The creature as an upgrade, if it can be played as one."""
    return upgrade_form(card) if "as_upgrade" in card.printed.play_rules else None


def hosts(state: State, upgrade: Card) -> Sequence[Card]:
    """The cards on which it could be played."""
    rule = upgrade.printed.play_rules.get("attaches_to")
    if rule is None:
        return state.sides[0].battleline + state.sides[1].battleline
    found: Sequence[Card] = rule.args[0].find(_reading(state, upgrade))
    return found


def any_play(state: State, constants: Index, card: Card) -> Refusals:
    """What forbids playing the card even when an ability says to play it (play.restrictions)."""
    if not (card.printed.play_rules or card.printed.other_half):
        return as_form(state, constants, card)
    return min(map(partial(as_form, state, constants), forms(state, card)), key=len, default=HALF_A_CREATURE)


def as_form(state: State, constants: Index, card: Card) -> Refusals:
    found = of_its_name(state, card.printed)
    if card.type == "upgrade" and not hosts(state, card):
        reason = "nothing_to_attach_to" if "attaches_to" in card.printed.play_rules else "no_creature_to_upgrade"
        found += (Refusal(reason, "upgrade.needs-creature"),)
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
        reason = "unplayable" if rules["only_if"].args[0].name == "never" else "play_condition"
        found += (Refusal(reason, "play.restrictions", card),)
    if "costs" in rules and state.sides[state.active].aember < rules["costs"].args[0]:
        found += (Refusal("cannot_afford", "play.restrictions", card, rules["costs"].args[0]),)
    if (models := originals(state, card)) and all(of_its_name(state, each.printed) for each in models):
        found += (Refusal("nothing_to_copy", rules["copies"].rule),)
    return found
