"""Which constant abilities are at work, and on what. Every derived number and every refusal starts here."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.abilities import Aspect
from kf_widgets.engine.ability_index import Index
from kf_widgets.engine.cards import Card, Printed, altered
from kf_widgets.engine.memory import DORMANT, ActiveAbility
from kf_widgets.engine.needs import any_card_says
from kf_widgets.engine.sides import ROW_OF_TYPE
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context


def index(state: State) -> Index:
    """Built when first needed, shared by copies of the state, and dropped by the methods that make it untrue."""
    return _read_cards(state) if state.index is None else state.index


def _read_cards(state: State) -> Index:
    faces = {card: seen.face for card, seen in state.last_seen.items() if seen.face is not card.printed}
    for card, original in state.copying.items():
        faces[card] = original.printed
    found = _build(state, faces)
    if "face" in found:
        # A new face has new abilities, so they are all gathered again. Those may change faces in their turn.
        changes, found = found["face"], _with_new_faces(state)
        if any(each not in changes for each in found.get("face", ())):
            found = _with_new_faces(state)
    if "gains_trait" in found or "loses_traits" in found:
        found = _with_new_traits(state, found)
    return found


def _with_new_faces(state: State) -> Index:
    return _build(state, {**index(state).faces, **{card: _changed_face(state, card) for card in state.table()}})


def _with_new_traits(state: State, found: Index) -> Index:
    """To lose beats to gain (card.changed-traits)."""
    table = state.table()
    before = {card: card.printed for card in table} | dict(found.faces)
    traits: dict[Card, tuple[str, ...]] = {}
    for source in found.get("gains_trait", ()):
        for card in _concerned(state, source, table):
            traits[card] = tuple(dict.fromkeys((*traits.get(card, before[card].traits), source.value)))
    for source in found.get("loses_traits", ()):
        traits |= dict.fromkeys(_concerned(state, source, table), ())
    faces = before | {card: altered(before[card], traits=x) for card, x in traits.items() if x != before[card].traits}
    # Traits bear on which abilities are at work only through those that give or take text.
    if "standing" in found or "blank" in found:
        return _build(state, faces)
    found.faces, state.reach = faces, None
    return found


def _concerned(state: State, source: ActiveAbility, cards: Sequence[Card]) -> list[Card]:
    context, picked = Context(state, source), source.lasting.cards if source.lasting else ()
    if picked and source.ability.cards is not None:
        cards = [card for card in picked if card in cards]
    return [card for card in cards if concerns(context, card, None)]


def _blanked(state: State) -> frozenset[Card]:
    """A card that another has made blank makes none blank itself."""
    causes = {card: [each.source for each in applying(state, "blank", card)] for card in state.table()}
    silenced = {card for card, sources in causes.items() if any(each.card is not card for each in sources)}
    return frozenset(
        card for card, sources in causes.items() if any(each.lasting or each.card not in silenced for each in sources)
    )


def _changed_face(state: State, card: Card) -> Printed:
    printed = card.printed
    for context in applying(state, "face", card):
        printed = context.source.value.change(context, printed)
    return printed


def _build(state: State, faces: dict[Card, Printed], blank: frozenset[Card] | None = None) -> Index:
    found = state.index = Index(faces)
    table = state.table()
    for lasting in state.lasting:
        if lasting.duration not in DORMANT:
            found.add((lasting.ability,), lasting.source, lasting.controller, lasting.source, lasting)
    if blank is not None or "blank" in found:
        found.blank = _blanked(state) if blank is None else blank
    # In the order of the table, not of arrival, so that equal positions ask equal questions.
    for card in table:
        printed = faces.get(card, card.printed)
        if ROW_OF_TYPE[printed.type] != state.place[card][1]:
            found.misplaced += (card,)
        if not printed.power and printed.type == "creature":
            found.powerless += (card,)
        if printed.constants and card not in found.blank:
            found.add(printed.constants, card, state.in_play[card], card, None)
        if card in state.upgrades:
            for upgrade in state.upgrades[card]:
                found.add(upgrade.printed.constants, upgrade, state.in_play[upgrade], upgrade, None)
    for player, side in enumerate(state.sides):
        for card in side.discard if state.discards_may_work else ():
            if "from_discard" in card.printed.play_rules:
                found.add(card.printed.play_rules["from_discard"].args, card, player, card, None)
        if side.archon_power or side.prophecies:
            for card in (*side.archon_power, *filter(state.under.__contains__, side.prophecies)):
                found.add(card.printed.constants, card, player, card, None)
    if blank is None and "blank" in found and not all(each.lasting for each in found["blank"]):
        return _build(state, faces, _blanked(state))
    for giver in found.get("standing", ()):
        conditional = giver if giver.granted_by or giver.ability.condition is not None else None
        for card in (giver.lasting and giver.lasting.cards) or giver.ability.cards.find(Context(state, giver)):
            if card not in found.blank and card in state.in_play:
                found.add(giver.value, card, state.in_play[card], giver.origin, giver.lasting, conditional)
    state.reach = None
    return found


def face(state: State, card: Card) -> Printed:
    """What the card counts as now: its type, its numbers before any change, its traits and its text."""
    faces = (index(state) if state.index is None else state.index).faces
    return faces.get(card, card.printed) if faces else card.printed


def concerns(context: Context, card: Card | None, player: int | None) -> bool:
    """Does the context's constant ability apply to this card and this player now?"""
    ability, lasting = context.source.ability, context.source.lasting
    if card is not None:
        context.candidate = card
    if ability.cards is not None:
        picked = lasting.cards if lasting else ()
        if card is None or not (card in picked if picked else ability.cards.test(context, card)):
            return False
    if ability.players is not None and player not in ability.players.find(context):
        return False
    if (giver := context.source.granted_by) and not concerns(Context(context.state, giver), context.card, None):
        return False
    return ability.condition is None or bool(ability.condition.holds(context))


