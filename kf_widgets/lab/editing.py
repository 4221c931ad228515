"""Changing a game's position by hand. Each change is one more decision, which the rules then settle."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import wraps
from itertools import count
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from kf_widgets.engine import stats
from kf_widgets.engine.actions import Edit, Opening, reopen
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.sides import ROW_OF_TYPE, Zone
from kf_widgets.engine.state import State
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.game.game import Game
from kf_widgets.game.log import log_line
from kf_widgets.game.naming import CardName, find_card
from kf_widgets.game.positions.card_entries import CardReader
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.reading_states import MOST, most_of
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.positions.writing import write_printed
from kf_widgets.game.reasons import Reason
from kf_widgets.game.scenario import Entry, made_up, placed
from kf_widgets.game.table import Sight
from kf_widgets.lab import default_houses, placing
from kf_widgets.lab.resuming import before_the_question, editable_state, resumed
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import find_house, house_name, title

P = ParamSpec("P")
R = TypeVar("R")
Seat = str | int
ZONES: tuple[Zone | Literal["play"], ...] = ("play", "hand", "deck", "discard", "archives", "purged", "under")
ON_A_CARD = (*TOKENS, "armor_used", "attacked")
FOLLOWERS: tuple[int | str, ...] = (0, 1, "active")
PRINTED = ("power", "armor", "keywords", "traits", "title")


def seat_of(side: Seat) -> int:
    seats: tuple[Seat, ...] = ("you", "opponent", 0, 1)
    return seats.index(Field(side, "side").one_of(seats)) % 2


def _one_step(edit: Callable[Concatenate[Editor, P], R]) -> Callable[Concatenate[Editor, P], R]:
    """No click on another thread can come between reading the position and changing it."""

    @wraps(edit)
    def as_one_step(editor: Editor, /, *arguments: P.args, **named: P.kwargs) -> R:
        return editor.game.decide(edit, editor, *arguments, **named)

    return as_one_step


class Editor:
    """Edits `game`. A refused edit raises `KeyForgeError` and changes nothing; `notes` say what else the last one did.

    With `follow`, each player's houses and the active house follow the cards placed until they are set by hand.
    `following` says which of them still do, for each table by its first moment.
    """

    def __init__(self, game: Game, follow: bool = False) -> None:
        self.game = game
        self.notes: list[Reason] = []
        self.following: dict[Moment, set[int | str]] = {}
        self._handles = count(1)
        self._interrupted: dict[Moment, Moment] = {}
        if follow:
            self.follow()

    def follow(self) -> None:
        """Let the houses of the table that the game is at follow its cards."""
        self._followed.update(FOLLOWERS)

    @property
    def _followed(self) -> set[int | str]:
        return self.following.setdefault(self.game.moment.lineage()[0], set())

    @_one_step
    def add(self, card: Entry, side: Seat = "you", zone: str | None = None, on: CardName | None = None) -> int:
        """Bring in a new card, and give its handle. By default it goes into play, or to the hand if it is an action."""
        player, entry = seat_of(side), placed(card)
        with self._editing() as state:
            if entry["card"] == MADE_UP and not entry["printed"].get("house"):
                house = (player == state.active and state.house) or state.sides[player].houses[0]
                entry["printed"] = {**entry["printed"], "house": house}
            field = Field(entry, "card")
            where, holder = self._destination(state, Card(0, CardReader(state).printed(field), player), zone, on)
            new = CardReader(state, self._handles).lay(field, player, where, holder)
            placing.note_control(state, new)
            if where in ("deck", "discard"):
                placing.put(state, new, player, where, None, 0)
        return new.handle

    @_one_step
    def put(
        self,
        card: CardName,
        side: Seat | None = None,
        zone: str | None = None,
        on: CardName | None = None,
        at: int | None = None,
    ) -> None:
        """Move a card. On the other side it becomes that player's own, unless it had changed sides already."""
        with self._editing() as state:
            found = self._find(state, card)
            was = state.controller(found)
            player = was if side is None else seat_of(side)
            if zone is None and on is None and found not in state.in_play:
                zone = state.place[found][1]
            where, holder = self._destination(state, found, zone, on)
            if found.owner != player and (found.owner == was or where in placing.OWNERS_PILES):
                found = placing.substitute(
                    state, found, Card(found.handle, found.printed, player, found.house, found.enhancements)
                )
            if where not in placing.TABLE and placing.beneath(state, found):
                self.notes.append(Reason(say("lab.settled.shed", card=title(found)), "upgrade.leaves-with-host"))
            placing.put(state, found, player, where, holder, None if at is None else Field(at, "at").number())

    @_one_step
    def remove(self, card: CardName) -> None:
        """Take a card out of the position, with its upgrades and all else that is on it."""
        with self._editing() as state:
            placing.take_away(state, self._find(state, card))

    @_one_step
    def change(self, /, card: CardName, **changes: Any) -> None:
        """Set a card's tokens, its `owner` or `house`, or what is printed on a made-up creature."""
        field = Field(changes, "change")
        field.only((*ON_A_CARD, "owner", "house", *PRINTED))
        with self._editing() as state:
            found = self._find(state, card)
            if changes.keys() - ON_A_CARD:
                found = placing.substitute(state, found, _remade(state, found, changes))
                if "owner" in changes:
                    _follow_owner(state, found)
            for name in ON_A_CARD:
                if name in changes:
                    _set_token(state, found, name, Field(changes[name], name))

    @_one_step
    def set_side(self, /, side: Seat, houses: Sequence[str] | None = None, **numbers: int) -> None:
        """Set a player's `aember`, `keys`, `chains` or three `houses`."""
        player = seat_of(side)
        Field(numbers, "set_side").only((*MOST, "houses"))
        with self._editing() as state:
            for name, value in numbers.items():
                most = most_of(state, player, name)
                setattr(state.sides[player], name, Field(value, say(f"words.{name}")).number(None, most=most))
            if stats.has_won(state, 0) and stats.has_won(state, 1):
                raise KeyForgeError(say("lab.refused.two_winners"))
            if houses is not None:
                field = Field(houses, "houses")
                named = tuple(each.named(find_house) for each in field)
                if not len(named) == len(set(named)) == stats.HOUSES_PER_DECK:
                    field.fail("three_houses")
                default_houses.set_houses(state, player, named, self._handles)
                self._followed.discard(player)

    @_one_step
    def set_turn(
        self,
        active: Seat | None = None,
        step: str | None = None,
        house: str | None = None,
        first_turn: bool | None = None,
    ) -> None:
        """Set whose turn it is, the step ("forge", "house" or "main"), the active house, or the first turn's limit."""
        player = None if active is None else seat_of(active)
        with self._editing() as state:
            if player not in (None, state.active):
                self._start_afresh(state)
                state.active = 1 - state.active
                state.house = default_houses.likeliest_house(state) if state.house else None
            if step is not None:
                state.step = Field(step, "step").one_of(("forge", "house", "main"))
                if step == "main":
                    state.house = state.house or default_houses.likeliest_house(state)
                elif house is not None:
                    raise KeyForgeError(say("lab.refused.house_too_early"))
                else:
                    self._start_afresh(state)
                    state.house = None
            if house is not None:
                state.step, state.house = "main", find_house(house)
                self._followed.discard("active")
            if house or player is not None:
                self._make_choosable(state)
            if first_turn is not None:
                state.first_turn = Field(first_turn, "first_turn").flag()
                state.first_turn_card_spent &= state.first_turn

    @_one_step
    def begin_turn(self) -> None:
        """Play step 1, at which a position set to "forge" waits."""
        start = self.game.moment
        if start.question or start.state.step != "forge":
            raise KeyForgeError(say("lab.refused.not_at_forge"))
        self.game.move_to(start.after(Opening()))

    @_one_step
    def undo(self) -> None:
        """As `game.undo`, but an edit made in the middle of a choice is undone to that choice."""
        latest = self.game.moment
        if latest in self._interrupted:
            self.game.move_to(self._interrupted[latest], (*self.game.undone, latest))
        else:
            self.game.undo()

    def _find(self, state: State, name: CardName) -> Card:
        return find_card(Sight(state, 0, reveal=True), name, state.in_play.__contains__)

    def _destination(self, state: State, card: Card, zone: str | None, on: CardName | None) -> tuple[Zone, Card | None]:
        if zone is None and on is not None and card.type != "upgrade":
            zone = "under"
        elif zone is None or zone in ROW_OF_TYPE.values():
            zone = "hand" if zone is None and card.type == "action" else "play"
        named = Field(zone, "zone").one_of(ZONES)
        where = ROW_OF_TYPE.get(card.type) if named == "play" else named
        if where is None:
            raise KeyForgeError(say("lab.refused.action_in_play", card=title(card)))
        if where not in ("upgrades", "under"):
            if on is not None:
                raise KeyForgeError(say("lab.refused.needs_no_host", card=title(card)))
            return where, None
        hosts = [each for each in state.table() if each is not card and (where == "under" or each.type == "creature")]
        if on is None and len(hosts) != 1:
            raise KeyForgeError(say(f"lab.refused.{'which' if hosts else 'no'}_host_{where}", card=title(card)))
        holder = hosts[0] if on is None else self._find(state, on)
        if holder not in hosts:
            raise KeyForgeError(say(f"lab.refused.bad_host_{where}", card=title(card), host=title(holder)))
        return where, holder

    def _start_afresh(self, state: State) -> None:
        kept = tuple(each for each in state.lasting if each.duration != "this_turn")
        if state.this_turn or kept != state.lasting:
            self.notes.append(Reason(say("lab.settled.new_turn"), "effect.lasting"))
        state.set_lasting(kept)
        house, first_turn = state.house, state.first_turn
        state.end_turn()
        state.house, state.first_turn = house, first_turn

    def _make_choosable(self, state: State) -> None:
        side, house = state.sides[state.active], state.house
        controlled = (stats.house(state, card) for card, player in state.in_play.items() if player == state.active)
        if house and state.active not in self._followed and house not in (*side.houses, *controlled):
            text = say("lab.settled.house_swapped", new=house_name(house), old=house_name(side.houses[-1]))
            self.notes.append(Reason(text, "house.choose"))
            default_houses.set_houses(state, state.active, (house, *side.houses[:-1]), self._handles)

    @contextmanager
    def _editing(self) -> Iterator[State]:
        start = self.game.moment
        state = editable_state(start).copy()
        if state.step == "setup":
            raise KeyForgeError(say("lab.refused.during_setup"))
        self.notes, followed = [], self._followed.copy()
        self._handles = count(max([next(self._handles), *(card.handle + 1 for card in state.place)]))
        try:
            yield state
        except KeyForgeError as error:
            self.notes = []
            self._followed.update(followed)
            if start.question:
                raise KeyForgeError(f"{error} {say('lab.refused.mid_choice')}") from None
            raise
        self._follow(start, state)
        reopen(state)
        edited = before_the_question(start).after(Edit(state))
        for event in edited.events[1:]:
            self.notes.append(Reason(log_line(event, state.turn, 0, True, self.game.seating.numbered).text, event.rule))
        result, note = resumed(start, edited)
        self.notes[:0] = [note] if note else []
        if start.question:
            self._interrupted[result] = start
        self.game.move_to(result)

    def _follow(self, start: Moment, state: State) -> None:
        unplayed = all(isinstance(moment.action, Edit | None) for moment in start.lineage())
        if "active" in self._followed and unplayed and state.step == "main":
            state.house = default_houses.likeliest_house(state)
            self._make_choosable(state)
        for player in (0, 1):
            if player in self._followed:
                default_houses.set_houses(state, player, default_houses.likeliest_houses(state, player), self._handles)


