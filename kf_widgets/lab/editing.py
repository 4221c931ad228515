"""Changing a game's position by hand. Each change is one more decision, which the rules then settle."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from itertools import count
from typing import Any, Concatenate, Literal, ParamSpec, TypeVar

from kf_widgets.engine import stats
from kf_widgets.engine.actions import Edit, Opening, reopen
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.key_colors import KEY_COLORS, forged_colors
from kf_widgets.engine.needs import printed_in
from kf_widgets.engine.rules.legality import plays
from kf_widgets.engine.rules.legality.houses import open_to
from kf_widgets.engine.sides import ROW_OF_TYPE, Zone
from kf_widgets.engine.state import State
from kf_widgets.game.card_rules import asks_about_tide
from kf_widgets.game.entries import Entry, placed
from kf_widgets.game.filler import filler_deck
from kf_widgets.game.game import Game
from kf_widgets.game.log import log_line
from kf_widgets.game.naming import CardName, find_card
from kf_widgets.game.positions.card_entries import CardReader
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.reading_states import MOST, most_of, read_houses
from kf_widgets.game.positions.references import MADE_UP
from kf_widgets.game.reasons import Reason
from kf_widgets.game.sight import Sight
from kf_widgets.game.table import reference_kind
from kf_widgets.lab import card_changes, default_houses, forms, placing, reference_cards
from kf_widgets.lab.card_changes import OF_THE_COPY, ON_A_CARD, seat_of
from kf_widgets.lab.card_changes import Seat as Seat
from kf_widgets.lab.resuming import before_the_question, editable_state, resumed
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import find_house, house_name, title

P = ParamSpec("P")
R = TypeVar("R")
ZONES: tuple[Zone | Literal["play", "token"], ...] = (
    "play", "hand", "deck", "discard", "archives", "purged", "under", "token", "upgrades",
)  # fmt: skip
FOLLOWERS: tuple[int | str, ...] = (0, 1, "active")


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
            house = (player == state.active and state.house) or state.sides[player].houses[0]
            if entry["card"] == MADE_UP and not entry["printed"].get("house"):
                entry["printed"] = {**entry["printed"], "house": house}
            printed = CardReader(state).printed(Field(entry, "card"))
            if reference_kind(printed) and (on is not None or zone not in (None, "play", "token")):
                reference_cards.refuse_to_handle(Card(0, printed, player))
            if printed.is_token:
                reference_cards.set_token(state, player, printed)
                plain = filler_deck(state.sides[player].houses)
                new = self._lay(state, entry | {"card": plain[0]}, player, "token", None)
            elif reference_kind(printed):
                new = reference_cards.add(state, player, printed, self._handles)
            else:
                new = self._lay(state, entry if printed.house else {"house": house} | entry, player, zone, on)
        return new.handle

    def _lay(self, state: State, entry: dict[str, Any], player: int, zone: str | None, on: CardName | None) -> Card:
        if zone == "token" and state.sides[entry.get("owner", player)].token is None:
            raise KeyForgeError(say("lab.refused.no_token"))
        field = Field(entry | {"token": True} if zone == "token" else entry, "card")
        where, holder = self._destination(state, Card(0, CardReader(state).printed(field), player), zone, on)
        new = CardReader(state, self._handles).lay(field, player, where, holder)
        placing.note_control(state, new)
        if where in ("deck", "discard"):
            placing.put(state, new, player, where, None, 0)
        if new.printed.other_half and not (new.form or new.printed.is_top_half or holder):
            placing.put(state, forms.other_half(new, self._handles), player, where, None, None)
            self.notes.append(Reason(say("lab.settled.both_halves", card=title(new)), "gigantic.playing"))
        return new

    @_one_step
    def put(
        self,
        card: CardName,
        side: Seat | None = None,
        zone: str | None = None,
        on: CardName | None = None,
        at: int | None = None,
    ) -> int:
        """Move a card, and give its handle there.

        Across the table it becomes that player's own, unless it had changed sides or is a token creature.
        """
        with self._editing() as state:
            found = self._find(state, card)
            reference_cards.refuse_to_handle(found)
            was = state.controller(found)
            player = was if side is None else seat_of(side)
            if zone is None and on is None and found not in state.in_play:
                zone = state.place[found][1]
            where, holder = self._destination(state, found, zone, on)
            changes_owner = found.owner != player and (found.owner == was or where in placing.OWNERS_PILES)
            if where not in placing.TABLE and placing.beneath(state, found):
                self.notes.append(Reason(say("lab.settled.shed", card=title(found)), "upgrade.leaves-with-host"))
            stays = state.zone(found) in placing.TABLE and where in placing.TABLE
            stays &= zone != "token" or found.form == "token"
            cards = [found] if stays else [*state.pieces(found)]
            if not stays:
                if placing.waiting_for_it_to_leave(state, found):
                    self.notes.append(Reason(say("lab.settled.lapsed", card=title(found)), "effect.lasting"))
                placing.leave_play(state, found)
            if changes_owner:
                cards = [
                    each if each.form == "token" else placing.substitute(state, each, forms.remade(each, player))
                    for each in cards
                ]
            if not stays and zone == "token":
                cards = [forms.as_token(state, cards)]
            elif not stays and where in ROW_OF_TYPE.values():
                cards = [forms.entering(state, cards[0], where, self._handles)]
            for each in cards:
                placing.put(state, each, player, where, holder, None if at is None else Field(at, "at").number())
        return cards[0].handle

    @_one_step
    def remove(self, card: CardName) -> None:
        """Take a card out of the position, with its upgrades and all else that is on it."""
        with self._editing() as state:
            placing.take_away(state, self._find(state, card))

    @_one_step
    def change(self, /, card: CardName, **changes: Any) -> None:
        """Set a card's tokens, `owner`, `house`, `enhancements` or `face_up`, or a made-up creature's face."""
        Field(changes, "change").only((*ON_A_CARD, *OF_THE_COPY, "face_up"))
        with self._editing() as state:
            card_changes.change(state, self._find(state, card), changes)

    @_one_step
    def set_side(self, /, side: Seat, houses: Sequence[str] | None = None, **facts: Any) -> None:
        """Set a player's `aember`, `keys`, `key_colors`, `chains`, three `houses`, or reference cards."""
        player = seat_of(side)
        Field(facts, "set_side").only((*MOST, "houses", "key_colors", *reference_cards.KINDS))
        with self._editing() as state:
            for name in (each for each in reference_cards.KINDS if each in facts):
                reference_cards.choose(state, player, name, Field(facts[name], name), self._handles)
            for name in (each for each in MOST if each in facts):
                most = most_of(state, player, name)
                setattr(state.sides[player], name, Field(facts[name], say(f"words.{name}")).number(None, most=most))
            if "key_colors" in facts:
                colors = tuple(
                    dict.fromkeys(each.one_of(KEY_COLORS) for each in Field(facts["key_colors"], "key_colors"))
                )
                state.sides[player].key_colors, state.sides[player].keys = colors, len(colors)
            if houses is not None:
                default_houses.set_houses(state, player, read_houses(Field(houses, "houses")), self._handles)
                self._followed.discard(player)

    @_one_step
    def set_tide(self, tide: Seat | None) -> None:
        """Say for whom the tide is high, or "neutral". With None, the game has no tide."""
        with self._editing() as state:
            state.tide = None if tide is None else "neutral" if tide == "neutral" else seat_of(tide)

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
        elif zone == "upgrades" and card.type != "upgrade":
            if card.form or not plays.as_upgrade(card):
                raise KeyForgeError(say("lab.refused.no_upgrade", card=title(card)))
        elif zone is None or zone in ROW_OF_TYPE.values():
            zone = "hand" if zone is None and card.type == "action" else "play"
        named = Field(zone, "zone").one_of(ZONES)
        where = ROW_OF_TYPE.get(card.type) if named == "play" else "battleline" if named == "token" else named
        if where is None:
            raise KeyForgeError(say("lab.refused.action_in_play", card=title(card)))
        if where not in ("upgrades", "under"):
            if on is not None:
                raise KeyForgeError(say("lab.refused.needs_no_host", card=title(card)))
            return where, None
        # By hand, any creature will do, besides the cards that the upgrade's text names.
        fitting = (*state.sides[0].battleline, *state.sides[1].battleline, *plays.hosts(state, card))
        hosts = [each for each in state.table() if each is not card and (where == "under" or each in fitting)]
        hosts += [each for side in state.sides for each in side.prophecies] if where == "under" else []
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
        if house and state.active not in self._followed and house not in open_to(state):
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
        taken = (piece.handle + 1 for card in state.place for piece in state.pieces(card))
        self._handles = count(max([next(self._handles), *taken]))
        known = printed_in(state)
        try:
            yield state
            _make_consistent(state)
        except KeyForgeError as error:
            self.notes = []
            self._followed.update(followed)
            if start.question:
                raise KeyForgeError(f"{error} {say('lab.refused.mid_choice')}") from None
            raise
        if state.tide is None and any(map(asks_about_tide, printed_in(state) - known)):
            state.tide = "neutral"
            self.notes.append(Reason(say("lab.settled.tide"), "tide.high-and-low"))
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


def _make_consistent(state: State) -> None:
    """Any edit may change how many keys a player needs, or which prophecies share a card."""
    reference_cards.check_prophecies(state)
    for player, side in enumerate(state.sides):
        side.keys = min(side.keys, stats.keys_to_win(state, player))
        side.key_colors = side.key_colors and forged_colors(state, player)
    if stats.has_won(state, 0) and stats.has_won(state, 1):
        raise KeyForgeError(say("lab.refused.two_winners"))
