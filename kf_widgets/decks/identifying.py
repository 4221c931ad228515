"""Which card each entry of a draft means, and what to say of one that means none."""

from __future__ import annotations

from collections import Counter

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import ALL_SETS, EVIL_TWIN, CardSet, first_set
from kf_widgets.decks.draft import Draft, Entry, at_line
from kf_widgets.decks.origin import REPRINTS
from kf_widgets.decks.sets import (
    card_lettered,
    card_numbered,
    cards_called,
    could_be_a_slip_for,
    house_called,
    house_like,
    outside_card_called,
    reprint_set_called,
    set_called,
)
from kf_widgets.engine.stats import CARDS_PER_HOUSE
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, listed, nearest_cards, quoted, shortened, title

MOST_UNKNOWN_SHOWN = 8
# More unknown titles than this are no slips of the finger.
MOST_TYPOS = 5


def card_ids(draft: Draft, suggest: bool) -> list[str]:
    found = [(entry, _candidates(entry, draft)) for entry in draft.entries]
    if unknown := {entry.title: entry for entry, ids in found if not ids}:
        raise KeyForgeError(_about_unknown([*unknown.values()], draft, suggest))
    meant = _one_of_each(found, draft) if any(ids[1:] for _, ids in found) else [ids[0] for _, ids in found]
    return [_with_ending(card_id, entry) for card_id, entry in zip(meant, draft.entries, strict=True)]


def own_house(card_id: str, draft: Draft) -> str:
    """In the deck's set. Empty for a card that takes any house."""
    return house_in(_stated_set(draft), card_id)


def house_in(card_set: CardSet | None, card_id: str) -> str:
    house = card_set.house_of(card_id) if card_set else None
    return LIBRARY[card_id].house if house is None else house


def _stated_set(draft: Draft) -> CardSet | None:
    return ALL_SETS.get(set_called(draft.set) or "")


def _candidates(entry: Entry, draft: Draft) -> list[str]:
    if entry.number is None:
        return cards_called(entry.title)
    if entry.series:
        return [*filter(None, [card_lettered(entry.series, entry.number)])]
    if reprints := reprint_set_called(entry.set or draft.set):
        raise KeyForgeError(at_line(entry.line, say("decks.no_numbers", set=reprints)))
    code = set_called(entry.set or draft.set)
    if code is None:
        raise KeyForgeError(at_line(entry.line, say("decks.number_needs_set", number=entry.number)))
    found = card_numbered(code, entry.number)
    if found is None:
        problem = say("decks.unknown_number", number=entry.number, set=say(f"words.set.{code}"))
        raise KeyForgeError(at_line(entry.line, problem))
    return [found]


def _one_of_each(found: list[tuple[Entry, list[str]]], draft: Draft) -> list[str]:
    """Of two cards with one title, the stated house decides, then which house lacks a card, and then the set."""
    sizes: Counter[str] = Counter()
    card_set = _stated_set(draft)

    def count(entry: Entry, card_id: str) -> None:
        sizes[house_called(entry.house) or own_house(card_id, draft)] += entry.copies

    def fit(entry: Entry, card_id: str) -> tuple[bool, ...]:
        house = own_house(card_id, draft)
        has_room = not entry.house and 0 < sizes[house] <= CARDS_PER_HOUSE - entry.copies
        return house == house_called(entry.house), has_room, bool(card_set and card_set.row(card_id))

    for entry, ids in found:
        if not ids[1:]:
            count(entry, ids[0])
    meant = []
    for entry, ids in found:
        fits = [fit(entry, each) for each in ids]
        meant.append(best := ids[fits.index(max(fits))])
        if ids[1:]:
            count(entry, best)
        if fits.count(max(fits)) > 1:
            note = say("decks.shared_title", name=shortened(entry.title), house=house_name(LIBRARY[best].house))
            draft.notes.append(at_line(entry.line, note))
    return meant


def _with_ending(card_id: str, entry: Entry) -> str:
    if first_set(card_id + entry.ending):
        return card_id + entry.ending
    if entry.ending == EVIL_TWIN and not card_id.endswith(EVIL_TWIN):
        raise KeyForgeError(say("decks.no_twin", card=title(LIBRARY[card_id])))
    return card_id


def _about_unknown(unknown: list[Entry], draft: Draft, suggest: bool) -> str:
    is_new = draft.mixed == REPRINTS or len(unknown) > MOST_TYPOS or not draft.is_typed
    lines, is_explained = [], not is_new
    for entry in unknown[:MOST_UNKNOWN_SHOWN]:
        problem = _misplaced(entry, suggest)
        meant = "" if problem or not suggest else did_you_mean(entry.title, or_a_part=not is_new)
        is_explained &= bool(problem or meant or not suggest)
        lines.append(at_line(entry.line, problem or say("errors.unknown_card", name=shortened(entry.title)) + meant))
    if len(unknown) > MOST_UNKNOWN_SHOWN:
        lines.append(say("decks.more_unknown", n=len(unknown) - MOST_UNKNOWN_SHOWN))
    return "\n".join(lines if is_explained else [*lines, say("decks.maybe_later_set")])


def _misplaced(entry: Entry, suggest: bool) -> str:
    """What to say if it is a misspelt house, or a card that lies outside the 36."""
    if outside_card_called(entry.title):
        return say("decks.label_it", name=shortened(entry.title))
    return no_such_house(entry.title) if suggest and entry.line and house_like(entry.title) else ""


def no_such_house(name: str) -> str:
    meant = house_like(name)
    return say("decks.unknown_house", name=shortened(name)) + suggestion([house_name(meant)] if meant else [])


def did_you_mean(typed: str, *, or_a_part: bool = True) -> str:
    near = (each for each in nearest_cards(typed) if could_be_a_slip_for(typed, each, or_a_part=or_a_part))
    return suggestion([title(LIBRARY[each]) for each in near])


def suggestion(names: list[str]) -> str:
    nearest = listed(map(quoted, names), "or")
    return f" {say('errors.did_you_mean', nearest=nearest)}" if nearest else ""
