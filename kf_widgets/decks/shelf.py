"""The decks that the user has loaded, kept in one file that all their notebooks share."""

from __future__ import annotations

import json
from collections import defaultdict
from collections.abc import Hashable, Iterable
from functools import cache
from typing import Any, NamedTuple

from kf_widgets.cards.house_rules import DECLARED, stored_name
from kf_widgets.cards.library import LIBRARY
from kf_widgets.decks.deck import Deck, with_origin
from kf_widgets.decks.deck_card import deck_card
from kf_widgets.decks.gaps import completes, marked_places
from kf_widgets.decks.origin import Origin, stored_origin
from kf_widgets.storage.documents import Document
from kf_widgets.storage.folder import users_store
from kf_widgets.storage.formats import Fields, Format
from kf_widgets.storage.store import Store
from kf_widgets.text.errors import HouseRuleNeeded, KeyForgeError
from kf_widgets.text.house_rules import changes_among, house_rules_in, missing_among
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

LATER_FACTS = ("set", "token", "prophecies", "archon_power")
# In an address, it stands for the first deck on the list.
NEWEST = "newest"


class UnreadableDeck(NamedTuple):
    """It may have a later version's cards, or a slip that the user can mend, so it stays in the file as it is."""

    stored: Any
    cause: str

    @property
    def name(self) -> str:
        name = self.stored.get("name") if isinstance(self.stored, dict) else None
        return shortened(name or "?")


class HouseRuleDeck(NamedTuple):
    """Its cards may be declared at any time, so it is read afresh whenever it is wanted, and stays as it was stored."""

    stored: Any


ShelvedDeck = Deck | UnreadableDeck | HouseRuleDeck
Shelved = tuple[ShelvedDeck, ...]


def _read_deck(stored: Any) -> Deck | UnreadableDeck:
    try:
        cards = [(card["id"], card["house"], card.get("enhancements", ())) for card in stored["cards"]]
        deck = Deck(cards, stored["name"] or "", **{fact: stored[fact] for fact in LATER_FACTS if fact in stored})
        return with_origin(deck, _read_origin(stored))
    except HouseRuleNeeded:
        return UnreadableDeck(stored, str(missing_among(house_rules_in(stored))))
    except KeyForgeError as error:
        return UnreadableDeck(stored, str(error))
    except (ValueError, LookupError, TypeError):
        return UnreadableDeck(stored, say("decks.shelf.not_a_deck"))


def _read_origin(stored: Any) -> Origin:
    marked = (deck_card((card["id"], card["house"])) for card in stored["cards"] if card.get("enhanced") is True)
    return stored_origin(stored)._replace(marked=tuple((card.id, card.house) for card in marked))


def _from_the_file(stored: Any) -> ShelvedDeck:
    deck = _read_deck(stored)
    is_plain = isinstance(deck, Deck) and not DECLARED
    return deck if is_plain or not house_rules_in(stored) else HouseRuleDeck(stored)


def _as_it_reads_now(deck: ShelvedDeck) -> Deck | UnreadableDeck:
    return _read_deck(deck.stored) if isinstance(deck, HouseRuleDeck) else deck


def _to_shelve(deck: Deck) -> ShelvedDeck:
    return HouseRuleDeck(_write_deck(deck)) if DECLARED and any(card.id in DECLARED for card in deck.cards) else deck


def _write_deck(deck: ShelvedDeck) -> Any:
    """In a form that `load_decks` reads too."""
    if not isinstance(deck, Deck):
        return deck.stored
    marked, origin = marked_places(deck), deck._origin
    cards = [
        {"id": stored_name(LIBRARY[card.id]), "house": card.house}
        | _given(enhancements=card.enhancements, enhanced=place in marked)
        for place, card in enumerate(deck.cards)
    ]
    facts = {fact: getattr(deck, fact) for fact in LATER_FACTS}
    facts |= {"guessed": origin.guessed, "mixed": origin.mixed, "uncounted": origin.uncounted}
    return {"name": deck.name, "cards": cards, **_given(**facts)}


def _given(**facts: object) -> Fields:
    return {name: list(value) if isinstance(value, tuple) else value for name, value in facts.items() if value}


def _read(fields: Fields) -> Shelved:
    if not isinstance(fields["decks"], list):
        raise TypeError("decks")
    return tuple(map(_from_the_file, fields["decks"]))


