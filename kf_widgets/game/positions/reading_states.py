"""From the fields of a position to a state. Anything that makes no sense is refused, with its place and the cause."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import get_args

from kf_widgets.cards.clause_names import find_clause, is_a_clause_name, is_declared_as
from kf_widgets.cards.library import LIBRARY
from kf_widgets.cards.sets import houses
from kf_widgets.engine import stats
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import DECK_TYPES
from kf_widgets.engine.key_colors import KEY_COLORS
from kf_widgets.engine.memory import (
    ControlEffect,
    Duration,
    Feature,
    Lasting,
    Named,
    TurnRecord,
    TurnRecordKind,
    TurnStep,
)
from kf_widgets.engine.rules.prophecies import is_active_on_both_sides
from kf_widgets.engine.sides import PILES, Side
from kf_widgets.engine.sources import index
from kf_widgets.engine.state import State
from kf_widgets.game.positions.card_entries import CardReader
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.migrations import current_clause_name
from kf_widgets.game.positions.references import evident_control
from kf_widgets.text.language import say
from kf_widgets.text.names import find_house, find_printed, shortened, title

POSITION_FIELDS = (
    "version", "active", "step", "house", "winner", "players", "first_turn", "turn", "chance", "tide",
    "first_turn_card_spent", "acted", "this_turn", "last_turn", "lasting", "pending", "extra_turns",
)  # fmt: skip
PLAYER_FIELDS = ("houses", "aember", "keys", "key_colors", "chains", "token", *PILES, "prophecies", "archon_power")
STARTING_STEPS: tuple[TurnStep, ...] = ("setup", "forge", "house", "main", "over")
OPENING_CARDS = stats.HAND_SIZE + 1
MOST_PROPHECY_SIDES = 4
MOST = {"aember": 1_000_000_000, "keys": stats.KEYS_TO_WIN, "chains": stats.MOST_CHAINS}


def most_of(state: State, player: int, name: str) -> int:
    """The highest value that one of the player's numbers can be given."""
    return stats.keys_to_win(state, player) if name == "keys" else MOST[name]


def read_state(field: Field, losses: list[str], unsettled: bool = False) -> State:
    """`losses` is told what a corrected card has cost. An `unsettled` state is an edit that the rules have not seen."""
    field.only(POSITION_FIELDS)
    players = list(field["players"])
    if len(players) != 2:
        field["players"].fail("two_players")
    state = State(_side(players[0]), _side(players[1]), houses(), _chance(field["chance"]))
    _read_turn(field, state)
    cards = CardReader(state)
    for player, entry in enumerate(players):
        for zone in (*PILES, "prophecies"):
            for each in entry[zone]:
                cards.lay(each, player, zone)
        _check_prophecies(entry["prophecies"], state, state.sides[player])
        if entry["archon_power"].given:
            cards.lay(entry["archon_power"], player, "archon_power")
        if state.step == "setup" and not _ready_to_deal(state.sides[player]):
            entry.fail("before_setup", least=OPENING_CARDS)
    state.this_turn = _turn_records(field["this_turn"], cards)
    state.last_turn = _turn_records(field["last_turn"], cards)
    state.set_lasting(_lasting(field["lasting"], cards, losses))
    _read_keys(field, state)
    # A game ends on the spot, with whatever was still to settle.
    unsettled = unsettled or state.winner is not None
    if not (unsettled or losses):
        cards.check_rows(index(state).misplaced)
    for card, entry in cards.on_table.items():
        if used := entry["armor_used"].number():
            armor = stats.armor(state, card)
            state.set_armor_used(card, min(used, armor), armor)
        effects = tuple(_control_effect(each, cards) for each in entry["claims"]) or evident_control(state, card)
        if effects and effects[-1].player != state.in_play[card] and not unsettled:
            entry["claims"].fail("no_such_thing")
        state.set_control_effects(card, effects)
    return state


def _check_prophecies(field: Field, state: State, side: Side) -> None:
    for entry, card in zip(field.items(MOST_PROPHECY_SIDES), side.prophecies, strict=True):
        if is_active_on_both_sides(state, card):
            entry.fail("both_sides_active")
        if isinstance(entry.value, Mapping) and entry["active"].flag() and card not in state.under:
            entry.fail("nothing_under", card=title(card))


def _ready_to_deal(side: Side) -> bool:
    return len(side.deck) >= OPENING_CARDS and not any(side.pile(zone) for zone in PILES if zone != "deck")


