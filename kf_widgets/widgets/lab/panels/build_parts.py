"""The Build panel's parts: the cards found, the turn and the players, and the card selected."""

from __future__ import annotations

from kf_widgets.cards.house_rules import DECLARED
from kf_widgets.engine.cards import Card
from kf_widgets.engine.state import State
from kf_widgets.game.card_search import CardFilter, filter_choices, matching, other_title
from kf_widgets.game.game import Game
from kf_widgets.game.positions.reading_states import MOST, most_of
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.reference import CardFacts
from kf_widgets.game.reference import card as look_up
from kf_widgets.game.sight import Sight
from kf_widgets.game.table import reference_kind
from kf_widgets.lab.placing import OWNERS_PILES
from kf_widgets.lab.resuming import editable_state
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say, settings
from kf_widgets.text.search import Searchable, SearchIndex
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.lab.panels.extra_parts import card_extras, extra_parts

MOST_FOUND = 100


def found_cards(wanted: CardFilter) -> list[CardFacts]:
    return _house_rule_cards(wanted) + matching(wanted) if wanted.title.strip() or wanted.house else []


def _house_rule_cards(wanted: CardFilter) -> list[CardFacts]:
    """They are few, and the user's own, so they come first."""
    cards = [each for each in map(look_up, DECLARED) if wanted.house in ("", each.house)]
    found = SearchIndex(Searchable(each.id, settings.language, [each.title]) for each in cards).find(wanted.title)
    return [each for each in cards if each.id in found or fold(wanted.title) in fold(each.title)]


def search_parts(wanted: CardFilter) -> Parts:
    def entry(card: CardFacts) -> Parts:
        alias = other_title(card, wanted.title)
        facts = {name: getattr(card, name) for name in ("id", "title", "house", "type")}
        numbers = {"power": card.printed.power, "armor": card.printed.armor}
        kinds = [say(f"words.type.{card.type}"), *([say("house_rules.mark")] if card.id in DECLARED else [])]
        facts["reference"] = reference_kind(card.printed)
        return facts | numbers | {"alias": alias, "kind": " · ".join(kinds), "text": card.text}

    cards = found_cards(wanted)
    # A house is listed whole, for whoever doesn't know a title.
    shown = cards[:MOST_FOUND] if wanted.title.strip() else cards
    found = {"cards": list(map(entry, shown)), "more": len(cards) > len(shown)}
    return {"lab/search": {"title": wanted.title, "house": wanted.house, **found}}


def build_parts(game: Game, selected: int | None, unfolded: bool = False) -> Parts:
    state = editable_state(game.moment)
    sides: list[Parts] = [
        {"houses": side.houses, **{name: getattr(side, name) for name in MOST}} for side in state.sides
    ]
    for player, side in enumerate(sides):
        side["most"] = {name: most_of(state, player, name) for name in MOST}
    turn = {name: getattr(state, name) for name in ("active", "step", "house", "first_turn")}
    parts: Parts = {"lab/position": {"sides": sides, **turn}}
    if card := next((card for card in state.place if card.handle == selected), None):
        parts["lab/selected"] = _selected(state, card, unfolded)
    return parts | extra_parts(state, card, unfolded)


def _selected(state: State, card: Card, unfolded: bool) -> Parts:
    view = Sight(state, 0, reveal=True).card(card)
    player, zone = state.place[card]
    pile = () if card in state.holder else state.sides[player].pile(zone)
    facts = ("handle", "title", "type", "owner", "controller", "zone", "armor", "reference")
    entry: Parts = {name: getattr(view, name) for name in facts}
    entry |= card_extras(state, card, view, unfolded)
    is_fixed = bool(view.reference) or card.form == "token"
    entry |= {"fixed_owner": is_fixed or zone in OWNERS_PILES, "fixed_house": is_fixed}
    entry |= {"house": card.house, "armor_used": view.armor - view.armor_left}
    entry |= {"attacked": ("attacked", card) in state.marks, "at": pile.index(card) if pile else 0, "of": len(pile)}
    if card.id == MADE_UP:
        printed = card.printed
        entry["printed"] = {"power": printed.power, "armor": printed.armor, "keywords": printed.keywords}
        entry["printed"] |= {"traits": printed.traits, "all_traits": list(filter_choices()["trait"].items())}
    return entry
