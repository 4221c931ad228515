"""All the cards, a page at a time, with filters."""

from __future__ import annotations

from contextlib import suppress
from typing import Any

from kf_widgets.cards.sets import ALL_SETS, printed_rows
from kf_widgets.game.card_search import CardFilter, filter_choices, matching, preparing_searches, titled
from kf_widgets.game.reference import CardFacts
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.work import Preparation
from kf_widgets.widgets.cards.card_parts import card_parts, labels, on_its_own
from kf_widgets.widgets.cards.reference_page import SearchPage, asked_text

PAGE_SIZE = 12
WORDS = ("title", "title_hint", "any", "previous", "next", "filters", "clear", "paraphrase")


class CardBrowser(SearchPage):
    def __init__(self, **filters: str | None) -> None:
        self._filter = CardFilter().changed(**filters)
        self._page, self.searched = 0, self._filter.title
        self._preparation = Preparation(preparing_searches)
        super().__init__(_module="browser.js")
        if not filters:
            self._follow_address()

    def _follow_address(self) -> None:
        """What a link gets wrong is left at its default."""
        with self.hold_sync():
            for name in CardFilter._fields:
                with suppress(UnknownName):
                    self.filter(**{name: asked_text(name)})
            with suppress(ValueError):
                self.turn_to(int(asked_text("page")) - 1)

    def _place(self) -> dict[str, str]:
        return self._filter._asdict() | {"page": str(self._page + 1) if self._page else ""}

    @property
    def cards(self) -> list[CardFacts]:
        """All that pass the filters."""
        return matching(self._filter)

    def filter(self, **filters: str | None) -> None:
        """Set `title`, `house`, `type`, `keyword`, `trait` or `set`, in any language. None clears one."""
        self._filter, self._page = self._filter.changed(**filters), 0
        self.searched = self._filter.title
        self._redraw()

    def search(self, text: str) -> None:
        self.filter(title=text)

    def _best_found(self) -> str | None:
        return next((f"card/{card.id}" for card in self.cards), None)

    def turn_to(self, page: int) -> None:
        """Pages count from 0."""
        self._page = max(0, min(page, (len(self.cards) - 1) // PAGE_SIZE))
        self._redraw()

    def _receive(self, message: dict[str, Any]) -> None:
        if message["do"] == "filter":
            self.filter(**{message["name"]: message["value"]})
        elif message["do"] == "clear":
            self.filter(**dict.fromkeys(filter_choices()))
        elif message["do"] == "page":
            self.turn_to(message["page"])
        else:
            super()._receive(message)

    def _note(self, cards: list[CardFacts]) -> Parts:
        """Why these cards are shown, or why none is. It is "narrowed" if the filters hide all that the search finds."""
        text = shortened(self.searched.strip())
        if cards:
            return {"note": None if not text or titled(text) else say("browser.by_text", text=text)}
        narrowed = bool(matching(CardFilter(title=text)))
        return {"note": say("browser.nothing" if narrowed else "browser.not_there", text=text), "narrowed": narrowed}

    def describe(self) -> Parts:
        cards, first = self.cards, self._page * PAGE_SIZE
        shown = cards[first : first + PAGE_SIZE]
        parts = super().describe() | {"words": labels()}
        parts["labels"] = {name: say(f"browser.{name}") for name in WORDS}
        parts["choices"] = [
            {"name": name, "label": say(f"browser.{name}"), "options": [[*pair] for pair in options.items()]}
            for name, options in filter_choices().items()
        ]
        parts["status"] = {
            "filter": self._filter._asdict(),
            "page": self._page,
            "more": first + PAGE_SIZE < len(cards),
            "count": say("browser.count", first=first + 1, last=first + len(shown), n=len(cards)) if cards else "",
            "printings": [_printings(card, self._filter) for card in shown],
            **self._note(cards),
        }
        for handle, card in enumerate(shown):
            parts |= card_parts(on_its_own(card.printed, handle, self._filter.house_of(card)))
        return parts

    def __repr__(self) -> str:
        cards = self.cards
        titles = ", ".join(card.title for card in cards[:PAGE_SIZE]) + (", …" if cards[PAGE_SIZE:] else "")
        return f"{say('table.cards', n=len(cards))}: {titles}" if cards else say("browser.nothing")


def _printings(card: CardFacts, wanted: CardFilter) -> list[str]:
    """Two lines at most, beginning with the printing that is wanted, or else the oldest."""
    rows = printed_rows(card.id)
    codes = [*reversed(rows)]
    codes.sort(key=lambda code: (code != wanted.set, ALL_SETS[code].house_of(card.id) != wanted.house))
    lines = [f"{say(f'words.set.{code}')} {rows[code]['number'].lstrip('0')}" for code in codes]
    return [lines[0], say("browser.more_sets", n=len(lines) - 1)] if lines[2:] else lines
