"""Cards, rules and rulings as links to their pages (links.js)."""

from __future__ import annotations

from collections.abc import Iterable

from kf_widgets.cards.library import LIBRARY
from kf_widgets.rulings import Ruling
from kf_widgets.text.names import title
from kf_widgets.text.rules import RULES
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.card_parts import picture_facts


def card_links(card_ids: Iterable[str]) -> list[Parts]:
    return [picture_facts(LIBRARY[each]) | {"title": title(LIBRARY[each])} for each in card_ids]


def rule_links(rule_ids: Iterable[str]) -> list[Parts]:
    return [{"id": each, "title": RULES[each].title} for each in rule_ids]


def ruling_links(rulings: Iterable[Ruling]) -> list[Parts]:
    return [{"id": each.slug, "title": each.title, "verdict": each.words("verdict")} for each in rulings]
