"""`DeckView`: a deck's plots, its cards by house, and what you need to know to play it."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import Any

from traitlets import Instance, observe

from kf_widgets.cards.library import LIBRARY
from kf_widgets.decks.deck import Deck
from kf_widgets.decks.makeup import copies_in, deck_text, home_set, marks, outside, plots, set_label
from kf_widgets.engine.cards import Card
from kf_widgets.game.sight import face_of
from kf_widgets.lessons.deck_primer import Topic, lesson_path, primer
from kf_widgets.lessons.going_on import way_to_the_basics
from kf_widgets.lessons.progress import progress
from kf_widgets.rulings import RULINGS
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import house_name, title
from kf_widgets.text.rules import RULES, Rule
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts, Visitable
from kf_widgets.widgets.cards.card_parts import card_parts, labels
from kf_widgets.widgets.course.notebook_folder import notebook_folder

WORDS = ("need_to_know", "how_to_open", "nothing", "play", "trial")


class DeckView(BaseWidget):
    deck = Instance(Deck, allow_none=True)

    def __init__(self, deck: Deck | None, on_order: Callable[[Deck, dict[str, Any]], object] | None = None) -> None:
        """`on_order` acts on the buttons. Without it, the deck is only to be read, and has no path of lessons."""
        self._on_order = on_order
        self._table: Visitable | None = None
        super().__init__(deck=deck, _module="deck_view.js")

    def visit_table(self, table: Visitable) -> None:
        """A table puts its game in the page's address, which must not lead there once the table is left."""
        with self.hold_sync():
            self._table = table
            self.visit(table)

    @observe("deck")
    def _deck_changed(self, _change: object) -> None:
        self.end_visit()

    def _receive(self, message: dict[str, Any]) -> None:
        # A double click asks twice.
        if self._on_order and self.deck and not self.visited:
            self._on_order(self.deck, message)

    def describe(self) -> Parts:
        parts: Parts = {"address": {"game": None}} if self._table and self.visited is not self._table else {}
        if (deck := self.deck) is None:
            return parts
        parts |= {"language": settings.language, "words": labels(), "houses": []}
        parts["playable"] = self._on_order is not None
        parts["labels"] = {name: say(f"decks.view.{name}") for name in WORDS}
        parts["labels"] |= {"name": deck.name or say("table.deck"), "set": set_label(deck)}
        parts["labels"] |= {"paraphrase": say("browser.paraphrase"), "mine": say("puzzles.mine.button")}
        parts["path"] = _path(deck) if self._on_order else None
        for house in deck.houses:
            entries = []
            for card, copies in copies_in(deck, house).items():
                handle = deck.cards.index(card)
                parts |= card_parts(face_of(Card(handle, LIBRARY[card.id], 0, house, card.enhancements), 0, "hand"))
                entries.append({"handle": handle, "copies": copies, "marks": marks(card, home_set(deck))})
            parts["houses"].append({"id": house, "name": house_name(house), "cards": entries})
        handles = count(len(deck.cards))
        parts["outside"] = []
        for name, ids in outside(deck).items():
            cards = [Card(next(handles), LIBRARY[each], 0) for each in ids]
            for each in cards:
                parts |= card_parts(face_of(each, 0, "hand"))
            entries = [{"handle": each.handle, "copies": 1, "marks": []} for each in cards]
            parts["outside"].append({"name": name, "cards": entries})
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


def topic_page(key: str) -> str:
    return f"{'ruling' if key in RULINGS else 'rule'}/{key}"


def _path(deck: Deck) -> Parts:
    path, finished = lesson_path(deck), progress().read().finished
    ahead = [each for each in path if each not in finished]
    done = len(path) - len(ahead)
    standing = "count" if ahead else "all_done" if path else "empty"
    onward = ahead and say(f"decks.path.{'go_on' if done else 'begin'}", lesson=path[ahead[0]].title)
    return {
        "title": say("decks.path.title"),
        "standing": say(f"decks.path.{standing}", done=done, total=len(path)),
        "basics": _basics(),
        "list": say("decks.path.list"),
        "done": say("lesson.done"),
        "lessons": [
            {"id": each.id, "title": each.title, "rule": RULES[each.rule].title, "done": each.id in finished}
            for each in path.values()
        ],
        "next": {"id": ahead[0], "label": onward} if ahead else None,
    }


def _basics() -> Parts | None:
    if not (way := way_to_the_basics()):
        return None
    folder = notebook_folder()
    words = {"text": say("decks.path.basics"), "label": say("decks.path.to_basics")}
    return words | {"href": folder and f"{folder}/{way.chapter.notebook}", "query": way.query}


def _topic(topic: Topic, group: str) -> Parts:
    subject = topic.subject
    return {
        "key": topic.key,
        "page": topic_page(topic.key),
        "title": subject.title,
        "text": subject.text if group == "keywords" and isinstance(subject, Rule) else "",
        "cards": ", ".join(title(LIBRARY[each]) for each in topic.cards),
    }
