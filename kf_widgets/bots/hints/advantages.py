"""What one line does better than another, in things that a player can see on the table."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from kf_widgets.bots.hints.foresight import SureLine, cards_of, has_enough
from kf_widgets.bots.hints.key_race import KeyAim
from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.rules.legality.uses import guards_of
from kf_widgets.engine.state import State

# The kinds that decide a key, and the aim of a search that would look for each.
AIMS: dict[str, KeyAim] = {
    "win": "win",
    "stop_win": "stop",
    "stop_key": "stop",
    "check": "check",
    "last_check": "check",
    "unbars": "check",
}
DECISIVE = ("win", "stop_win", "stop_key")
OF_KEYS = frozenset((*AIMS, "forge", "key_fewer"))
MAJOR = OF_KEYS | {"removes", "saves", "aember", "their_aember", "creatures", "artifacts"}


class Advantage(NamedTuple):
    """`kind` is a key under `gain` in bots.toml. It is `later` if it takes more moves than the first."""

    kind: str
    amount: int = 0
    cards: Pile = ()
    later: bool = False


def advantages(line: SureLine, other: SureLine, start: State) -> list[Advantage]:
    """As the opponent comes to choose their house. The weightiest come first."""
    seat = start.active
    if seat in (line.end.winner, other.end.winner):
        return [] if other.end.winner == seat else [Advantage("win")]
    found = (*_in_keys(line, other, start), *_on_the_table(line, other, start), *_off_the_table(line, other, seat))
    return [each for each in found if each.amount > 0 or each.cards or each.kind in OF_KEYS]


def are_alike(line: SureLine, other: SureLine, start: State) -> bool:
    """Also in what no advantage is named for."""

    def rest(state: State) -> object:
        piles = [(side.purged, len(side.archives), len(side.deck)) for side in state.sides]
        return state.tokens, state.lasting, state.upgrades, piles

    return rest(line.end) == rest(other.end) and not advantages(line, other, start) + advantages(other, line, start)


def major(found: Iterable[Advantage]) -> list[Advantage]:
    return [each for each in found if each.kind in MAJOR]


def _in_keys(line: SureLine, other: SureLine, start: State) -> Iterator[Advantage]:
    seat, ours, theirs = start.active, line.end, other.end
    if line.their_keys < other.their_keys:
        forged = any(record.kind == "forged" for record in ours.this_turn)
        if forged or other.their_keys <= start.sides[1 - seat].keys:
            yield Advantage("key_fewer")
        else:
            yield Advantage("stop_win" if other.their_keys >= stats.keys_to_win(start, 1 - seat) else "stop_key")
    keys, other_keys = ours.sides[seat].keys, theirs.sides[seat].keys
    if keys > other_keys:
        yield Advantage("forge")
    elif keys == other_keys and ours.winner is None and has_enough(ours, seat) and not has_enough(theirs, seat):
        is_last = keys + 1 >= stats.keys_to_win(ours, seat)
        yield Advantage("unbars" if stats.at_check(theirs, seat) else "last_check" if is_last else "check")


def _on_the_table(line: SureLine, other: SureLine, start: State) -> Iterator[Advantage]:
    seat, foe, ours, theirs = start.active, 1 - start.active, line.end, other.end

    def held(state: State, player: int) -> Pile:
        return state.sides[player].battleline + state.sides[player].artifacts

    def new(state: State, row: str) -> int:
        return len(set(getattr(state.sides[seat], row)).difference(held(start, seat)))

    def in_both(player: int) -> Pile:
        return tuple(card for card in ours.sides[player].battleline if card in theirs.sides[player].battleline)

    def more(kind: str, player: int, count: Callable[[State, Card], int]) -> Advantage:
        changes = {card: change for card in in_both(player) if (change := count(ours, card) - count(theirs, card)) > 0}
        return Advantage(kind, sum(changes.values()), tuple(changes))

    def power(state: State, player: int) -> int:
        return sum(stats.power(state, card) for card in state.sides[player].battleline)

    yield Advantage("removes", cards=_only(held(theirs, foe), held(ours, foe), held(start, foe)))
    yield Advantage("saves", cards=_only(held(ours, seat), held(theirs, seat), held(start, seat)))
    # Æmber that went on a key is no loss.
    if ours.sides[seat].keys == theirs.sides[seat].keys:
        yield Advantage("aember", stats.spendable(ours, seat) - stats.spendable(theirs, seat))
    if ours.sides[foe].keys == theirs.sides[foe].keys:
        yield Advantage("their_aember", stats.spendable(theirs, foe) - stats.spendable(ours, foe))
    yield Advantage("creatures", new(ours, "battleline") - new(theirs, "battleline"))
    yield Advantage("artifacts", new(ours, "artifacts") - new(theirs, "artifacts"))
    yield Advantage("chains", _chains(other, seat) - _chains(line, seat))
    yield more("stuns", foe, lambda state, card: card in state.stunned)
    yield more("exhausts", foe, lambda state, card: card in state.exhausted)
    yield more("unstuns", seat, lambda state, card: -(card in state.stunned))
    yield more("upgrades", seat, lambda state, card: len(state.upgrades.get(card, ())))
    yield more("guards", seat, lambda state, card: bool(guards_of(state, card)))
    yield more("damages", foe, lambda state, card: state.damage.get(card, 0))
    yield more("spares", seat, lambda state, card: -state.damage.get(card, 0))
    yield Advantage("lasts", cards=_only(_lasting(ours, seat), _lasting(theirs, seat), _lasting(ours, seat)))
    yield Advantage("their_power", power(theirs, foe) - power(ours, foe))
    yield Advantage("power", power(ours, seat) - power(theirs, seat))


def _off_the_table(line: SureLine, other: SureLine, seat: int) -> Iterator[Advantage]:
    ours, theirs = line.end.sides, other.end.sides
    kept, other_kept = (tuple(filter(each.known.__contains__, each.end.sides[seat].hand)) for each in (line, other))
    yield Advantage("their_chains", ours[1 - seat].chains - theirs[1 - seat].chains)
    yield Advantage("their_hand", len(theirs[1 - seat].hand) - len(ours[1 - seat].hand))
    yield Advantage("archives", len(ours[seat].archives) - len(theirs[seat].archives))
    yield Advantage("draws_early", _drawn_early(line, seat) - _drawn_early(other, seat))
    yield Advantage("keeps", cards=_only(kept, other_kept + cards_of(line.lucky), kept))
    yield Advantage("draws", len(ours[seat].hand) - len(kept) - len(theirs[seat].hand) + len(other_kept))


def _only(here: Pile, there: Pile, among: Pile) -> Pile:
    return tuple(card for card in dict.fromkeys(here) if card not in there and card in among)


def _lasting(state: State, seat: int) -> Pile:
    return tuple(effect.source for effect in state.lasting if effect.controller == seat)


def _drawn_early(line: SureLine, seat: int) -> int:
    """In time to be played."""
    return len(set(line.moves[-1].before.sides[seat].hand) - line.known.union(line.moves[0].before.sides[seat].hand))


def _chains(line: SureLine, seat: int) -> int:
    """Before the draw sheds one."""
    last = line.moves[-1]
    return max(last.before.sides[seat].chains, last.after.sides[seat].chains)
