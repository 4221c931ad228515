"""What forbids playing or discarding a card. `standing` is the state's index, looked up once by the caller."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.records import Refusal
from kf_widgets.engine.rules.legality.common import Refusals, barred, rule_of_six, unpaid
from kf_widgets.engine.sources import ActiveAbility, Index, applying, unspent
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context

WRONG_HOUSE = Refusal("wrong_house", "house.active-only")


def from_hand(state: State, card: Card) -> Refusals:
    """What forbids both playing and discarding it. An allowance lifts these for a play."""
    found: Refusals = () if card.house == state.house else (WRONG_HOUSE,)
    if state.first_turn_card_spent:
        found += (Refusal("first_turn", "turn.first-turn"),)
    return found


def allowances(state: State, constants: Index, card: Card) -> Sequence[Context]:
    return unspent(state, applying(state, "may_play", card, state.active)) if "may_play" in constants else ()


def any_play(state: State, constants: Index, card: Card) -> Refusals:
    """What forbids playing the card even when an ability says to play it (play.restrictions)."""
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
    found: Sequence[Card] = copies.args[0].find(_reading(state, card)) if copies else ()
    return found


def _by_its_own_text(state: State, card: Card) -> Refusals:
    rules = card.printed.play_rules
    found: Refusals = ()
    if "only_if" in rules and not rules["only_if"].args[0].holds(_reading(state, card)):
        found += (Refusal("play_condition", "play.restrictions", card),)
    if "costs" in rules and state.sides[state.active].aember < rules["costs"].args[0]:
        found += (Refusal("cannot_afford", "play.restrictions", card, rules["costs"].args[0]),)
    if (models := originals(state, card)) and all(of_its_name(state, each.printed) for each in models):
        found += (Refusal("nothing_to_copy", "ruling.mimicry"),)
    return found
