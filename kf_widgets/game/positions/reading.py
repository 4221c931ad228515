"""From a position to a moment of a game. Anything that makes no sense is refused, with its place and the cause."""

from __future__ import annotations

from typing import Any, get_args

from kf_widgets.cards.library import LIBRARY, clauses
from kf_widgets.engine import stats
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.history import Action, Edit, Moment, Opening, Staged
from kf_widgets.engine.rules.destruction import lethal
from kf_widgets.engine.state import (
    PILES,
    ControlEffect,
    Duration,
    Lasting,
    Side,
    State,
    TurnRecord,
    TurnRecordKind,
    TurnStep,
)
from kf_widgets.game.positions.card_entries import CardReader
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.references import VERSION, describe_answer, describe_move, evident_claims
from kf_widgets.game.positions.writing import write_state
from kf_widgets.text.names import find_house

POSITION_FIELDS = (
    "version", "active", "step", "house", "winner", "players", "first_turn", "turn", "chance",
    "first_turn_card_spent", "acted", "this_turn", "last_turn", "lasting", "pending",
)  # fmt: skip
PLAYER_FIELDS = ("houses", "aember", "keys", "chains", *PILES)
STARTING_STEPS: tuple[TurnStep, ...] = ("setup", "forge", "house", "main", "over")
OPENING_CARDS = stats.HAND_SIZE + 1
MOST = {"aember": 1_000_000_000, "keys": stats.KEYS_TO_WIN, "chains": stats.MOST_CHAINS}


def read_position(field: Field) -> Moment:
    if field["version"].number(VERSION, least=1) > VERSION:
        field.fail("newer", value=field["version"].value)
    if field["pending"].given:
        return _resume(field)
    state = read_state(field)
    start = Moment(state)
    finished = _has_three_keys(state)
    if state.step in ("setup", "forge") and not finished:
        return start.after(Opening()).straight_from(None)
    if state.winner is None and (finished or lethal(state)):
        return start.after(Edit(state)).straight_from(None)
    return start


def _has_three_keys(state: State) -> bool:
    return any(side.keys == stats.KEYS_TO_WIN for side in state.sides)


def _resume(field: Field) -> Moment:
    field.only(POSITION_FIELDS)
    moment = read_latest_action(field["pending"])
    # The other fields only show the half-made move, and a change to one must not be dropped in silence.
    rebuilt = write_state(moment.state)
    for name, value in field.value.items():
        if name not in ("pending", "version") and value != rebuilt.get(name):
            field[name].fail("half_made")
    return moment


def read_latest_action(field: Field) -> Moment:
    field.only(("start", "move", "answers"))
    start = Moment(read_state(field["start"]))
    if _has_three_keys(start.state) and field["move"]["kind"].value != "settle":
        field["start"].fail("winner")
    return follow_answers(start.after(read_action(start, field["move"])), field["answers"]).straight_from(None)


def read_action(moment: Moment, move: Field) -> Action:
    kind, opens = move["kind"].value, moment.state.step in ("setup", "forge")
    if kind == "settle" and not opens:
        return Edit(moment.state)
    if kind == "open" and opens:
        return Opening(move["first"].player() if move["first"].given else None)
    described = move["move"] if kind == "staged" else move
    for legal in moment.legal:
        if describe_move(moment.state, legal) == described.value:
            return Staged(legal) if kind == "staged" else legal
    move.fail("no_such_thing")


def follow_answers(moment: Moment, answers: Field) -> Moment:
    for answer in answers:
        offered = [describe_answer(moment.state, each) for each in moment.question.answers] if moment.question else []
        if answer.value not in offered:
            answer.fail("no_such_thing")
        moment = moment.answered(offered.index(answer.value))
    return moment