def _remade(state: State, card: Card, changes: Mapping[str, Any]) -> Card:
    owner = seat_of(changes.get("owner", card.owner))
    house = find_house(changes.get("house", card.house))
    if owner != card.owner and state.place[card][1] in placing.OWNERS_PILES:
        raise KeyForgeError(say("lab.refused.owners_pile", card=title(card)))
    if card.id != MADE_UP:
        if changes.keys() & PRINTED:
            raise KeyForgeError(say("lab.refused.printed", card=title(card)))
        return Card(card.handle, card.printed, owner, house, card.enhancements)
    typed = made_up(1, keywords=changes.get("keywords", ()), traits=changes.get("traits", ()))["printed"]
    facts = write_printed(card.printed)["printed"] | {"house": house}
    facts |= {name: (typed if name in ("keywords", "traits") else changes)[name] for name in changes.keys() & PRINTED}
    printed = CardReader(state).printed(Field({"card": MADE_UP, "printed": facts}, "card"))
    return Card(card.handle, printed, owner)


def _follow_owner(state: State, card: Card) -> None:
    zone = state.place[card][1]
    if zone == "upgrades":
        state.attach(card, state.holder[card], card.owner)
    elif zone == "under":
        state.put_under(card, state.holder[card])
    placing.note_control(state, card)


def _set_token(state: State, card: Card, name: str, value: Field) -> None:
    zone = state.place[card][1]
    on_any_card = name in TOKENS and not TOKENS[name].creatures_only
    if zone != "battleline" and not (zone == "artifacts" and on_any_card):
        raise KeyForgeError(say(f"lab.refused.{'needs_play' if on_any_card else 'needs_creature'}", card=title(card)))
    if name == "attacked":
        others = tuple(mark for mark in state.marks if mark != ("attacked", card))
        state.marks = (*others, ("attacked", card)) if value.flag() else others
    elif name == "armor_used":
        armor = stats.armor(state, card)
        state.set_armor_used(card, value.number(None, most=armor), armor)
    else:
        state.set_tokens(name, card, int(value.flag()) if TOKENS[name].is_status else value.number(None))
