"""The checks that make a `Deck` of a draft."""

from __future__ import annotations

from collections import Counter

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import ALL_SETS, CardSet, first_set
from kf_widgets.decks.deck import DECK_SIZE, Deck, DeckCard
from kf_widgets.decks.deck_card import enhanced, read_icons
from kf_widgets.decks.draft import LONGEST_DECK_NAME, Draft, Entry, at_line
from kf_widgets.decks.later_parts import in_halves, left_unsaid, outside_cards
from kf_widgets.decks.sets import (
    card_like,
    card_numbered,
    cards_called,
    house_called,
    house_like,
    key_of,
    names_a_set,
    outside_card_called,
    reprint_set_called,
    set_called,
    set_like,
)
from kf_widgets.engine.stats import CARDS_PER_HOUSE, HOUSES_PER_DECK
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.house_rules import changes_among, house_rules_in, missing_among
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, listed, nearest_cards, quoted, shortened, title

MOST_UNKNOWN_SHOWN = 8
# More unknown titles than this are no slips of the finger.
MOST_TYPOS = 5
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
    ids = _card_ids(draft, suggest)
    houses = [_house(entry.house, entry.line) if entry.house else "" for entry in draft.entries]
    _check_size(draft, ids, houses)
    stated = zip(ids, houses, draft.entries, strict=True)
    copies = [(DeckCard(each, house), entry) for each, house, entry in stated for _ in range(entry.copies)]
    cards = _housed(draft, in_halves([card for card, _ in copies]))
    _check_houses(draft, cards)
    cards = [enhanced(card, read_icons(entry.icons or ())) for card, (_, entry) in zip(cards, copies, strict=True)]
    deck = Deck(cards, draft.name, set=set_called(draft.set), **outside_cards(draft))
    draft.notes += left_unsaid(draft, deck, cards, [entry for _, entry in copies])
    return deck


def _check_set(draft: Draft) -> None:
    """A set reprints older cards, so known titles prove nothing. A card's own set matters only with its number."""
    for name in dict.fromkeys([draft.set, *(entry.set for entry in draft.entries if entry.number is not None)]):
        if name and not names_a_set(name):
            if key_of(name) in NO_VALUE:
                raise KeyForgeError(say("decks.no_set", name=shortened(name)))
            if meant := set_like(name):
                problem = say("decks.unknown_set_name", name=shortened(name))
                raise KeyForgeError(problem + _suggestion([say(f"words.set.{meant}")]))
            raise UnknownSet(shortened(name).replace("_", " ").title())


def _house(name: str, line: int | None) -> str:
    house = house_called(name)
    if house is None:
        raise KeyForgeError(at_line(line, _no_such_house(name)))
    return house


def _no_such_house(name: str) -> str:
    meant = house_like(name)
    return say("decks.unknown_house", name=shortened(name)) + _suggestion([house_name(meant)] if meant else [])


def _no_such_card(name: str, suggest: bool, may_be_new: bool) -> str:
    if suggest and house_like(name):
        return _no_such_house(name)
    if outside_card_called(name):
        return say("decks.label_it", name=shortened(name))
    is_a_slip = suggest and (not may_be_new or card_like(name))
    return say("errors.unknown_card", name=shortened(name)) + (did_you_mean(name) if is_a_slip else "")


def _card_id(entry: Entry, draft: Draft) -> str | None:
    if entry.number is None:
        return _meant(entry, draft)
    code = set_called(entry.set or draft.set)
    if code is None:
        raise KeyForgeError(at_line(entry.line, say("decks.number_needs_set", number=entry.number)))
    found = card_numbered(code, entry.number)
    if found is None:
        problem = say("decks.unknown_number", number=entry.number, set=say(f"words.set.{code}"))
        raise KeyForgeError(at_line(entry.line, problem))
    return _with_ending(found, entry)


def _meant(entry: Entry, draft: Draft) -> str | None:
    """Of two cards with one title, the house and then the set decide."""
    house, card_set = house_called(entry.house), _stated_set(draft)

    def fit(card_id: str) -> tuple[bool, bool]:
        return LIBRARY[card_id].house == house, bool(card_set and card_set.row(card_id))

    found = cards_called(entry.title)
    return _with_ending(max(found, key=fit) if found[1:] else found[0], entry) if found else None


def _with_ending(card_id: str, entry: Entry) -> str:
    return card_id + entry.ending if first_set(card_id + entry.ending) else card_id


def _stated_set(draft: Draft) -> CardSet | None:
    return ALL_SETS.get(set_called(draft.set) or "")


def _own_house(card_id: str, draft: Draft) -> str:
    """In the deck's set. Empty for a card that takes any house."""
    card_set = _stated_set(draft)
    house = card_set.house_of(card_id) if card_set else None
    return LIBRARY[card_id].house if house is None else house


def _card_ids(draft: Draft, suggest: bool) -> list[str]:
    ids = [_card_id(entry, draft) for entry in draft.entries]
    unknown = list({entry.title: entry for entry, found in zip(draft.entries, ids, strict=True) if not found}.values())
    if not unknown:
        return [each for each in ids if each]
    is_new = bool(reprint_set_called(draft.set)) or len(unknown) > MOST_TYPOS
    lines = [at_line(entry.line, _no_such_card(entry.title, suggest, is_new)) for entry in unknown[:MOST_UNKNOWN_SHOWN]]
    if len(unknown) > MOST_UNKNOWN_SHOWN:
        lines.append(say("decks.more_unknown", n=len(unknown) - MOST_UNKNOWN_SHOWN))
    if is_new:
        lines.append(say("decks.maybe_later_set"))
    raise KeyForgeError("\n".join(lines))


def did_you_mean(typed: str) -> str:
    return _suggestion([title(LIBRARY[each]) for each in nearest_cards(typed)])


def _suggestion(names: list[str]) -> str:
    nearest = listed(map(quoted, names), "or")
    return f" {say('errors.did_you_mean', nearest=nearest)}" if nearest else ""


def _tally(sizes: Counter[str]) -> str:
    return listed(f"{house_name(house)} {size}" for house, size in sizes.items())


def _check_size(draft: Draft, ids: list[str], houses: list[str]) -> None:
    sizes: Counter[str] = Counter()
    for each, house, entry in zip(ids, houses, draft.entries, strict=True):
        sizes[house or _own_house(each, draft)] += entry.copies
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
    at_home = [DeckCard(card.id, card.house or _own_house(card.id, draft)) for card in cards]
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
    sizes = Counter(card.house for card in cards)
    if set(sizes.values()) != {CARDS_PER_HOUSE}:
        problem = say("decks.uneven_houses", each=CARDS_PER_HOUSE, counts=_tally(sizes))
        raise KeyForgeError(f"{problem} {say('decks.say_which_maverick')}")
    stated = dict.fromkeys(_house(name, draft.line) for name in draft.houses)
    if stated and stated.keys() != sizes.keys():
        raise KeyForgeError(say("decks.other_houses", stated=listed(map(house_name, stated)), counts=_tally(sizes)))
    strays = _mavericks(cards)
    if len({card.id for card in strays}) > MOST_MAVERICKS and not reprint_set_called(draft.set):
        example = strays[0]
        raise KeyForgeError(
            say("decks.too_many_mavericks", n=len(strays), card=example.title, house=house_name(example.house))
        )
