"""The Build panel's parts: the cards found, the turn and the players, and the card selected."""

from __future__ import annotations

from kf_widgets.cards.house_rules import DECLARED
from kf_widgets.engine.cards import Card
from kf_widgets.engine.state import State
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.card_search import CardFilter, filter_choices, matching, other_title
from kf_widgets.game.game import Game
from kf_widgets.game.positions.reading_states import MOST
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.reference import CardFacts
from kf_widgets.game.reference import card as look_up
from kf_widgets.game.table import CardView, Sight
from kf_widgets.lab.placing import OWNERS_PILES
from kf_widgets.lab.resuming import editable_state
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import short_token_name
from kf_widgets.text.search import Searchable, SearchIndex
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.card_parts import token_value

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
        return facts | numbers | {"alias": alias, "kind": " · ".join(kinds), "text": card.text}

    cards = found_cards(wanted)
    found = {"cards": list(map(entry, cards[:MOST_FOUND])), "more": len(cards) > MOST_FOUND}
    return {"lab/search": {"title": wanted.title, "house": wanted.house, **found}}


def build_parts(game: Game, selected: int | None) -> Parts:
    state = editable_state(game.moment)
    sides = [{"houses": side.houses, **{name: getattr(side, name) for name in MOST}} for side in state.sides]
    turn = {name: getattr(state, name) for name in ("active", "step", "house", "first_turn")}
    parts: Parts = {"lab/position": {"sides": sides, **turn}}
    if card := next((card for card in state.place if card.handle == selected), None):
        parts["lab/selected"] = _selected(state, card)
    return parts


def _selected(state: State, card: Card) -> Parts:
    view = Sight(state, 0, reveal=True).card(card)
    player, zone = state.place[card]
    pile = () if card in state.holder else state.sides[player].pile(zone)
    facts = ("handle", "title", "type", "owner", "controller", "zone", "armor")
    entry: Parts = {name: getattr(view, name) for name in facts}
    entry["tokens"] = _editable_tokens(view)
    entry |= {"house": card.house, "armor_used": view.armor - view.armor_left, "fixed_owner": zone in OWNERS_PILES}
    entry |= {"attacked": ("attacked", card) in state.marks, "at": pile.index(card) if pile else 0, "of": len(pile)}
    if card.id == MADE_UP:
        printed = card.printed
        entry["printed"] = {"power": printed.power, "armor": printed.armor, "keywords": printed.keywords}
        entry["printed"] |= {"traits": printed.traits, "all_traits": list(filter_choices()["trait"].items())}
    return entry


def _editable_tokens(card: CardView) -> Parts:
    """A token that the lab doesn't offer is still shown on a card that has it, so that it can be taken off."""
    return {
        name: {"label": short_token_name(name), "value": token_value(card, name)}
        for name, token in TOKENS.items()
        if card.count(name) or (token.in_lab and (card.zone == "battleline" or not token.creatures_only))
    }
