"""The Build panel's controls for what only the later sets have. They stay folded away until something needs them."""

from __future__ import annotations

from collections.abc import Collection, Iterable

from kf_widgets.cards import sets
from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.cards import ICONS, Card, Printed, holds_cards_face_up, said_by
from kf_widgets.engine.key_colors import KEY_COLORS, forged_colors
from kf_widgets.engine.needs import printed_in
from kf_widgets.engine.rules.legality.plays import as_upgrade
from kf_widgets.engine.sides import Side
from kf_widgets.engine.state import State
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.card_rules import rules_of
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.table import CardView, reference_kind
from kf_widgets.lab.reference_cards import KINDS, chosen_by
from kf_widgets.text.folding import fold
from kf_widgets.text.language import once_for_each_language, say
from kf_widgets.text.names import color_name, house_name, short_token_name, title, token_name
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.card_parts import token_value

# A card needs a control if it calls on one of these rules.
EXTRAS = {
    "tide": ("tide.high-and-low", "tide.raise"),
    "token": ("creature.token",),
    "prophecies": ("prophecy.fulfill",),
    "archon_power": (),
    "key_colors": ("key.colors",),
}
LATER_STATUSES = ("warded", "enraged")
USUAL_TOKENS = ("damage", "aember", "power_counters", "doom", "stunned", "exhausted")

Choices = list[tuple[str, str]]


def extra_parts(state: State, selected: Card | None, unfolded: bool) -> Parts:
    """With a card selected, they are those that this card needs."""
    sides = [chosen_by(side) | {"key_colors": forged_colors(state, seat)} for seat, side in enumerate(state.sides)]
    if selected:
        wanted = _needed_by([selected.printed])
    else:
        wanted = _needed_by(printed_in(state))
        wanted |= {*(EXTRAS if unfolded else ()), *(() if state.tide is None else ("tide",))}
    shown = [name for name in EXTRAS if name in wanted]
    choices = {name: _reference_cards(KINDS[name]) for name in shown if name in KINDS}
    choices["key_colors"] = [(color, color_name(color)) for color in KEY_COLORS]
    extras = {"unfolded": unfolded, "shown": shown, "tide": state.tide, "sides": sides, "choices": choices}
    return {"lab/extras": extras}


def _needed_by(cards: Collection[Printed]) -> set[str]:
    rules, kinds = {rule for card in cards for rule in rules_of(card)}, set(map(reference_kind, cards))
    is_chosen = {name for name, kind in KINDS.items() if kind in kinds}
    return is_chosen | {name for name, calling in EXTRAS.items() if rules.intersection(calling)}


def _icon_name(icon: str) -> str:
    return say(f"card_face.icon.{icon}") if icon in ICONS else house_name(icon)


@once_for_each_language
def _reference_cards(kind: str) -> Choices:
    return _sorted((each, title(LIBRARY[each])) for each in sets.ids_of_type(kind.replace("_", " ")))


def _sorted(choices: Iterable[tuple[str, str]]) -> Choices:
    return sorted(choices, key=lambda choice: fold(choice[1]))


def card_extras(state: State, card: Card, view: CardView, unfolded: bool) -> Parts:
    """A card has a control for each usual token, and for those that it has or that a card on the table names.

    Wards and enrage are there at any table with something of the later sets, and are otherwise folded away.
    """
    fitting = [name for name, token in TOKENS.items() if view.zone == "battleline" or not token.creatures_only]
    named = {word for printed in printed_in(state) for word in said_by(printed)}
    is_plain = not _has_later_things(state)
    statuses = LATER_STATUSES if unfolded or not is_plain else ()
    offered = [
        name for name in TOKENS if view.count(name) or (name in fitting and name in (*USUAL_TOKENS, *named, *statuses))
    ]
    entry: Parts = {
        "tokens": {name: {"label": short_token_name(name), "value": token_value(view, name)} for name in offered},
        "enhancements": [(icon, _icon_name(icon)) for icon in card.enhancements],
        "under": [(each.handle, each.title) for each in view.under if each],
        "forms": _forms(card, view, state.sides[card.owner]),
    }
    if is_plain and view.zone == "battleline":
        entry["folds_statuses"] = True
    if unfolded and view.zone in ("battleline", "artifacts"):
        entry["counters"] = _sorted((name, token_name(name)) for name in fitting if name not in offered)
    if unfolded and card.form != "token" and card.id != MADE_UP:
        houses = _sorted((house, house_name(house)) for house in sets.houses())
        entry["icons"] = [*((icon, _icon_name(icon)) for icon in ICONS), *houses]
    holder = state.holder[card] if view.zone == "under" else None
    if holder and holder in state.in_play and (unfolded or not view.face_down or holds_cards_face_up(holder.printed)):
        entry["face_up"] = not view.face_down
    return entry


def _has_later_things(state: State) -> bool:
    ids = (printed.id for printed in printed_in(state) if printed.id != MADE_UP)
    return any(name in state.tokens for name in LATER_STATUSES) or any(map(sets.is_later, ids))


def _forms(card: Card, view: CardView, side: Side) -> list[str]:
    """The other ways in which it can be in play, as zones of `Editor.put`."""
    if view.reference or card.form == "token":
        return []
    forms = {"upgrades": not card.form and as_upgrade(card), "token": side.token and card.id != MADE_UP}
    return [zone for zone, possible in forms.items() if possible]
