"""Which standing abilities are at work, and on what. Every derived number and every refusal starts here."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from kf_widgets.engine.abilities import Aspect, ConstantAbility, LeadInAbility
from kf_widgets.engine.cards import Card
from kf_widgets.engine.state import Lasting, State
from kf_widgets.engine.terms import Context, number


class ActiveAbility(NamedTuple):
    """An ability as `card` has it. `origin` is the card whose text says so: another one, if the ability was gained."""

    ability: Any
    value: Any
    card: Card
    controller: int
    origin: Card
    lasting: Lasting | None = None


class Index(dict[str, list[ActiveAbility]]):
    """The standing abilities by the occasion or aspect that they hook on to. Built once, then shared by copies."""

    blank: frozenset[Card] = frozenset()
    weakens = False  # does any ability lower power?

    def add(
        self, abilities: Iterable[ConstantAbility], card: Card, side: int, origin: Card, lasting: Lasting | None
    ) -> None:
        for ability in abilities:
            for hook, value in ability.hooks.items():
                self.setdefault(hook, []).append(ActiveAbility(ability, value, card, side, origin, lasting))
                if hook == "power" and isinstance(value, int) and value < 0:
                    self.weakens = True


def index(state: State) -> Index:
    """Whoever changes where cards stand, or what is lasting, sets `state.index` to None."""
    found = state.index
    if found is not None:
        return found
    found = state.index = Index()
    for lasting in state.lasting:
        if lasting.duration != "opponents_next_turn":
            found.add((lasting.ability,), lasting.source, lasting.controller, lasting.source, lasting)
    if "blank" in found:
        found.blank = frozenset(card for card in state.table() if applying(state, "blank", card))
    # In the order of the table, not of arrival, so that equal positions ask equal questions.
    for card in state.table():
        if card.printed.constants and card not in found.blank:
            found.add(card.printed.constants, card, state.in_play[card], card, None)
        if card in state.upgrades:
            for upgrade in state.upgrades[card]:
                found.add(upgrade.printed.constants, upgrade, state.in_play[upgrade], upgrade, None)
    for giver in found.get("standing", ()):
        for card in giver.ability.cards.find(Context(state, giver)):
            if card not in found.blank:
                found.add(giver.value, card, state.in_play[card], giver.origin, giver.lasting)
    return found


def note_arrival_or_departure(state: State, card: Card) -> None:
    """Most cards have no standing ability, and leave the index as it is."""
    constants = state.index
    if constants is not None and (card.printed.constants or "blank" in constants or "standing" in constants):
        state.index = None


def concerns(context: Context, card: Card | None, player: int | None) -> bool:
    """Does the context's standing ability apply to this card and this player now?"""
    ability, lasting = context.source.ability, context.source.lasting
    if card is not None:
        context.candidate = card
    if ability.cards is not None:
        picked = lasting.cards if lasting else ()
        if card is None or not (card in picked if picked else ability.cards.test(context, card)):
            return False
    if ability.players is not None and player not in ability.players.find(context):
        return False
    return ability.condition is None or bool(ability.condition.holds(context))


def applying(state: State, aspect: Aspect, card: Card | None = None, player: int | None = None) -> Sequence[Context]:
    """A context for each ability that changes this aspect of the card or the player, the oldest first."""
    sources = (index(state) if state.index is None else state.index).get(aspect)
    if not sources:
        return ()
    return [context for source in sources if concerns(context := Context(state, source), card, player)]


def value_of(context: Context) -> int:
    return number(context, context.source.value)


def total(state: State, aspect: Aspect, card: Card | None = None, player: int | None = None) -> int:
    if state.index is not None and aspect not in state.index:
        return 0
    return sum(map(value_of, applying(state, aspect, card, player)))


def own_abilities(state: State, card: Card, label: Aspect) -> list[ActiveAbility]:
    """The card's abilities with this lead-in, printed and gained."""
    constants = index(state)
    printed = card.printed
    if state.copying:
        printed = dict(state.copying).get(card, card).printed
    if (label not in printed.own and label not in constants) or card in constants.blank:
        return []
    controller = state.controller(card)
    found: list[tuple[LeadInAbility, Card, Lasting | None]] = [(own, card, None) for own in printed.own.get(label, ())]
    for giver in applying(state, label, card):
        found += [(own, giver.source.origin, giver.source.lasting) for own in giver.source.value]
    return [ActiveAbility(own, own.effect, card, controller, origin, lasting) for own, origin, lasting in found]


def begin_lasting(state: State, lasting: Lasting) -> None:
    state.lasting += (lasting,)
    state.index = None


def spend(state: State, source: ActiveAbility) -> None:
    """Use up an ability that works once."""
    if source.lasting is None:
        state.marks += (("spent", source.card),)
    elif source.lasting in state.lasting:
        at = state.lasting.index(source.lasting)
        state.lasting = state.lasting[:at] + state.lasting[at + 1 :]
        state.index = None


def unspent(state: State, contexts: Sequence[Context]) -> list[Context]:
    return [each for each in contexts if each.source.lasting or ("spent", each.card) not in state.marks]
