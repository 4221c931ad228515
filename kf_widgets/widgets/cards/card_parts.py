"""A card as the page draws it (face.js), and the words and rules that go with it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace

from kf_widgets.cards.house_rules import HouseRuleCard, is_replaced
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import EVIL_TWIN, serial_of
from kf_widgets.engine.cards import Card, Printed
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.card_rules import terms_of
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.sight import face_of
from kf_widgets.game.table import KEYWORD_RULES, CardView
from kf_widgets.text.catalogue import FALLBACK, section
from kf_widgets.text.language import once_for_each_language, say, settings
from kf_widgets.text.names import bare_title, house_name, keyword_name, other_titles, token_name, trait_name
from kf_widgets.text.rules import RULES
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.marks import added_icons, half_of, marks, rules_of_marks, type_name

LABELS = "board.labels."
# Token and gigantic creatures are counted apart, and would get the skies of their houses' first creatures.
_AFTER_PLAIN_CREATURES = 150


def labels() -> Parts:
    return {key.removeprefix(LABELS): say(key) for key in section("board", FALLBACK) if key.startswith(LABELS)}


@once_for_each_language
def _rule(rule_id: str) -> Parts:
    return {"title": RULES[rule_id].title, "text": RULES[rule_id].text}


def rule_parts(rule_ids: Iterable[str | None]) -> Parts:
    return {f"rule/{each}": _rule(each) for each in dict.fromkeys(rule_ids) if each}


def handles(cards: Iterable[CardView | None]) -> list[int | None]:
    return [card.handle if card else None for card in cards]


def token_value(card: CardView, token: str) -> int | bool:
    """A page draws a count as a number, and a status as a symbol alone."""
    return bool(card.count(token)) if TOKENS[token].is_status else card.count(token)


def picture_facts(printed: Printed, half: str | None = None) -> Parts:
    """What art.js draws from, which is the same in every language. Only a real card has a serial."""
    whole = LIBRARY[printed.other_half] if printed.is_top_half and printed.other_half else printed
    serial = serial_of(whole.id)
    if serial is None:
        serial = whole.power + 5 * whole.armor
    elif whole.is_token or whole.other_half:
        serial += _AFTER_PLAIN_CREATURES * (1 + whole.is_token)
    art: Parts = {"serial": serial, "traits": list(whole.traits)}
    art |= {"home": whole.house, "evil": whole.id.endswith(EVIL_TWIN)}
    art |= {"of": whole.id, "half": half} if half else {}
    numbers = {"printed_power": whole.power, "printed_armor": whole.armor}
    return {"id": printed.id, "house": printed.house, "type": printed.type, "art": art} | numbers


def on_its_own(printed: Printed, handle: int = 1, house: str | None = None) -> CardView:
    """The card as a page of reference shows it, where a gigantic creature is whole."""
    view = face_of(Card(handle, printed, 0, house), 0, "hand")
    return replace(view, form="gigantic") if printed.other_half and not printed.is_top_half else view


def card_parts(card: CardView) -> Parts:
    """What seldom changes is a part of its own, so that a move sends only the tokens."""
    printed = card.printed
    # The text's first line lists the printed keywords; the face shows the current ones in its place.
    abilities = card.text[1:] if printed.keywords else card.text
    terms = () if card.blank or card.id == MADE_UP else terms_of(printed)
    terms = (*dict.fromkeys([*terms, *rules_of_marks(card)]),)
    face: Parts = picture_facts(printed, half_of(card)) | {
        "title": card.title,
        "has_page": card.id != MADE_UP and not is_replaced(printed),
        "house": card.house,
        "house_name": house_name(card.house),
        "type": card.type,
        "type_name": type_name(card),
        "traits": [trait_name(trait) for trait in printed.traits],
        "bonus": printed.aember,
        "text": [say("board.blank")] if card.blank else list(abilities),
        "keywords": [{"name": keyword_name(name, value), "rule": KEYWORD_RULES[name]} for name, value in card.keywords],
        "terms": [{"name": _rule(rule)["title"], "rule": rule} for rule in terms],
    }
    if printed.original.type != card.type:
        face["art"] |= {"original": picture_facts(printed.original)}
    if (bare := bare_title(printed)) != card.title:
        face["bare_title"] = bare
    # Many who play in another language own English cards, and seldom the other way round.
    if settings.language != FALLBACK and (others := other_titles(printed)):
        face["other_title"] = " · ".join(others)
    if (plain := say(f"words.type.{card.type}")) != face["type_name"]:
        face["bare_type"] = plain
    face |= {name: found for name, found in (("marks", [*marks(card)]), ("added", [*added_icons(card)])) if found}
    if isinstance(printed, HouseRuleCard):
        face["house_rule"] = say("house_rules.mark")
    states = {name: TOKENS[name].rule for name, _ in card.tokens if TOKENS[name].is_status}
    state: Parts = {"upgrades": handles(card.upgrades), "under": handles(card.under)}
    state["states"] = [{"name": token_name(name), "rule": rule} for name, rule in states.items()]
    state = {name: value for name, value in state.items() if value}
    state["tokens"] = {name: {"label": token_name(name), "value": token_value(card, name)} for name, _ in card.tokens}
    if card.type == "creature" and not printed.is_top_half:
        state |= {"power": card.power, "armor": card.armor, "armor_left": card.armor_left}
    parts = {f"face/{card.handle}": face, f"card/{card.handle}": state}
    parts |= rule_parts([*(KEYWORD_RULES[name] for name, _ in card.keywords), *terms, *states.values()])
    for other in (*card.upgrades, *card.under):
        parts |= card_parts(other) if other else {}
    return parts


def whole_card(card: CardView) -> Parts:
    """As one part, for a card that is drawn away from the table."""
    parts = card_parts(card)
    return {**parts[f"face/{card.handle}"], **parts[f"card/{card.handle}"]}
