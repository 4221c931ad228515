"""Mining puzzles from the turns of games between two beginner bots."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from math import ceil
from random import Random
from typing import NamedTuple

from kf_widgets.bots import BeginnerBot
from kf_widgets.cards.sets import FIRST_SETS, is_later
from kf_widgets.decks.deck import Deck, set_of
from kf_widgets.decks.generator import random_deck
from kf_widgets.game.game import Game
from kf_widgets.puzzles.card_words import can_forge
from kf_widgets.puzzles.goals import KINDS, Challenge, PuzzleKind
from kf_widgets.puzzles.proving import NoPuzzle, proved, require
from kf_widgets.puzzles.rechecking import solution_works
from kf_widgets.puzzles.record import PuzzleRecord, is_sound
from kf_widgets.puzzles.sampling import sampled, seen_table, with_a_rival
from kf_widgets.puzzles.scouting import scouted, stripped, tightened
from kf_widgets.puzzles.tables import Position
from kf_widgets.puzzles.variety import Variety
from kf_widgets.text.errors import KeyForgeError

# Before the first of these turns the table is bare, and after the last a game has stalled.
TURNS = range(4, 41)


class Headway(NamedTuple):
    """A pause in the mining: how many games are over, and the puzzle that has just been found, if one has."""

    games: int
    record: PuzzleRecord | None = None


def mine_in_steps(
    count: int,
    most_games: int,
    seed: int = 0,
    kinds: Collection[PuzzleKind] = KINDS,
    decks: Sequence[Deck] = (),
    sets: Sequence[str] = (),
    houses: Collection[str] = (),
    known: Iterable[PuzzleRecord] = (),
) -> Iterator[Headway]:
    """Up to `count` proved puzzles, unlike each other and the `known` ones. The same arguments give the same puzzles.

    With `decks`, the solver plays one of those. All other decks are random ones of the `sets`. With `houses`,
    a solution is in one of those. A random deck of a later set gives only puzzles that take a later card to solve.
    """
    variety, found = Variety(known, from_any_deck=not decks), Counter[PuzzleKind]()
    # One kind may be impossible with these decks, so the others share all the room.
    most_of_a_kind = ceil(count / max(1, len(kinds) - 1))
    for number in range(most_games):
        chance = Random(f"{seed} {number}")
        pair = [random_deck(chance.getrandbits(48), set=chance.choice(sets or FIRST_SETS)) for _ in range(2)]
        pair[0] = decks[number % len(decks)] if decks else pair[0]
        wanted = [kind for kind in KINDS if kind in kinds and found[kind] < most_of_a_kind]
        solvers = [seat for seat in ((0,) if decks else (0, 1)) if _could_give(pair[seat], wanted, houses)]
        for seat, seen in _turns(pair, solvers, chance.getrandbits(48)):
            code = set_of(pair[seat]).code
            later_set = "" if code in FIRST_SETS else code
            for challenge in _in_turn(seen, wanted, houses, chance):
                yield Headway(number)
                if not challenge or found[challenge.kind] >= most_of_a_kind:
                    continue
                record = _best_form(challenge, seen, variety)
                if record and (decks or not later_set or any(map(is_later, record.actors))):
                    variety.add(record)
                    found[challenge.kind] += 1
                    yield Headway(number, record._replace(later_set=later_set))
                if found.total() == count:
                    return
        yield Headway(number + 1)


def _could_give(deck: Deck, kinds: Iterable[PuzzleKind], houses: Collection[str]) -> bool:
    cards = [card.id for card in deck.cards if not houses or card.house in houses]
    return bool(cards) and (any(kind != "win" for kind in kinds) or any(map(can_forge, cards)))


def _turns(decks: Sequence[Deck], seats: Collection[int], seed: int) -> Iterator[tuple[int, Position]]:
    """The seat and the table at each choice of a house by those seats."""
    now, bot = Game(decks[0], decks[1], seed).moment.bare(), BeginnerBot(seed)
    while seats and now.state.winner is None and now.state.turn < TURNS.stop:
        state = now.state
        if state.step == "house" and not now.question and state.turn in TURNS and state.active in seats:
            yield state.active, seen_table(state)
        now = bot.decide(now).made_at(now)


def _in_turn(
    seen: Position, kinds: Sequence[PuzzleKind], houses: Collection[str], chance: Random
) -> Iterator[Challenge | None]:
    """None is a pause."""
    for house in (each for each in seen["players"][0]["houses"] if not houses or each in houses):
        scoutings = []
        for challenge in sampled(seen, kinds, house, chance):
            scoutings.append(scouted(challenge))
            yield None
        yield from (tightened(stripped(each)) for each in scoutings if each)
    yield None


def _playable(challenge: Challenge) -> PuzzleRecord:
    try:
        record = proved(challenge)
    except KeyForgeError:  # the table can't be set out
        raise NoPuzzle("unsettled") from None
    require(is_sound(record) and solution_works(record.id, record), "solution")
    return record


def _best_form(challenge: Challenge, seen: Position, variety: Variety) -> PuzzleRecord | None:
    """With a choice of house if that can be had. The form without one is much quicker to prove, so it goes first."""
    record = None
    try:
        record = _playable(challenge)
        if not variety.has_room_for(record):
            return None
    except NoPuzzle as refusal:
        if refusal.flaw != "counting":
            return None
    with suppress(NoPuzzle):
        if (wider := with_a_rival(challenge, seen)) and variety.has_room_for(better := _playable(wider)):
            return better
    return record
