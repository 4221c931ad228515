"""The checks that make a `Deck` of a draft."""

from __future__ import annotations

from collections import Counter

from kf_widgets.cards.library import LIBRARY
from kf_widgets.decks.deck import DECK_SIZE, Deck, DeckCard, set_of, set_with_most, with_origin
from kf_widgets.decks.deck_card import enhanced, read_icons
from kf_widgets.decks.draft import LONGEST_DECK_NAME, Draft, Entry, at_line
from kf_widgets.decks.identifying import card_ids, house_in, no_such_house, own_house, suggestion
from kf_widgets.decks.later_parts import in_halves, lone_halves, origin_of, outside_cards, with_their_gigantic
from kf_widgets.decks.origin import ALLIANCE, REPRINTS
from kf_widgets.decks.sets import (
    house_called,
    key_of,
    names_a_set,
    reprint_set_called,
    set_called,
    set_like,
)
from kf_widgets.engine.stats import CARDS_PER_HOUSE, HOUSES_PER_DECK
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.house_rules import changes_among, house_rules_in, missing_among
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, listed, shortened

# Real decks seldom have two. With more, the cards are out of order or under the wrong houses.
MOST_MAVERICKS = 4
NO_VALUE = ("", "na", "nan", "none", "null", "unknown")


class UnknownSet(KeyForgeError):
    def __init__(self, name: str) -> None:
        super().__init__(say("decks.set_lacking", set=name))
        self.set_name = name


def finished(draft: Draft, suggest: bool = True) -> Deck:
    """Raises KeyForgeError if it is no deck of our sets. Finding the nearest titles is slow, hence `suggest`."""
    _check_set(draft)
    if draft.fault:
        raise KeyForgeError(draft.fault)
    if len(draft.name) > LONGEST_DECK_NAME:
        raise KeyForgeError(say("decks.long_name", most=LONGEST_DECK_NAME))
    own = house_rules_in([entry.title for entry in draft.entries])
    if missing := missing_among(own):
        raise missing
    draft.notes += changes_among(own)
    ids = card_ids(draft, suggest)
    houses = [_house(entry.house, entry.line) if entry.house else "" for entry in draft.entries]
    _check_size(draft, ids, houses)
    stated = zip(ids, houses, draft.entries, strict=True)
    copies = [(DeckCard(each, house), entry) for each, house, entry in stated for _ in range(entry.copies)]
    cards = _housed(draft, in_halves([card for card, _ in copies]))
    _check_houses(draft, cards)
    cards = [enhanced(card, _icons(entry)) for card, (_, entry) in zip(cards, copies, strict=True)]
    deck = Deck(cards, draft.name, set=set_called(draft.set), **outside_cards(draft))
    draft.notes += [say("decks.lone_half", card=card.title) for card in lone_halves(cards)]
    if reprints := reprint_set_called(draft.set):
        draft.notes.append(say("decks.reprint_set", set=reprints, taken=say(f"words.set.{set_of(deck).code}")))
    return with_origin(deck, origin_of(draft, deck, copies, cards))


def _check_set(draft: Draft) -> None:
    """A set reprints older cards, so known titles prove nothing. A card's own set matters only with its number."""
    for name in dict.fromkeys([draft.set, *(entry.set for entry in draft.entries if entry.number is not None)]):
        if name and not names_a_set(name):
            if key_of(name) in NO_VALUE:
                raise KeyForgeError(say("decks.no_set", name=shortened(name)))
            if draft.is_typed and (meant := set_like(name)):
                problem = say("decks.unknown_set_name", name=shortened(name))
                raise KeyForgeError(problem + suggestion([say(f"words.set.{meant}")]))
            raise UnknownSet(shortened(name).replace("_", " ").title())


def _house(name: str, line: int | None) -> str:
    house = house_called(name)
    if house is None:
        raise KeyForgeError(at_line(line, no_such_house(name)))
    return house


def _icons(entry: Entry) -> list[str]:
    try:
        return read_icons(entry.icons or ())
    except KeyForgeError as refusal:
        raise KeyForgeError(at_line(entry.line, str(refusal))) from None


def _tally(sizes: Counter[str]) -> str:
    return listed(f"{house_name(house) if house else say('decks.any_house')} {size}" for house, size in sizes.items())


