"""`DeckView`: a deck's plots, its cards by house, and what you need to know to play it."""

from __future__ import annotations

from typing import Any

from traitlets import Instance, Unicode, observe

from kf_widgets.cards.library import LIBRARY
from kf_widgets.decks.deck import Deck
from kf_widgets.decks.makeup import copies_in, deck_text, marks, plots, set_of
from kf_widgets.engine.cards import Card
from kf_widgets.game.table import face_of
from kf_widgets.lessons.deck_primer import Topic, primer
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import house_name, title
from kf_widgets.text.rules import Rule
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.cards.card_parts import card_parts, labels

WORDS = ("need_to_know", "how_to_open", "nothing", "enlarge")


class DeckView(BaseWidget):
    deck = Instance(Deck, allow_none=True)
    opened = Unicode(help="The id of the rule, or the slug of the ruling, that was last clicked.")

    def __init__(self, deck: Deck | None) -> None:
        super().__init__(deck=deck, _module="deck_view.js")

    @observe("deck")
    def _deck_changed(self, _change: object) -> None:
        self.opened = ""
        self._redraw()

    def _receive(self, message: dict[str, Any]) -> None:
        self.opened = message["key"]

    def describe(self) -> Parts:
        if (deck := self.deck) is None:
            return {}
        deck_set = set_of(deck)
        parts: Parts = {"language": settings.language, "words": labels(), "opened": self.opened, "houses": []}
        parts["labels"] = {name: say(f"decks.view.{name}") for name in WORDS}
        parts["labels"] |= {"name": deck.name or say("table.deck"), "set": say(f"words.set.{deck_set}")}
        parts["labels"]["paraphrase"] = say("browser.paraphrase")
        for house in deck.houses:
            entries = []
            for card, copies in copies_in(deck, house).items():
                handle = deck.cards.index(card)
                parts |= card_parts(face_of(Card(handle, LIBRARY[card.id], 0, house), 0, "hand"))
                entries.append({"handle": handle, "copies": copies, "marks": marks(card, deck_set)})
            parts["houses"].append({"id": house, "name": house_name(house), "cards": entries})
        parts["plots"] = [
            {"id": name, "title": say(f"decks.view.plots.{name}"), "bars": [bar._asdict() for bar in bars]}
            for name, bars in plots(deck).items()
        ]
        parts["primer"] = [
            {"id": name, "title": say(f"decks.view.groups.{name}"), "topics": [_topic(each, name) for each in topics]}
            for name, topics in primer(deck).items()
        ]
        return parts

    def __repr__(self) -> str:
        if self.deck is None:
            return ""
        groups = (
            f"{say(f'decks.view.groups.{name}')}: {'; '.join(topic.subject.title for topic in topics)}"
            for name, topics in primer(self.deck).items()
            if topics
        )
        return "\n".join([deck_text(self.deck), *groups])


def _topic(topic: Topic, group: str) -> Parts:
    subject = topic.subject
    return {
        "key": topic.key,
        "title": subject.title,
        "text": subject.text if group == "keywords" and isinstance(subject, Rule) else "",
        "cards": ", ".join(title(LIBRARY[each]) for each in topic.cards),
    }
