"""What a deck of a later set should have, and lacks because its file left it out."""

from __future__ import annotations

from collections import Counter
from functools import cache

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import TOP_HALF
from kf_widgets.decks import extras
from kf_widgets.decks.deck import Deck, DeckCard, set_of
from kf_widgets.decks.origin import REPRINTS
from kf_widgets.decks.sets import ARCHON_POWER, PROPHECY, TOKEN
from kf_widgets.engine.cards import Printed
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, quoted, title

# A deck's facts about the cards outside its 36, with those cards' type.
OUTSIDE = {"token": TOKEN, "prophecies": PROPHECY, "archon_power": ARCHON_POWER}


def gaps_in(deck: Deck) -> list[str]:
    """Any of "token", "prophecies", "archon_power" and "enhancements", and then what was guessed: "pairs", "half"."""
    gaps = [fact for fact in OUTSIDE if not getattr(deck, fact) and _should_have(deck, fact)]
    return [*gaps, *(["enhancements"] if _lacks_icons(deck) else []), *deck._origin.guessed]


def gap_notes(deck: Deck) -> list[str]:
    return [_note(deck, gap) for gap in gaps_in(deck)]


def icons_brought(deck: Deck) -> Counter[str]:
    return Counter(icon for card in deck.cards for icon in extras.icons_brought_by(card))


def icons_placed(cards: tuple[DeckCard, ...] | list[DeckCard]) -> Counter[str]:
    return Counter(icon for card in cards for icon in card.enhancements)


def marked_places(deck: Deck) -> set[int]:
    """Where the marked cards are among the 36. Of a card's copies, those with icons come last, and are taken first."""
    waiting, places = Counter(deck._origin.marked), set()
    for place, card in reversed([*enumerate(deck.cards)] if waiting else []):
        if waiting[card.id, card.house]:
            waiting[card.id, card.house] -= 1
            places.add(place)
    return places


def completes(deck: Deck, other: Deck) -> bool:
    """Is `deck` the same as `other`, but with some of its gaps filled in?"""
    if (deck.set, *map(tuple, deck.cards)) != (other.set, *map(tuple, other.cards)) or not (gaps := gaps_in(other)):
        return False
    if deck == other:
        return len(gaps_in(deck)) < len(gaps)
    same_icons = deck.cards == other.cards or not icons_placed(other.cards)
    settled = {*gaps} - {*deck._origin.guessed}
    same_icons |= "half" in settled and icons_placed(deck.cards) == icons_placed(other.cards)
    same_prophecies = deck.prophecies == other.prophecies or "prophecies" in gaps
    same_prophecies |= "pairs" in settled and sorted(deck.prophecies) == sorted(other.prophecies)
    same_rest = other.token in (None, deck.token) and other.archon_power in (None, deck.archon_power)
    return same_icons and same_prophecies and same_rest


def _should_have(deck: Deck, fact: str) -> bool:
    if fact == "token" and any(_makes_tokens(LIBRARY[card.id]) for card in deck.cards):
        return True
    return deck._origin.mixed != REPRINTS and bool(extras.of_type(set_of(deck), OUTSIDE[fact]))


@cache
def _makes_tokens(printed: Printed) -> bool:
    return any(term.name.startswith("make_token") for ability in printed.abilities for term in ability.walk())


def _lacks_icons(deck: Deck) -> bool:
    if not deck._origin.uncounted and (brought := icons_brought(deck)):
        return bool(brought - icons_placed(deck.cards))
    return bool(_still_bare(deck))


def _still_bare(deck: Deck) -> list[str]:
    """The ids of the marked cards that have no icon yet. A mark on a gigantic creature may mean either half."""
    marked = Counter((card_id.removesuffix(TOP_HALF), house) for card_id, house in deck._origin.marked)
    done = Counter((card.id.removesuffix(TOP_HALF), card.house) for card in deck.cards if card.enhancements)
    return [card_id for card_id, _ in marked - done]


def _note(deck: Deck, gap: str) -> str:
    def titles(ids: list[str] | tuple[str, ...]) -> list[str]:
        return [quoted(title(LIBRARY[each])) for each in dict.fromkeys(ids)]

    if gap == "pairs":
        return say("decks.lacks.pairs", cards=listed(titles(deck.prophecies[:2])))
    if gap == "enhancements" and (bare := _still_bare(deck)):
        return say("decks.lacks.icons", cards=listed(titles(bare)))
    if gap == "enhancements" and (placed := icons_placed(deck.cards)):
        return say("decks.lacks.some_icons", n=(icons_brought(deck) - placed).total())
    return say(f"decks.lacks.{gap}")