def read_state(field: Field) -> State:
    field.only(POSITION_FIELDS)
    players = list(field["players"])
    if len(players) != 2:
        field["players"].fail("two_players")
    state = State(_side(players[0]), _side(players[1]), _chance(field["chance"]))
    _read_turn(field, state)
    cards = CardReader(state)
    for player, entry in enumerate(players):
        for zone in PILES:
            for each in entry[zone]:
                cards.lay(each, player, zone)
        if state.step == "setup" and not _ready_to_deal(state.sides[player]):
            entry.fail("before_setup", least=OPENING_CARDS)
    state.this_turn = _deeds(field["this_turn"], cards)
    state.last_turn = _deeds(field["last_turn"], cards)
    state.lasting = tuple(_lasting(each, cards) for each in field["lasting"])
    for card, entry in cards.on_table.items():
        if used := entry["armor_used"].number():
            armor = stats.armor(state, card)
            state.armor_used[card] = (min(used, armor), armor)
        claims = tuple(_claim(each, cards) for each in entry["claims"]) or evident_claims(state, card)
        if claims and claims[-1].player != state.in_play[card]:
            entry["claims"].fail("no_such_thing")
        if claims:
            state.claims[card] = claims
    return state


def _ready_to_deal(side: Side) -> bool:
    return len(side.deck) >= OPENING_CARDS and not any(side.pile(zone) for zone in PILES if zone != "deck")


def _chance(field: Field) -> int:
    try:
        return int(field.value or "0", 16) % 2**64
    except (TypeError, ValueError):
        field.fail("no_such_thing")


def _side(field: Field) -> Side:
    field.only(PLAYER_FIELDS)
    houses = tuple(each.named(find_house) for each in field["houses"])
    if len(houses) != stats.HOUSES_PER_DECK or len(set(houses)) != len(houses):
        field["houses"].fail("three_houses")
    aember, keys, chains = (field[name].number(most=most) for name, most in MOST.items())
    return Side(houses, aember, keys, chains)


def _read_turn(field: Field, state: State) -> None:
    state.active = field["active"].player(0)
    state.house = field["house"].named(find_house) if field["house"].given else None
    state.step = field["step"].one_of(STARTING_STEPS, "main" if state.house else "house")
    if state.house and state.step not in ("main", "over"):
        field["house"].fail("house_too_early")
    state.winner = field["winner"].player() if field["winner"].given else None
    finishers = [player for player, side in enumerate(state.sides) if side.keys == stats.KEYS_TO_WIN]
    if len(finishers) > 1 or ((state.winner is not None or state.step == "over") and finishers != [state.winner]):
        field["winner"].fail("winner")
    if state.winner is not None:
        state.step = "over"
    state.turn = field["turn"].number(1, least=1)
    state.first_turn = field["first_turn"].flag()
    state.first_turn_card_spent = field["first_turn_card_spent"].flag()
    state.acted = field["acted"].flag()


def _deeds(field: Field, cards: CardReader) -> tuple[TurnRecord, ...]:
    return tuple(
        TurnRecord(
            each["kind"].one_of(get_args(TurnRecordKind)),
            each["player"].player(),
            cards.printed(each) if each["card"].given else None,
            each["house"].named(find_house) if each["house"].given else None,
        )
        for each in field
    )


def _claim(field: Field, cards: CardReader) -> ControlEffect:
    return ControlEffect(field["player"].player(), cards.at(field["while"]) if field["while"].given else None)


def _lasting(field: Field, cards: CardReader) -> Lasting:
    card_id, _, number = str(field["ability"].value).partition("/")
    declared: dict[str, Any] = (
        {str(at): each for at, each in enumerate(clauses(LIBRARY[card_id]))} if card_id in LIBRARY else {}
    )
    if not isinstance(declared.get(number), ConstantAbility):
        field["ability"].fail("no_such_thing")
    cards.state.index = None
    return Lasting(
        declared[number],
        cards.at(field["source"]),
        field["controller"].player(),
        field["duration"].one_of(get_args(Duration)),
        tuple(cards.at(each) for each in field["cards"]),
        field["house"].named(find_house) if field["house"].given else None,
    )
