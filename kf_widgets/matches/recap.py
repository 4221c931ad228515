"""A finished turn in a few lines, for the player who comes next. It tells only what both players have seen."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Event
from kf_widgets.engine.state import State
from kf_widgets.engine.visibility import as_seen
from kf_widgets.matches.seats import ONLOOKER
from kf_widgets.text.language import say
from kf_widgets.text.seats import you

# The kinds of event that are told by their cards, with the name of their line.
OWN_DEEDS = {"played": "played", "reaped": "reaped", "began_fight": "fought", "used": "used", "took_control": "took"}
LEAVING = ("returned", "purged", "archived", "shuffled_in", "put_on_deck")


class RecapLine(NamedTuple):
    """Its `cards`, if it has any, follow its `text`."""

    name: str
    text: str
    cards: Sequence[Card] = ()


class Recap(NamedTuple):
    """`before` and `after` are the table as the player's turn began and as it ended, and `events` all in between."""

    player: int
    before: State
    after: State
    events: Sequence[Event]

    @property
    def house(self) -> str | None:
        return next((each.detail for each in self.events if each.kind == "chose_house"), self.before.house)

    def title(self, numbered: bool) -> str:
        return say("play.recap.title", you=you(self.player, 1 - self.player, numbered))

    def lines(self, numbered: bool) -> Iterator[RecapLine]:
        """The race for keys comes first, and then a fulfilled prophecy, which no card on the table shows."""

        def line(name: str, seat: int, cards: Sequence[Card] = (), **values: int) -> RecapLine:
            return RecapLine(name, say(f"play.recap.{name}", you=you(seat, other, numbered), **values), cards)

        player, other = self.player, 1 - self.player
        yield from (line("forged", each.player, n=each.detail) for each in self._of("forged"))
        for seat in (player, other):
            old, new = self.before.sides[seat].aember, self.after.sides[seat].aember
            if old != new or seat == player:
                yield line("aember" if old != new else "same_aember", seat, old=old, new=new)
        yield from (line("check", each.player) for each in self._of("check"))
        if cards := [card for each in self._of("fulfilled") for card in (each.other, *each.cards) if card]:
            yield line("fulfilled", player, cards)
        for kind, name in OWN_DEEDS.items():
            if cards := [card for each in self._of(kind) if each.player == player for card in each.cards]:
                yield line(name, player, cards)
        yield from (line(name, player, cards) for name, cards in self._of_later_sets().items() if cards)
        if isinstance(tide := self.after.tide, int) and tide != self.before.tide:
            yield line("tide", tide)
        for seat in (other, player):
            if cards := self._destroyed(seat):
                yield line("destroyed", seat, cards)
        removed = (each for each in self._of(*LEAVING) if each.detail in ("battleline", "artifacts"))
        if cards := [card for each in removed for card in each.cards]:
            yield line("removed", player, cards)
        for seat in (other, player):
            discards = (each for each in self._of("discarded") if (each.player, each.detail) == (seat, "hand"))
            if cards := [card for each in discards for card in each.cards]:
                yield line("discarded", seat, cards)
        if stolen := sum(each.amount for each in self._of("stole") if each.player == player):
            yield line("stole", player, n=stolen)

    def _of(self, *kinds: str) -> list[Event]:
        return [each for each in self.events if each.kind in kinds]

    def _of_later_sets(self) -> dict[str, list[Card]]:
        arrivals = (card for each in self._of("put_into_play") if each.player == self.player for card in each.cards)
        return {
            "tokens": [card for card in arrivals if card.form == "token"],
            "prophesied": [each.other for each in self._of("prophesied") if each.other],
        }

    def _destroyed(self, seat: int) -> list[Card]:
        fallen: list[Event] = []
        for event in self._of("destroyed", "rescued"):
            if event.kind == "destroyed":
                fallen.append(event)
            else:
                fallen = [each for each in fallen if each.card != event.card]
        return [card for each in fallen if each.player == seat for card in each.cards]


def recap_at(now: Moment) -> Recap | None:
    """Of the turn before this one, until the next player has chosen a house."""
    if now.state.step not in ("forge", "house") or now.state.house:
        return None
    turn, moments = now.state.turn - 1, [now]
    while (earlier := moments[0].parent) and moments[0].state.turn >= turn:
        moments.insert(0, earlier)
    told = [(moment, at) for moment in moments for at in range(moment.seen, len(moment.story))]
    events = [as_seen(moment.story[at], ONLOOKER) for moment, at in told]
    starts = {event.amount: place for place, event in enumerate(events) if event.kind == "turn_began"}
    if turn < 1 or turn + 1 not in starts:
        return None

    def table_at(place: int) -> State:
        """One move ends a turn and begins the next, so the table between the two lies inside it."""
        moment, at = told[place]
        return moment.replay()[at][1]

    # A game that began from a position has no start of its first turn.
    before = table_at(starts[turn]) if turn in starts else moments[0].state
    last = starts[turn + 1]
    return Recap(1 - now.state.active, before, table_at(last), events[starts.get(turn, 0) : last])
