"""The decks that the user has loaded, kept in one file that all their notebooks share."""

from __future__ import annotations

import json
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from kf_widgets.decks.deck import Deck
from kf_widgets.storage.documents import Document
from kf_widgets.storage.folder import users_store
from kf_widgets.storage.formats import Fields, Format
from kf_widgets.storage.store import Store
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened


class UnreadableDeck(NamedTuple):
    """It may have a later version's cards, or a slip that the user can mend, so it stays in the file as it is."""

    stored: Any
    cause: str

    @property
    def name(self) -> str:
        name = self.stored.get("name") if isinstance(self.stored, dict) else None
        return shortened(name or "?")


Shelved = tuple[Deck | UnreadableDeck, ...]


def _read_deck(stored: Any) -> Deck | UnreadableDeck:
    try:
        return Deck([(card["id"], card["house"]) for card in stored["cards"]], stored["name"] or "")
    except KeyForgeError as error:
        return UnreadableDeck(stored, str(error))
    except (ValueError, LookupError, TypeError):
        return UnreadableDeck(stored, say("decks.shelf.not_a_deck"))


def _write_deck(deck: Deck | UnreadableDeck) -> Any:
    """In a form that `load_decks` reads too."""
    if isinstance(deck, UnreadableDeck):
        return deck.stored
    return {"name": deck.name, "cards": [{"id": card.id, "house": card.house} for card in deck.cards]}


def _read(fields: Fields) -> Shelved:
    if not isinstance(fields["decks"], list):
        raise TypeError("decks")
    return tuple(map(_read_deck, fields["decks"]))


def _a_deck_to_a_line(fields: Fields) -> str:
    lines = ",\n".join(map(json.dumps, fields["decks"]))
    return f'{{"version": {fields["version"]}, "decks": [\n{lines}\n]}}'


FORMAT = Format(
    version=1,
    most_bytes=30_000_000,
    read=_read,
    write=lambda decks: {"decks": [*map(_write_deck, decks)]},
    words="decks.shelf",
    layout=_a_deck_to_a_line,
)
MOST_NAMED = 3


class Shelf:
    def __init__(self, store: Store) -> None:
        self._document: Document[Shelved] = Document(store, "my-decks.json", FORMAT, ())
        self._unreadable: list[UnreadableDeck] = []
        self._told_of: list[UnreadableDeck] = []

    def decks(self) -> list[Deck]:
        """The newest first."""
        shelved = self._document.read()
        self._unreadable = [each for each in shelved if isinstance(each, UnreadableDeck)]
        return [each for each in shelved if isinstance(each, Deck)]

    def add(self, decks: Iterable[Deck]) -> None:
        added = dict.fromkeys(decks)
        self._document.change(lambda old: (*added, *(x for x in old if not (isinstance(x, Deck) and x in added))))

    def remove(self, deck: Deck) -> None:
        self._document.change(lambda old: tuple(each for each in old if each != deck))

    def take_news(self) -> list[str]:
        """What has gone wrong with the file since this was last asked."""
        news = [each.text for each in self._document.take_troubles()]
        if self._unreadable and self._unreadable != self._told_of:
            news.append(say("decks.shelf.left_out", n=len(self._unreadable), path=self._document.where))
            news += [say("decks.shelf.why", name=x.name, cause=x.cause) for x in self._unreadable[:MOST_NAMED]]
        self._told_of = self._unreadable
        return news


_shelf_in = cache(Shelf)


def shelf() -> Shelf:
    """The decks in the user's folder."""
    return _shelf_in(users_store())