def _chance(field: Field) -> int:
    try:
        return int(field.value or "0", 16) % 2**64
    except (TypeError, ValueError):
        field.fail("no_such_thing")


def read_houses(field: Field) -> tuple[str, ...]:
    named = tuple(each.named(find_house) for each in field)
    if not len(named) == len(set(named)) == stats.HOUSES_PER_DECK:
        field.fail("three_houses")
    return named


def _side(field: Field) -> Side:
    field.only(PLAYER_FIELDS)
    named = read_houses(field["houses"])
    aember, chains = (field[name].number(most=MOST[name]) for name in ("aember", "chains"))
    token = field["token"].named(find_printed) if field["token"].given else None
    if token and not token.is_token:
        field["token"].fail("not_a_token", card=title(token))
    return Side(named, aember, 0, chains, token)


def _read_keys(field: Field, state: State) -> None:
    """Last, since an ability can change how many keys a player has to forge."""
    for player, (entry, side) in enumerate(zip(field["players"], state.sides, strict=True)):
        side.keys = entry["keys"].number(most=stats.keys_to_win(state, player))
        side.key_colors = tuple(each.one_of(KEY_COLORS) for each in entry["key_colors"])
        colored = min(side.keys, len(KEY_COLORS))
        if entry["key_colors"].given and not len(side.key_colors) == len(set(side.key_colors)) == colored:
            entry["key_colors"].fail("key_colors")
    finishers = [player for player in (0, 1) if stats.has_won(state, player)]
    if len(finishers) > 1 or (state.step == "over" and finishers != [state.winner]):
        field["winner"].fail("winner")


def _read_turn(field: Field, state: State) -> None:
    state.active = field["active"].player(0)
    state.house = field["house"].named(find_house) if field["house"].given else None
    state.step = field["step"].one_of(STARTING_STEPS, "main" if state.house else "house")
    if state.house and state.step not in ("main", "over"):
        field["house"].fail("house_too_early")
    state.winner = field["winner"].player() if field["winner"].given else None
    if state.winner is not None:
        state.step = "over"
    state.turn = field["turn"].number(1, least=1)
    state.extra_turns = field["extra_turns"].number()
    state.first_turn = field["first_turn"].flag()
    state.first_turn_card_spent = field["first_turn_card_spent"].flag()
    if field["tide"].given:
        state.tide = "neutral" if field["tide"].value == "neutral" else field["tide"].player()
    state.acted = field["acted"].flag()


def _turn_records(field: Field, cards: CardReader) -> tuple[TurnRecord, ...]:
    return tuple(
        TurnRecord(
            each["kind"].one_of(get_args(TurnRecordKind)),
            each["player"].player(),
            cards.printed(each) if each["card"].given else None,
            tuple(house.named(find_house) for house in (each["house"], *each["other_houses"]) if house.given),
            each["changed_type"].one_of(DECK_TYPES) if each["changed_type"].given else None,
        )
        for each in field
    )


def _control_effect(field: Field, cards: CardReader) -> ControlEffect:
    return ControlEffect(field["player"].player(), cards.at(field["while"]) if field["while"].given else None)


def _named(field: Field) -> Named:
    feature: Feature = field["feature"].one_of(("name", "trait", "type"))
    if feature == "name":
        return Named(feature, field["value"].named(find_printed).name)
    return Named(feature, field["value"].one_of(DECK_TYPES) if feature == "type" else shortened(field["value"].value))


def _lasting(entries: Field, cards: CardReader, losses: list[str]) -> Iterator[Lasting]:
    for field in entries:
        name = current_clause_name(str(field["ability"].value))
        card_id = name.partition("/")[0]
        if card_id not in LIBRARY or not is_a_clause_name(name):
            field["ability"].fail("no_such_thing")
        ability = find_clause(name)
        if not isinstance(ability, ConstantAbility):
            losses.append(say("saving.effect_lost", card=title(LIBRARY[card_id])))
            continue
        if not is_declared_as(ability, name):
            losses.append(say("saving.effect_changed", card=title(LIBRARY[card_id])))
        yield Lasting(
            ability,
            cards.at(field["source"]),
            field["controller"].player(),
            field["duration"].one_of(get_args(Duration)),
            tuple(cards.at(each) for each in field["cards"]),
            field["house"].named(find_house) if field["house"].given else None,
            tuple(map(_named, field["named"])),
            model=cards.model(field["model"]) if field["model"].given else None,
            number=field["number"].number(),
            model_upgrades=tuple(map(cards.printed, field["model_upgrades"])),
        )
