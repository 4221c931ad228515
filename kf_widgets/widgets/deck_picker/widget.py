"""`DeckPicker`: a random deck, a file, a pasted list or link, or one of the decks loaded before."""

from __future__ import annotations

import base64
from collections.abc import Callable
from typing import Any

from traitlets import Instance, Unicode, observe

from kf_widgets.cards.sets import ALL_SETS, FIRST_SETS
from kf_widgets.decks.deck import Deck, set_of
from kf_widgets.decks.filling import Filling
from kf_widgets.decks.gaps import gaps_in
from kf_widgets.decks.generator import random_deck
from kf_widgets.decks.loading import MOST_BYTES, MOST_MEGABYTES, read_decks
from kf_widgets.decks.shelf import shelf
from kf_widgets.text.catalogue import FALLBACK, section
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say, settings
from kf_widgets.widgets.base.base_widget import BaseWidget, Parts
from kf_widgets.widgets.deck_picker.deck_parts import chosen_parts, deck_key, deck_name
from kf_widgets.widgets.deck_picker.filling_parts import filling_parts, obey
from kf_widgets.widgets.deck_picker.paste_box import PasteBox

WORDS = "decks.picker."


class DeckPicker(BaseWidget):
    """Observe or assign `deck`. Loaded decks are remembered in the user's folder, and every picker offers them.

    With `on_look`, a button offers to show the chosen deck's cards. With `in_address`, the page's address names it.
    """

    deck = Instance(Deck, allow_none=True, help="The chosen deck, or None.")
    title = Unicode(help="The catalogue key of the heading, so that it follows the language.")

    def __init__(
        self,
        deck: Deck | None = None,
        title: str = f"{WORDS}title",
        on_look: Callable[[Deck], object] | None = None,
        *,
        in_address: bool = False,
    ) -> None:
        self._on_look, self._in_address = on_look, in_address
        self._decks = shelf().decks()
        self._notice: Parts | None = None
        self._forgotten: Deck | None = None
        self._box = PasteBox(title)
        self._filling: Filling | None = None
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

    @property
    def _random_set(self) -> str:
        return set_of(self.deck).code if self.deck else FIRST_SETS[0]

    def randomize(self, seed: int | str | None = None, *, set: str = FIRST_SETS[0]) -> None:
        self.deck = random_deck(seed, set=set)

    def read(self, content: bytes | str) -> None:
        """Load a file's content or a pasted text. If it has no usable deck, `message` says why, and `deck` stays."""
        with self.hold_sync():
            try:
                found, notes = read_decks(content, with_gaps=False)
            except KeyForgeError as refusal:
                self._refuse(refusal)
                return
            decks = shelf().as_filled_in(found)
            if filled := sum(ours is not read for ours, read in zip(decks, found, strict=True)):
                notes.append(say(f"{WORDS}filled_before", n=filled))
            if decks[1:] and (lacking := sum(bool(gaps_in(deck)) for deck in decks)):
                notes.append(say(f"{WORDS}with_gaps", n=lacking))
            shelf().add(decks)
            self.deck, self._filling = decks[0], None
            self._box.close()
            self._tell("note" if notes else "done", [say(f"{WORDS}loaded", n=len(decks)), *notes])

    def read_box(self) -> bool:
        """Load the list in the open box, and save what has been filled in. False if either is refused, and waits."""
        if self._filling and self._filling.changed and not self._save_filling():
            return False
        if self._box.is_waiting and self._box.text:
            self.read(self._box.text)
        return not self._box.is_waiting

    def _await_reply(self) -> None:
        try:
            if reply := self._box.await_reply():
                self.read(reply)
        except KeyForgeError as refusal:
            self._refuse(refusal)

    def _save_filling(self) -> bool:
        with self.hold_sync():
            if filling := self._filling:
                try:
                    deck = filling.finished()
                except KeyForgeError as refusal:
                    self._refuse(refusal)
                    return False
                shelf().replace(filling.deck, deck)
                self.deck, self._filling = deck, None
                self._tell("done", [say(f"{WORDS}saved")])
            return True

    def keep(self) -> None:
        """Add the chosen deck to the user's decks, with what has been filled in."""
        with self.hold_sync():
            if self._filling and self._filling.changed:
                self._save_filling()
                return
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

    def _refuse(self, refusal: KeyForgeError) -> None:
        self._tell("error", str(refusal).split("\n"))

    def _tell(self, tone: str, lines: list[str]) -> None:
        self._decks, self._forgotten = shelf().decks(), None
        news = shelf().take_news()
        self._notice = {"tone": "note" if news and tone == "done" else tone, "lines": [*lines, *news]}

    @observe("deck")
    def _deck_changed(self, _change: object) -> None:
        self._notice = self._notice if self.comm is None else None
        self._forgotten = self._filling = None
        self._box.close()
        self._redraw()

    @observe("title")
    def _title_changed(self, _change: object) -> None:
        self._redraw()

    def _receive(self, message: dict[str, Any]) -> None:
        match message["do"]:
            case "random":
                self.randomize(set=message.get("set") or self._random_set)
            case "upload":
                self.read(base64.b64decode(message["content"]))
            case "paste" | "type" as order:
                self._box.type(message["text"])
                if self._box.deck_id:
                    self._notice = None
                elif order == "paste":
                    self.read(message["text"])
            case "cancel":
                self._box.cancel()
                self._notice = None
            case "fetch":
                self._box.start_fetching()
                self._notice = None
            case "work":
                self._await_reply()
            case "stop_work":
                self._box.stop_fetching()
            case "fill" if self.deck and not self._filling:
                self._filling, self._notice = Filling(self.deck), None
            case "save":
                self._save_filling()
            case "drop":
                self._filling = self._notice = None
            case "look" if self.deck and self._on_look:
                self._on_look(self.deck)
            case "choose":
                self.deck = next((deck for deck in self._decks if deck_key(deck) == message["key"]), self.deck)
            case "refresh":
                self._decks = shelf().decks()
            case "keep":
                self.keep()
            case "forget":
                self.forget()
            case "undo" if self._forgotten:
                self.deck = self._forgotten
                self.keep()
            case "add_icon" | "remove_icon" | "uncounted" | "outside" if self._filling:
                self._notice = None
                obey(self._filling, message)

    def describe(self) -> Parts:
        deck = self.deck
        keys = [key for key, text in section("decks", FALLBACK).items() if key.startswith(WORDS) and "{" not in text]
        words = {key.removeprefix(WORDS): say(key) for key in keys}
        words |= {"title": say(self.title), "lost": say("board.labels.kernel.lost")}
        words["too_large"] = say("decks.too_large", most=MOST_MEGABYTES)
        words["random_is"] = say(f"{WORDS}random_is", set=say(f"words.set.{self._random_set}"))
        address = {"deck": deck_key(deck) if deck and deck in self._decks else None}
        return self._box.parts() | {
            **({"address": address} if self._in_address else {}),
            "filling": self._filling and filling_parts(self._filling),
            "language": settings.language,
            "words": words,
            "decks": [[deck_key(each), deck_name(each)] for each in self._decks],
            "sets": [[code, say(f"words.set.{code}")] for code in ALL_SETS],
            "chosen": deck and chosen_parts(deck, deck in self._decks),
            "notice": self._notice if self.message else None,
            "status": {"most_bytes": MOST_BYTES, "undo": self._forgotten is not None, "look": bool(self._on_look)},
        }

    def __repr__(self) -> str:
        return f"{say(self.title)}: {repr(self.deck) if self.deck else say(f'{WORDS}none_yet')}"
