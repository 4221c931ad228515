"""A list of rulings, beside a card or under a search box, and beneath it a board for the one that is clicked."""

from __future__ import annotations

from functools import cache
from typing import Any

from traitlets import Instance

from kf_widgets.game.reference import CardFacts
from kf_widgets.rulings import RULINGS, Ruling, rulings_with
from kf_widgets.text.catalogue import LANGUAGES, render
from kf_widgets.text.folding import fold
from kf_widgets.text.language import say, settings
from kf_widgets.text.rules import errata_of, names_of
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.base.stack import Stack
from kf_widgets.widgets.cards.card_widget import CardWidget
from kf_widgets.widgets.rules.ruling_board import RulingBoard


def _entry(ruling: Ruling) -> Parts:
    return {"id": ruling.slug, "title": ruling.title, "verdict": ruling.words("verdict")}


@cache
def _searchable(language: str) -> list[Parts]:
    """Every ruling with the words, already folded, by which rule.js finds it."""
    entries = []
    for ruling in RULINGS.values():
        names = [render(f"titles.{card}", each, {}) for card in sorted(ruling.about) for each in LANGUAGES]
        names += [ruling.slug, *(name for rule in ruling.rules for name in names_of(rule))]
        others = [say(f"titles.{card}") for card in sorted(ruling.cards)]
        text = " ".join([ruling.title, ruling.question, ruling.answer, *others])
        folded = {"names": [*filter(None, map(fold, names))], "text": " ".join(map(fold, text.split()))}
        entries.append(_entry(ruling) | folded | {"basic": False})
    return entries


class RulingList(BaseWidget):
    opened = Instance(Ruling, allow_none=True)

    def _status(self) -> Parts:
        return {"opened": self.opened.slug if self.opened else None, "lost": say("board.labels.kernel.lost")}

    def _receive(self, message: dict[str, Any]) -> None:
        self.opened = RULINGS[message["id"]]


class RulingFinder(RulingList):
    def __init__(self) -> None:
        super().__init__(_module="rulings.js")

    def describe(self) -> Parts:
        finder = {name: say(f"rulings.finder.{name}") for name in ("search", "hint", "nothing")}
        language = settings.language
        return {"language": language, "finder": finder, "entries": _searchable(language), "status": self._status()}

    def __repr__(self) -> str:
        return repr(RULINGS)


class CardWithRulings(CardWidget, RulingList):
    module = "rulings.js"

    def describe(self) -> Parts:
        groups = [
            {"title": say(f"rulings.of_card.{name}"), "entries": [*map(_entry, rulings)]}
            for name, rulings in rulings_with(self._card.id).items()
            if rulings
        ]
        errata = [{"title": say("rulings.of_card.erratum"), "text": rule.text} for rule in errata_of(self._card.id)]
        beside = {"groups": groups, "errata": errata, "paraphrase": say("rulings.of_card.paraphrase")}
        return super().describe() | {"beside": beside, "status": self._status()}


class RulingPage(Stack):
    def __init__(self, rulings: RulingList) -> None:
        self._list = rulings
        self.board: RulingBoard | None = None
        super().__init__(self._list)
        self._list.observe(self._show_opened, "opened")

    @classmethod
    def of_card(cls, card: CardFacts) -> RulingPage:
        return cls(CardWithRulings(card))

    def select(self, slug: str) -> None:
        """Open a ruling, as a click on its title does."""
        with self._list.hold_sync():
            self._list.opened = RULINGS[slug]

    def _show_opened(self, change: Any) -> None:
        if self.board:
            self.board.show(change.new)
        else:
            self.board = RulingBoard(change.new)
            self.children = [self._list, self.board]
