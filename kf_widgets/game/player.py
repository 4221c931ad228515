"""One player of a game, as observable traits."""

from __future__ import annotations

from typing import Any

from kf_widgets.engine import stats
from kf_widgets.engine.actions import Edit
from kf_widgets.engine.history import Moment
from kf_widgets.engine.sides import Zone
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.positions.reading_states import most_of
from kf_widgets.game.sight import Sight
from kf_widgets.game.table import CardView
from kf_widgets.game.timeline import Timeline
from kf_widgets.game.traits import CannotAssign, Observable, Published
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name

ASSIGNABLE = ("aember", "keys", "chains")


def _number(name: str, help: str) -> Published[int]:
    return Published(lambda player, moment: getattr(moment.state.sides[player.seat], name), help)


def _pile(zone: Zone, help: str) -> Published[tuple[CardView, ...]]:
    def read(player: Player, moment: Moment) -> tuple[CardView, ...]:
        sight = Sight(moment.state, player.seat, reveal=False)
        return tuple(map(sight.card, moment.state.sides[player.seat].pile(zone)))

    return Published(read, help)


class Player(Observable):
    """A player's numbers and piles. In a scenario, assigning a number is an edit that can be undone.

    The piles are whole, hidden or not: they are for the program that runs the game. `Game.table` hides cards.
    """

    aember = _number("aember", "The Æmber in the pool.")
    keys = _number("keys", "How many keys are forged.")
    chains = _number("chains", "The number on the chain tracker.")
    hand = _pile("hand", "The cards in hand.")
    deck = _pile("deck", "The deck, top card first.")
    discard = _pile("discard", "The discard pile, top card first.")
    archives = _pile("archives", "The archived cards.")
    purged = _pile("purged", "The purged cards.")
    battleline = _pile("battleline", "The creatures, left to right.")
    artifacts = _pile("artifacts", "The artifacts in play.")

    def __init__(self, game: Timeline, seat: int) -> None:
        self._game = game
        self.seat = seat

    @property
    def houses(self) -> tuple[str, ...]:
        return self._now().state.sides[self.seat].houses

    @property
    def prophecies(self) -> tuple[CardView, ...]:
        """The two sides of one prophecy card, then those of the other."""
        state = self._now().state
        return tuple(map(Sight(state, self.seat, reveal=False).card, state.sides[self.seat].prophecies))

    @property
    def archon_power(self) -> str | None:
        """The id of the Archon power, if the deck has one."""
        return next((card.id for card in self._now().state.sides[self.seat].archon_power), None)

    @property
    def token(self) -> str | None:
        """The id of the token creature, if the deck has one."""
        token = self._now().state.sides[self.seat].token
        return token.id if token else None

    def _now(self) -> Moment:
        return self._game.moment

    def _assign(self, name: str, value: Any) -> None:
        if name not in ASSIGNABLE:
            super()._assign(name, value)
        if not self._game.seating.editable:
            raise CannotAssign(say("errors.real_game", name=name))
        self._game.decide(self._set_number, name, value)

    def _set_number(self, name: str, value: Any) -> None:
        start = self._game.moment
        if start.question:
            raise CannotAssign(say("refusals.answer_first"))
        try:
            number = Field(value, name).number(None, most=most_of(start.state, self.seat, name))
        except KeyForgeError as error:
            raise CannotAssign(str(error)) from None
        state = start.state.copy()
        setattr(state.sides[self.seat], name, number)
        if stats.has_won(state, 0) and stats.has_won(state, 1):
            raise CannotAssign(say("refusals.game_over"))
        self._game.move_to(start.after(Edit(state)))

    def __repr__(self) -> str:
        state, seating = self._now().state, self._game.seating
        viewer = state.active if seating.viewer is None else seating.viewer
        name = Sight(state, viewer, reveal=False).table(seating.names).sides[self.seat].name
        houses = ", ".join(map(house_name, self.houses))
        return (
            f"<{say('table.side', name=name, houses=houses, aember=self.aember, keys=self.keys, chains=self.chains)}>"
        )
