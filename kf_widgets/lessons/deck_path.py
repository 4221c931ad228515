"""The lessons on the later sets that a deck's owner needs."""

from __future__ import annotations

from collections.abc import Iterator

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import EVIL_TWIN, FIRST_SETS
from kf_widgets.decks.deck import Deck, set_of
from kf_widgets.engine.cards import ICONS
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.card_rules import rules_of
from kf_widgets.game.card_words import words_in
from kf_widgets.lessons.course.outline import LATER_LESSONS, LessonEntry
from kf_widgets.text.rules import RULES

# Whoever needs one of a group needs all of it.
TOGETHER = (
    {"ward.protects", "ward.one-effect"},
    {"gigantic.playing", "gigantic.halves"},
    {"tide.high-and-low", "tide.raise"},
    {"creature.token", "creature.token-hidden", "creature.token-leaves"},
    {"prophecy.activate", "prophecy.fulfill"},
)
NAMED_COUNTERS = {name for name, token in TOKENS.items() if not token.own_field}


def lessons_for(deck: Deck) -> list[LessonEntry]:
    """In the order of the course. It builds none of them, and a deck of the first two sets needs none."""
    needed = set(_rules_of_deck(deck))
    needed = needed.union(*(group for group in TOGETHER if group & needed))
    if "icon.enhance" not in needed:
        # Whatever its cards do with icons, it has none but the familiar Æmber bonus.
        needed = {rule for rule in needed if not rule.startswith("icon.")}
    is_old = set_of(deck).code in FIRST_SETS
    return [each for each in LATER_LESSONS.values() if each.rule in needed and (RULES[each.rule].later or not is_old)]


def _rules_of_deck(deck: Deck) -> Iterator[str]:
    parts = {"creature.token": deck.token, "setup.archon-power": deck.archon_power}
    yield from (rule for rule, part in parts.items() if part)
    deck_set = set_of(deck)
    if deck_set.tide:
        yield "tide.raise"
    if any("" in (LIBRARY[card.id].house, deck_set.house_of(card.id)) for card in deck.cards):
        yield "house.from-deck"
    for card_id in {*(card.id for card in deck.cards), *deck.prophecies, *filter(None, parts.values())}:
        yield from rules_of(card_id)
        if card_id.endswith(EVIL_TWIN):
            yield "card.evil-twin"
        if words_in(LIBRARY[card_id]) & NAMED_COUNTERS:
            yield "token.other-counters"
    for icon in _added_icons(deck):
        yield from ("icon.kinds", "icon.enhance")
        if icon == "damage" or icon not in ICONS:
            yield "icon.damage" if icon == "damage" else "icon.house"


def _added_icons(deck: Deck) -> Iterator[str]:
    """A deck's file may not say which cards got them, but the cards that added them do."""
    for card in deck.cards:
        yield from card.enhancements
        if (enhance := LIBRARY[card.id].play_rules.get("enhance")) is not None:
            yield from enhance.args