def applying(state: State, aspect: Aspect, card: Card | None = None, player: int | None = None) -> Sequence[Context]:
    """A context for each ability that changes this aspect of the card or the player, the oldest first."""
    sources = (index(state) if state.index is None else state.index).get(aspect)
    return concerning(state, sources, card, player) if sources else ()


def concerning(state: State, sources: Sequence[ActiveAbility], card: Card | None, player: int | None) -> list[Context]:
    """A context for each of these abilities that applies to the card and the player."""
    found = []
    for source in sources:
        if concerns(context := Context(state, source), card, player):
            found.append(context)
    return found


def has_lost(state: State, card: Card, label: Aspect) -> bool:
    """Does an ability take away all of the card's abilities with this lead-in?"""
    return any(label in each.source.value for each in applying(state, "loses_abilities", card))


def lead_in_abilities(state: State, card: Card, label: Aspect, doubled: bool = True) -> list[ActiveAbility]:
    """The card's abilities with this lead-in, printed and gained."""
    constants = index(state) if state.index is None else state.index
    printed = constants.faces.get(card, card.printed)
    if (label not in printed.own and label not in constants) or card in constants.blank:
        return []
    if "loses_abilities" in constants and has_lost(state, card, label):
        return []
    controller, found = state.controller(card), []
    for own in printed.own.get(label, ()):
        found.append(ActiveAbility(own, own.effect, card, controller, card, None))
    givers = applying(state, label, card) if label in constants else ()
    if givers and label == "play":
        missed = _gifts_for_playing(state, givers)[state.marks.count(("gained_play", card)) :]
        givers = [giver for giver in givers if giver not in missed]
    for giver in givers:
        for own in giver.source.value:
            found.append(ActiveAbility(own, own.effect, card, controller, giver.source.origin, giver.source.lasting))
    return found + _doubling_as(state, card, label) if doubled and "doubles_as" in constants else found


def _gifts_for_playing(state: State, givers: Sequence[Context]) -> list[Context]:
    """A "Play:" ability that an effect gives to a class of cards is only for those played after it, the oldest first.

    A game keeps track only if it has a card that can resolve such an ability at another time.
    """
    if not any_card_says(state, "doubles_as", "resolve_ability"):
        return []
    return [each for each in givers if each.source.lasting and not each.source.lasting.cards]


def note_gifts_for_playing(state: State, card: Card) -> None:
    """As the card is played."""
    state.marks += (("gained_play", card),) * len(_gifts_for_playing(state, applying(state, "play", card)))


def _doubling_as(state: State, card: Card, label: Aspect) -> list[ActiveAbility]:
    """The card's abilities with other lead-ins that count as having this one too, each just once."""
    pairs, labels = [each.source.value for each in applying(state, "doubles_as", card)], [label]
    found: list[ActiveAbility] = []
    for known in labels:
        for own, also in pairs:
            if also == known and own not in labels:
                others = lead_in_abilities(state, card, own, doubled=False)
                found += [each for each in others if set(labels).isdisjoint(each.ability.labels)]
                labels.append(own)
    return found


def spend(state: State, source: ActiveAbility) -> None:
    """Use up an ability that works once."""
    if source.lasting is None:
        state.marks += (("spent", source.card),)
    elif source.lasting in state.lasting:
        at = state.lasting.index(source.lasting)
        state.set_lasting(state.lasting[:at] + state.lasting[at + 1 :])


def unspent(state: State, contexts: Sequence[Context]) -> list[Context]:
    return [each for each in contexts if each.source.lasting or ("spent", each.card) not in state.marks]
