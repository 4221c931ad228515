"""The decks that the user has loaded, kept in one file that all their notebooks share."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from kf_widgets.decks.deck import Deck
from kf_widgets.files import home, locked, set_aside, write_atomically
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

FILE_NAME = "my-decks.json"
VERSION = 1
MOST_BYTES = 30_000_000

Change = Callable[[list[Deck]], list[Deck]]


class _Damaged(Exception):
    pass


class _FromNewerVersion(Exception):
    pass


def _encoded(decks: list[Deck]) -> bytes:
    """A deck to a line, in a form that `load_decks` reads too."""
    cards = ([{"id": card.id, "house": card.house} for card in deck.cards] for deck in decks)
    lines = ",\n".join(json.dumps({"name": deck.name, "cards": each}) for deck, each in zip(decks, cards, strict=True))
    return f'{{"version": {VERSION}, "decks": [\n{lines}\n]}}\n'.encode()


def _decoded(data: bytes) -> list[Deck]:
    try:
        stored = json.loads(data)
        if stored["version"] > VERSION:
            raise _FromNewerVersion
        return [Deck([(card["id"], card["house"]) for card in deck["cards"]], deck["name"]) for deck in stored["decks"]]
    except (ValueError, RecursionError, LookupError, TypeError, KeyForgeError):
        raise _Damaged from None


class Shelf:
    """Each change is made to the file as it is at that moment, so notebooks never undo each other's.

    Nothing here raises: a change that can't be saved lasts until the kernel stops, and `take_news` says why.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._unsaved: list[Change] = []
        self._news: dict[str, dict[str, object]] = {}
        self._last_read: tuple[bytes, list[Deck]] | None = None

    def decks(self) -> list[Deck]:
        """The newest first."""
        try:
            decks = self._stored()
        except _Damaged:
            self._save()
            decks = self._last_read[1] if self._last_read else []
        except (_FromNewerVersion, OSError) as trouble:
            self._report(trouble)
            decks = []
        return self._with_unsaved(decks)

    def add(self, decks: Iterable[Deck]) -> None:
        added = list(decks)
        self._unsaved.append(lambda old: list(dict.fromkeys([*added, *old])))
        self._save()

    def remove(self, deck: Deck) -> None:
        self._unsaved.append(lambda old: [each for each in old if each != deck])
        self._save()

    def take_news(self) -> list[str]:
        """What has gone wrong with the file since this was last asked."""
        news, self._news = self._news, {}
        return [say(f"decks.shelf.{kind}", path=self.path, **values) for kind, values in news.items()]

    def _stored(self) -> list[Deck]:
        try:
            with self.path.open("rb") as file:
                data = file.read(MOST_BYTES)
        except (FileNotFoundError, NotADirectoryError):
            return []
        if self._last_read is None or self._last_read[0] != data:
            self._last_read = data, _decoded(data)
        return list(self._last_read[1])

    def _with_unsaved(self, decks: list[Deck]) -> list[Deck]:
        for change in self._unsaved:
            decks = change(decks)
        return decks

    def _save(self) -> None:
        try:
            with locked(self.path):
                try:
                    decks = self._stored()
                except _Damaged:
                    self._news["damaged"] = {"name": set_aside(self.path).name}
                    decks = []
                decks = self._with_unsaved(decks)
                data = _encoded(decks)
                if len(data) > MOST_BYTES:
                    self._news["full"] = {}
                    return
                write_atomically(self.path, data)
        except (_FromNewerVersion, OSError) as trouble:
            self._report(trouble)
        else:
            self._last_read = data, decks
            self._unsaved.clear()

    def _report(self, trouble: Exception) -> None:
        kind = "newer" if isinstance(trouble, _FromNewerVersion) else "cannot_save"
        self._news[kind] = {"reason": getattr(trouble, "strerror", None) or trouble}


_shelf_at = cache(Shelf)


def shelf() -> Shelf:
    """The decks in the user's folder."""
    return _shelf_at(home() / FILE_NAME)
