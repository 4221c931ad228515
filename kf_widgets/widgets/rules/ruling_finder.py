"""All the rulings under a search box, which also leads to cards and rules."""

from __future__ import annotations

from kf_widgets.game.card_search import titled
from kf_widgets.rulings import RULINGS, THEMES, search_rulings
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.text.rules import search_rules
from kf_widgets.text.search import words_of
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.leaf import SearchedLeaf
from kf_widgets.widgets.cards.links import card_links, rule_links, ruling_links

MOST_CARDS, MOST_RULES = 4, 3


class RulingFinder(SearchedLeaf):
    def __init__(self) -> None:
        super().__init__(_module="rulings.js")

    def describe(self) -> Parts:
        words = {name: say(f"rulings.finder.{name}") for name in ("search", "hint")}
        themes = [{"title": say(f"rulings.theme.{x}"), "rulings": ruling_links(each)} for x, each in THEMES.items()]
        return super().describe() | {"words": words, "themes": themes, "found": self._found()}

    def _found(self) -> Parts | None:
        text = self.searched.strip()
        if not words_of(text):
            return None
        rulings = search_rulings(text)
        return {
            "said": say(f"rulings.finder.{'found' if rulings else 'nothing'}", n=len(rulings), text=shortened(text)),
            "rulings": ruling_links(rulings),
            "cards": card_links([*titled(text)][:MOST_CARDS]),
            "rules": rule_links(rule.id for rule in search_rules(text)[:MOST_RULES]),
        }

    def _best_found(self) -> str | None:
        found = self._found() or {}
        kinds = ("ruling", "card", "rule")
        return next((f"{kind}/{each['id']}" for kind in kinds for each in found.get(f"{kind}s", ())), None)

    def __repr__(self) -> str:
        return repr(RULINGS)
