"""`DeckPicker`: a random deck, a file, a pasted list, or one of the decks loaded before."""

from __future__ import annotations

import base64
from collections.abc import Callable
from typing import Any

from traitlets import Instance, Unicode, observe

from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS
from kf_widgets.decks.deck import Deck, set_of
from kf_widgets.decks.generator import random_deck
from kf_widgets.decks.loading import MOST_BYTES, MOST_MEGABYTES, read_decks
from kf_widgets.decks.shelf import shelf
from kf_widgets.text.catalogue import FALLBACK, section
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say, settings
from kf_widgets.text.names import house_name
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts

WORDS = "decks.picker."


class DeckPicker(BaseWidget):
    """Observe or assign `deck`. Loaded decks are remembered in the user's folder, and every picker offers them.

    With `on_look`, a button offers to show the chosen deck's cards.
    """

    deck = Instance(Deck, allow_none=True, help="The chosen deck, or None.")
    title = Unicode(help="The catalogue key of the heading, so that it follows the language.")

    def __init__(
        self, deck: Deck | None = None, title: str = f"{WORDS}title", on_look: Callable[[Deck], object] | None = None
    ) -> None:
        self._on_look, self._name = on_look, title
        self._decks = shelf().decks()
        self._notice: Parts | None = None
        self._forgotten: Deck | None = None
        # What is typed in the box stays when the box is closed. None is a text too large for the page to send.
        self._typed: str | None = ""
        self._box_open = False
        self._closings = 0
        self._random_set = FIRST_SETS[0]
        self._tell("note", [])
        super().__init__(deck=deck, title=title, _module="deck_picker.js")

    @property
    def decks(self) -> list[Deck]:
        """The user's decks, the newest first."""
        return shelf().decks()

    @property
    def message(self) -> str:
        """What the picker says about the last thing done: an error, what was left out, or ""."""
        return "\n".join(self._notice["lines"]) if self._notice else ""

    def randomize(self, seed: int | str | None = None, *, set: str | None = None) -> None:
        """Without a `set`, the deck is of the one that was last asked for, and at first of Age of Ascension."""
        self.deck = random_deck(seed, set=set or self._random_set)
        self._random_set = set_of(self.deck).code

    def read(self, content: bytes | str) -> None:
        """Load a file's content or a pasted text. If it has no usable deck, `message` says why, and `deck` stays."""
        with self.hold_sync():
            try:
                decks, notes = read_decks(content)
            except KeyForgeError as refusal:
                self._tell("error", str(refusal).split("\n"))
                return
            shelf().add(decks)
            self.deck = decks[0]
            self._close_box()
            self._tell("note" if notes else "done", [say(f"{WORDS}loaded", n=len(decks)), *notes])

    def read_box(self) -> bool:
        """Load the list in the open box, if there is one. False if it is refused, and so is still waiting there."""
        if not self._box_open or (self._typed is not None and not self._typed.strip()):
            return True
        if self._typed is not None:
            self.read(self._typed)
        return not self._box_open

    def _close_box(self) -> None:
        self._box_open = False
        self._closings += 1

    def keep(self) -> None:
        """Add the chosen deck to the user's decks."""
        with self.hold_sync():
            shelf().add([self.deck] if self.deck else [])
            self._tell("note", [])

    def forget(self) -> None:
        """Take the chosen deck off the user's list."""
        with self.hold_sync():
            if deck := self.deck:
                shelf().remove(deck)
                self.deck = next(iter(self.decks), None)
                self._tell("done", [say(f"{WORDS}forgotten", name=deck_name(deck))])
                self._forgotten = deck

    def _tell(self, tone: str, lines: list[str]) -> None:
        self._decks, self._forgotten = shelf().decks(), None
        news = shelf().take_news()
        self._notice = {"tone": "note" if news and tone == "done" else tone, "lines": [*lines, *news]}

    @observe("deck")
    def _deck_changed(self, _change: object) -> None:
        self._notice = self._notice if self.comm is None else None
        self._forgotten = None
        self._close_box()
        self._redraw()

    @observe("title")
    def _title_changed(self, _change: object) -> None:
        self._redraw()

    def _receive(self, message: dict[str, Any]) -> None:
        match message["do"]:
            case "random":
                self.randomize(set=message.get("set"))
            case "upload":
                self.read(base64.b64decode(message["content"]))
            case "paste":
                self._typed, self._box_open = message["text"], True
                self.read(message["text"])
            case "type":
                self._typed, self._box_open = message["text"], True
            case "cancel":
                self._box_open, self._notice = False, None
            case "look" if self.deck and self._on_look:
                self._on_look(self.deck)
            case "choose":
                self.deck = next((deck for deck in self._decks if _key(deck) == message["key"]), self.deck)
            case "refresh":
                self._decks = shelf().decks()
            case "keep":
                self.keep()
            case "forget":
                self.forget()
            case "undo" if self._forgotten:
                self.deck = self._forgotten
                self.keep()

    def describe(self) -> Parts:
        deck = self.deck
        keys = [key for key, text in section("decks", FALLBACK).items() if key.startswith(WORDS) and "{" not in text]
        words = {key.removeprefix(WORDS): say(key) for key in keys}
        words |= {"title": say(self.title), "lost": say("board.labels.kernel.lost")}
        words["too_large"] = say("decks.too_large", most=MOST_MEGABYTES)
        chosen = deck and {
            "key": _key(deck),
            "name": deck_name(deck),
            "houses": [[house, house_name(house)] for house in deck.houses],
            "remarks": _remarks(deck),
            "kept": deck in self._decks,
        }
        return {
            "language": settings.language,
            "words": words,
            "decks": [[_key(each), deck_name(each)] for each in self._decks],
            "sets": [[code, say(f"words.set.{code}")] for code in ALL_SETS],
            "chosen": chosen,
            "notice": self._notice if self.message else None,
            "box": {"name": self._name, "open": self._box_open, "text": self._typed or "", "closings": self._closings},
            "status": {"most_bytes": MOST_BYTES, "undo": self._forgotten is not None, "look": bool(self._on_look)},
        }

    def __repr__(self) -> str:
        return f"{say(self.title)}: {repr(self.deck) if self.deck else say(f'{WORDS}none_yet')}"


def _remarks(deck: Deck) -> list[str]:
    card_set, mavericks = set_of(deck), (card for card in dict.fromkeys(deck.cards) if card.maverick)
    return [
        *([] if card_set.code in FIRST_SETS else [say(f"words.set.{card_set.code}")]),
        *(say(f"{WORDS}maverick", card=card.title, house=house_name(card.house)) for card in mavericks),
    ]


def _key(deck: Deck) -> str:
    """Not its place in the list, which another picker may have changed since the page drew it."""
    return f"{hash(deck):x}"


def deck_name(deck: Deck) -> str:
    return deck.name or f"{say('table.deck')}: {', '.join(map(house_name, deck.houses))}"