def _check_size(draft: Draft, ids: list[str], houses: list[str]) -> None:
    sizes: Counter[str] = Counter()
    for each, house, entry in zip(ids, houses, draft.entries, strict=True):
        sizes[house or own_house(each, draft)] += entry.copies
    if not sizes:
        raise KeyForgeError(say("decks.no_cards"))
    if sizes.total() != DECK_SIZE:
        problem = say("decks.wrong_size", size=DECK_SIZE, n=sizes.total(), counts=_tally(sizes))
        raise KeyForgeError(f"{problem} {draft.doubt}".strip())


def _housed(draft: Draft, cards: list[DeckCard]) -> list[DeckCard]:
    """Give a house to each card that the file gives none."""
    stated = [_house(name, draft.line) for name in draft.houses]
    if draft.in_house_order and (by_position := _cut_in_three(cards, stated)):
        return by_position
    at_home = with_their_gigantic(_in_own_houses(draft, cards))
    sizes = Counter(card.house for card in at_home if card.house)
    houses = stated or [house for house, _ in sizes.most_common(HOUSES_PER_DECK)]
    short = [house for house in houses if sizes[house] < CARDS_PER_HOUSE]
    # A card of a fourth house is a maverick, and if only one house lacks cards, it can be nowhere else.
    strays = [index for index, card in enumerate(at_home) if card.house not in houses and not cards[index].house]
    if len(short) == 1 and len(strays) <= MOST_MAVERICKS:
        for index in strays:
            at_home[index] = card = DeckCard(cards[index].id, short[0])
            if card.maverick:
                draft.notes.append(say("decks.taken_as_maverick", card=card.title, house=house_name(card.house)))
    return at_home


def _in_own_houses(draft: Draft, cards: list[DeckCard]) -> list[DeckCard]:
    """Some sets move cards to another house. With no set stated, that counts where it fills the houses better."""

    def filled(way: list[DeckCard]) -> int:
        sizes = Counter(card.house for card in way).most_common(HOUSES_PER_DECK)
        return sum(min(size, CARDS_PER_HOUSE) for _, size in sizes)

    ways = [[DeckCard(card.id, card.house or own_house(card.id, draft)) for card in cards]]
    if not set_called(draft.set) and filled(ways[0]) < DECK_SIZE:
        likeliest = set_with_most([card.id for card in cards])
        ways.append([DeckCard(card.id, card.house or house_in(likeliest, card.id)) for card in cards])
    return max(ways, key=filled)


def _cut_in_three(cards: list[DeckCard], houses: list[str]) -> list[DeckCard] | None:
    """Twelve cards to each house in turn, unless that would cut through a run of one house and invent mavericks."""
    if len(houses) != HOUSES_PER_DECK:
        return None
    own = [LIBRARY[card.id].house for card in cards]
    cut = [DeckCard(card.id, houses[index // CARDS_PER_HOUSE]) for index, card in enumerate(cards)]
    edges = range(CARDS_PER_HOUSE, DECK_SIZE, CARDS_PER_HOUSE)
    spills_over = any(own[edge] == cut[edge - 1].house or own[edge - 1] == cut[edge].house for edge in edges)
    needs_no_maverick = all(own.count(house) == CARDS_PER_HOUSE for house in houses)
    return None if spills_over or needs_no_maverick or len(_mavericks(cut)) > MOST_MAVERICKS else cut


def _mavericks(cards: list[DeckCard]) -> list[DeckCard]:
    return [card for card in cards if card.maverick]


def _check_houses(draft: Draft, cards: list[DeckCard]) -> None:
    if homeless := [card for card in cards if not card.house]:
        raise KeyForgeError(say("decks.needs_a_house", card=homeless[0].title))
    sizes = Counter(card.house for card in cards)
    if set(sizes.values()) != {CARDS_PER_HOUSE}:
        problem = say("decks.uneven_houses", each=CARDS_PER_HOUSE, counts=_tally(sizes))
        raise KeyForgeError(f"{problem} {say('decks.say_which_maverick')}")
    stated = dict.fromkeys(_house(name, draft.line) for name in draft.houses)
    if stated and stated.keys() != sizes.keys():
        raise KeyForgeError(say("decks.other_houses", stated=listed(map(house_name, stated)), counts=_tally(sizes)))
    strays = _mavericks(cards)
    most = MOST_MAVERICKS * (HOUSES_PER_DECK if draft.mixed == ALLIANCE else 1)
    if len({card.id for card in strays}) > most and draft.mixed != REPRINTS:
        example = strays[0]
        raise KeyForgeError(
            say("decks.too_many_mavericks", n=len(strays), card=example.title, house=house_name(example.house))
        )
