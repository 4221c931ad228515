"""From a turn of a real game to small challenges, each on a few of its cards."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from math import prod
from random import Random

from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import is_later
from kf_widgets.engine.state import State
from kf_widgets.engine.stats import KEY_COST, KEYS_TO_WIN
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.positions.references import VERSION
from kf_widgets.game.positions.writing import write_state
from kf_widgets.puzzles.card_words import (
    can_forge,
    hinders_a_key,
    is_a_catalyst,
    is_a_threat,
    is_lively,
    needs_luck,
    picks_a_card,
)
from kf_widgets.puzzles.furnishing import furnished, with_furnishings
from kf_widgets.puzzles.goals import Challenge, PuzzleKind
from kf_widgets.puzzles.proving import MOST_CARDS
from kf_widgets.puzzles.tables import Piece, Position, card_ids, pieces, with_fields, with_pieces

# How many cards are looked at: of the house, your others in play, and the opponent's.
OF_THE_HOUSE, OF_OTHER_HOUSES, OF_THE_OPPONENT = 4, 1, 3
MOST_LINES_EXPECTED = 170
MOST_AEMBER = 2 * KEY_COST - 1
_PLAIN_FIELDS = {"card", "house", "token", "enhancements", "upgrades", "counters", *TOKENS}
_DERIVED_FIELDS = {"power", "armor"}


def seen_table(state: State) -> Position:
    """What the active player sees, from their seat, less most piles and the cards that need luck or explaining."""
    players = write_state(state)["players"]
    whole = {"version": VERSION, "players": players[::-1] if state.active else players}
    you = state.sides[state.active]
    # A bot spends a card that forges as soon as it can, where a person would keep it.
    spent = (card for card in you.discard + you.deck if can_forge(card.id) and card.house == card.printed.house)
    kept_back = [Piece(0, "hand", card.id) for card in spent]
    plain, seen = [], set[str]()
    for piece in filter(None, (_plain(each, whole) for each in pieces(whole) + kept_back)):
        if piece.seat == 0 and any(map(needs_luck, piece.ids)):
            continue
        if seen.isdisjoint(piece.ids) and len({*piece.ids}) == len(piece.ids):
            plain.append(piece)
            seen.update(piece.ids)
    bare = [{name: each[name] for name in ("houses", "aember", "keys") if each[name]} for each in whole["players"]]
    return with_furnishings(with_pieces({"version": VERSION, "players": bare}, plain), state)


def _plain(piece: Piece, table: Position) -> Piece | None:
    kept = {name: value for name, value in piece.fields.items() if name not in _DERIVED_FIELDS}
    if "draw" in kept.get("enhancements", ()):
        del kept["enhancements"]
    if not _PLAIN_FIELDS.issuperset(kept) or not all(isinstance(each, str) for each in kept.get("upgrades", ())):
        return None
    if kept.get("token"):
        # The other side of an enemy's is hidden.
        if piece.seat or "token" not in table["players"][0]:
            return None
        kept = {name: value for name, value in kept.items() if name not in ("house", "enhancements")}
        kept["card"] = table["players"][0]["token"]
    elif piece.zone == "hand" and LIBRARY[piece.id].other_half:
        return None
    return piece._replace(entry=kept if len(kept) > 1 else str(kept["card"]))


def sampled(seen: Position, kinds: Collection[PuzzleKind], house: str, chance: Random) -> Iterator[Challenge]:
    """The house is chosen, and the keys and the Æmber suit each kind."""
    pool = pieces(seen)
    chance.shuffle(pool)
    pool.sort(key=lambda each: (not is_lively(each), not is_later(each.id)))
    for kind in kinds:
        picked = _picked(pool, kind, house)
        if enemies := [each.id for each in picked if each[:2] == (1, "battleline")]:
            table = with_pieces({**seen, "house": house}, [each for each in pieces(seen) if each in picked])
            table = furnished(table, seen)
            for threat in filter(is_a_threat, enemies) if kind == "clear" else [""]:
                yield Challenge(kind, _with_numbers(table, kind), threat)


def _picked(pool: Sequence[Piece], kind: PuzzleKind, house: str) -> list[Piece]:
    """No cards, if those of the house can hardly make a puzzle of this kind."""
    of_the_house = [each for each in pool if each.is_yours_of(house)]
    own = [each for each in of_the_house if not can_forge(each.id)]
    wanted = [[*filter(is_a_catalyst, own)][:1]]
    if kind == "win":
        wanted.insert(0, [each for each in of_the_house if can_forge(each.id)][:1])
    if kind == "stop":
        wanted.insert(0, [*filter(hinders_a_key, own)][:2])
    first = [each for cards in wanted for each in cards]
    own = [*first, *own]
    own = [each for at, each in enumerate(own) if each not in own[:at]][: OF_THE_HOUSE + (kind == "win")]
    if len(own) < 2 or not (all(wanted) or len(wanted[0]) > 1):
        return []
    others = [each for each in pool if each.seat == 0 and each.zone != "hand" and each not in of_the_house]
    enemies = sorted((each for each in pool if each.seat == 1), key=lambda each: isinstance(each.entry, str))
    del enemies[OF_THE_OPPONENT:]
    while _lines_expected(own, len(enemies)) > MOST_LINES_EXPECTED:
        (enemies if len(enemies) == OF_THE_OPPONENT else own).pop()
    return [*own, *others[:OF_OTHER_HOUSES], *enemies]


def _lines_expected(own: Sequence[Piece], enemies: int) -> int:
    """Each card is left alone, or is used in one of its ways."""
    return prod(2 + enemies * (each.zone == "battleline") + (enemies + 1) * picks_a_card(each) for each in own)


def _with_numbers(table: Position, kind: PuzzleKind) -> Position:
    """Nobody is at check but for the task's sake: a win is urgent, and a key is there to be stopped."""
    yours, theirs = (min(each.get("aember", 0), KEY_COST - 1) for each in table["players"])
    if kind == "win":
        table = with_fields(table, 0, keys=KEYS_TO_WIN - 1, aember=MOST_AEMBER)
        return with_fields(table, 1, keys=KEYS_TO_WIN - 1, aember=KEY_COST + theirs)
    table = with_fields(table, 0, keys=min(table["players"][0].get("keys", 0), KEYS_TO_WIN - 2), aember=yours)
    return with_fields(table, 1, aember=theirs + KEY_COST * (kind == "stop"))


def with_a_rival(challenge: Challenge, seen: Position) -> Challenge | None:
    """Back at the choice of a house, with enough of the turn's other cards to make a wrong house the biggest."""
    kept, house = pieces(challenge.table), challenge.table["house"]
    wanted = sum(each.is_yours_of(house) for each in kept) + 1
    for rival in seen["players"][0]["houses"]:
        spare = [each.bare() for each in pieces(seen) if each.is_yours_of(rival) and rival != house]
        spare = [each for each in spare if each.id not in card_ids(challenge.table) and not can_forge(each.id)]
        short = wanted - sum(each.is_yours_of(rival) for each in kept)
        if 0 < short <= min(len(spare), MOST_CARDS - len([*card_ids(challenge.table)])):
            table = furnished(with_pieces(challenge.table, kept + spare[:short]), seen)
            return challenge._replace(table={name: value for name, value in table.items() if name != "house"})
    return None