def _a_deck_to_a_line(fields: Fields) -> str:
    lines = ",\n".join(map(json.dumps, fields["decks"]))
    return f'{{"version": {fields["version"]}, "decks": [\n{lines}\n]}}'


FORMAT = Format(
    version=2,
    most_bytes=30_000_000,
    read=_read,
    write=lambda decks: {"decks": [*map(_write_deck, decks)]},
    words="decks.shelf",
    migrations={1: dict},
    layout=_a_deck_to_a_line,
)
MOST_NAMED = 3


def merged_decks(ours: Shelved, theirs: Shelved) -> Shelved:
    """Those that are new come first. A deck that can't be read here is kept as it was stored."""

    def identity(deck: ShelvedDeck) -> Deck | str:
        return deck if isinstance(deck, Deck) else json.dumps(deck.stored, sort_keys=True)

    known = set(map(identity, ours))
    return (*{key: deck for deck in theirs if (key := identity(deck)) not in known}.values(), *ours)


def count_unreadable(decks: Shelved) -> int:
    return sum(isinstance(_as_it_reads_now(each), UnreadableDeck) for each in decks)


def _likeness(deck: Deck) -> Hashable:
    """What a deck has in common with itself once its gaps are filled in."""
    return deck.name, frozenset(card.id for card in deck.cards)


def _by_likeness(decks: Iterable[Deck]) -> defaultdict[Hashable, list[Deck]]:
    alike = defaultdict(list)
    for deck in decks:
        alike[_likeness(deck)].append(deck)
    return alike


class Shelf:
    def __init__(self, store: Store) -> None:
        self.document: Document[Shelved] = Document(store, "my-decks.json", FORMAT, ())
        self._unreadable: list[UnreadableDeck] = []
        self._told_of: list[UnreadableDeck] = []
        self._changes: list[str] = []
        self._changes_told: list[str] = []

    def decks(self) -> list[Deck]:
        """The newest first."""
        stored = self.document.read()
        shelved = [*map(_as_it_reads_now, stored)]
        self._changes = changes_among(house_rules_in([x.stored for x in stored if isinstance(x, HouseRuleDeck)]))
        self._unreadable = [each for each in shelved if isinstance(each, UnreadableDeck)]
        return [each for each in shelved if isinstance(each, Deck)]

    def add(self, decks: Iterable[Deck]) -> None:
        """Each takes the place of the same deck, and of one that lacks some of what it states."""
        added = dict.fromkeys(decks)
        new, alike = [*map(_to_shelve, added)], _by_likeness(added)

        def gives_way(shelved: ShelvedDeck) -> bool:
            old = _as_it_reads_now(shelved)
            return isinstance(old, Deck) and any(x == old or completes(x, old) for x in alike[_likeness(old)])

        self.document.change(lambda old: (*new, *(each for each in old if not gives_way(each))))

    def replace(self, deck: Deck, by: Deck) -> None:
        """In its place on the list, or first if it wasn't there."""

        def replaced(old: Shelved) -> Shelved:
            decks = [*map(_as_it_reads_now, old)]
            place = decks.index(deck) if deck in decks else 0
            stays = [(at, each) for at, each in enumerate(old) if decks[at] not in (deck, by)]
            return (*(x for at, x in stays if at < place), _to_shelve(by), *(x for at, x in stays if at >= place))

        self.document.change(replaced)

    def as_filled_in(self, decks: Iterable[Deck]) -> list[Deck]:
        """Each deck, or the same one here with gaps filled in, so that reading a file again loses nothing."""
        ours = _by_likeness(self.decks())
        return [next((each for each in ours[_likeness(deck)] if completes(each, deck)), deck) for deck in decks]

    def remove(self, deck: Deck) -> None:
        self.document.change(lambda old: tuple(each for each in old if _as_it_reads_now(each) != deck))

    def take_news(self) -> list[str]:
        """What has gone wrong with the file since this was last asked."""
        news = [each.text for each in self.document.take_troubles()]
        if self._unreadable and self._unreadable != self._told_of:
            news.append(say("decks.shelf.left_out", n=len(self._unreadable), path=self.document.where))
            news += [say("decks.shelf.why", name=x.name, cause=x.cause) for x in self._unreadable[:MOST_NAMED]]
        news += [each for each in self._changes if each not in self._changes_told]
        self._told_of, self._changes_told = self._unreadable, self._changes
        return news


_shelf_in = cache(Shelf)


def shelf() -> Shelf:
    """The decks in the user's folder."""
    return _shelf_in(users_store())
