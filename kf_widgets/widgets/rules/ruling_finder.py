"""All the rulings under a search box, which also leads to cards and rules."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from kf_widgets.game.card_search import titled_by_words
from kf_widgets.rulings import RULINGS, THEMES, Ruling, search_rulings
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, shortened
from kf_widgets.text.rules import Rule, first_term_in, search_rules
from kf_widgets.text.search import words_of
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.cards.links import card_links, rule_links, ruling_links
from kf_widgets.widgets.cards.reference_page import SearchPage, asked_text

MOST_CARDS, MOST_RULES = 4, 3
WORDS_OF_A_QUESTION = 4


def _table_note(ruling: Ruling, sought: Iterable[str]) -> Parts:
    """Without it, a ruling whose question doesn't name the card would seem to be found by mistake."""
    titles = [say(f"titles.{each}") for each in sought if each in ruling.cards - ruling.about]
    return {"note": say("rulings.finder.on_table", cards=listed(titles))} if titles else {}


def _search(text: str) -> tuple[Sequence[Ruling], list[str], Sequence[Rule]]:
    return search_rulings(text), [*titled_by_words(text)][:MOST_CARDS], search_rules(text)[:MOST_RULES]


class RulingFinder(SearchPage):
    def __init__(self) -> None:
        self.searched = asked_text("ask")
        super().__init__(_module="rulings.js")

    def _place(self) -> dict[str, str]:
        return {"ask": self.searched}

    def describe(self) -> Parts:
        words = {name: say(f"rulings.finder.{name}") for name in ("search", "hint")}
        themes = [{"title": say(f"rulings.theme.{x}"), "rulings": ruling_links(each)} for x, each in THEMES.items()]
        return super().describe() | {"words": words, "themes": themes, "found": self._found()}

    def _found(self) -> Parts | None:
        text = self.searched.strip()
        if not words_of(text):
            return None
        found = _search(text)
        narrowed = not any(found) and len(words_of(text)) >= WORDS_OF_A_QUESTION and first_term_in(text)
        text = narrowed or text
        rulings, cards, rules = _search(text) if narrowed else found
        said = say(f"rulings.finder.{'found' if rulings else 'nothing'}", n=len(rulings), text=shortened(text))
        return {
            "said": f"{say('rulings.finder.narrowed')} {said}" if narrowed else said,
            "rulings": [
                link | _table_note(each, cards) for each, link in zip(rulings, ruling_links(rulings), strict=True)
            ],
            "cards": card_links(cards),
            "rules": rule_links(rule.id for rule in rules),
        }

    def _best_found(self) -> str | None:
        found = self._found() or {}
        kinds = ("ruling", "card", "rule")
        return next((f"{kind}/{each['id']}" for kind in kinds for each in found.get(f"{kind}s", ())), None)

    def __repr__(self) -> str:
        return repr(RULINGS)
