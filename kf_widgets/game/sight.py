"""From a state to the views of `table.py`, with only what one viewer may see."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.key_colors import shown_colors
from kf_widgets.engine.memory import Lasting
from kf_widgets.engine.records import Question
from kf_widgets.engine.sides import PILES, Zone
from kf_widgets.engine.sources import face, index
from kf_widgets.engine.state import FIRST_TOKEN_HANDLE, State
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.engine.visibility import back_of, sees
from kf_widgets.game.conditions import conditions_of
from kf_widgets.game.table import Cards, CardView, LastingView, SideView, Table
from kf_widgets.text.language import say
from kf_widgets.text.seats import You, are_numbered, numbered_names, you
from kf_widgets.text.sentences import lasting_sentence


class Sight:
    """What one viewer sees of a state. With `reveal`, that is everything."""

    def __init__(
        self, state: State, viewer: int, reveal: bool, question: Question | None = None, numbered: bool = False
    ) -> None:
        self.state = state
        self.viewer = viewer
        self.reveal = reveal
        self.question = question
        self.numbered = numbered

    def you(self, seat: int) -> You:
        return you(seat, self.viewer, self.numbered)

    def sees(self, card: Card) -> bool:
        return self.reveal or sees(self.state, card, self.viewer, self.question)

    def pile(self, cards: tuple[Card, ...]) -> Cards:
        return tuple(self.card(card) if self.sees(card) else None for card in cards)

    def card(self, card: Card) -> CardView:
        state = self.state
        if card not in state.in_play:
            return self._out_of_play(card)
        printed, is_creature = face(state, card), stats.is_creature(state, card)
        identity = (card.handle, card.id, printed.type, stats.house(state, card), card.owner, state.in_play[card])
        return CardView(
            *identity,
            state.place[card][1],
            printed,
            power=stats.power(state, card) if is_creature else 0,
            armor=stats.armor(state, card) if is_creature else 0,
            armor_left=stats.armor_left(state, card) if is_creature else 0,
            keywords=tuple(stats.keywords(state, card).items()),
            tokens=tuple((name, state.holding(name)[card]) for name in TOKENS if card in state.holding(name)),
            blank=card in index(state).blank,
            upgrades=tuple(map(self.card, state.upgrades.get(card, ()))),
            under=self.pile(state.under.get(card, ())),
            form=card.form,
            enhancements=_enhancements(card),
            houses=stats.houses(state, card),
            really=self._back_of(card) if card.form == "token" else None,
        )

    def _out_of_play(self, card: Card) -> CardView:
        state = self.state
        view = face_of(card, *state.place.get(card, (card.owner, "playing")))
        if card in state.under:
            return replace(view, under=self.pile(state.under[card]))
        return replace(view, face_down=card not in state.face_up) if view.zone == "under" else view

    def _back_of(self, token: Card) -> CardView | None:
        controller = self.state.in_play[token]
        back = back_of(self.state, token, controller if self.reveal else self.viewer)
        return face_of(back, controller, "battleline") if back else None

    def _references(self, player: int) -> tuple[CardView, ...]:
        side = self.state.sides[player]
        # No card of the state is the reference card, so it takes a handle that no token creature does.
        token = [Card(FIRST_TOKEN_HANDLE + player, side.token, player)] if side.token else []
        return (*map(self.card, side.archon_power), *(face_of(card, player, "playing") for card in token))

    def side(self, player: int, name: str) -> SideView:
        state, side = self.state, self.state.sides[player]
        zones = (*PILES, "playing", "prophecies")
        piles: dict[str, Any] = {zone: self.pile(getattr(side, zone)) for zone in zones}
        return SideView(
            name or say("words.you" if player == self.viewer else "words.opponent"),
            side.houses,
            side.aember,
            side.keys,
            stats.key_cost(state, player),
            stats.at_check(state, player),
            side.chains,
            **piles,
            references=self._references(player),
            conditions=tuple(conditions_of(state, player)),
            key_colors=shown_colors(state, player),
            keys_to_win=stats.keys_to_win(state, player),
        )

    def table(self, names: tuple[str, str] = ("", "")) -> Table:
        state = self.state
        lasting = tuple(
            # Its face alone, since the card may have gone to a hidden pile by now.
            LastingView(
                lasting_sentence(each),
                face_of(each.source, each.controller, "playing"),
                each.controller,
                tuple(card.handle for card in each.cards),
            )
            for each in as_players_count_them(state.lasting)
        )
        names = numbered_names() if are_numbered(names) else names
        sides = (self.side(0, names[0]), self.side(1, names[1]))
        turn = (state.active, state.step, state.house, state.winner, state.turn, state.first_turn)
        return Table(self.viewer, *turn, sides, lasting)


def face_of(card: Card, controller: int, zone: Zone) -> CardView:
    """The card as printed, with nothing on it."""
    printed = card.printed
    identity = (card.handle, card.id, card.type, card.house, card.owner, controller, zone, printed)
    numbers = (printed.power, printed.armor, printed.armor, tuple(printed.keywords.items()))
    return CardView(*identity, *numbers, form=card.form, enhancements=_enhancements(card), houses=card.houses)


def _enhancements(card: Card) -> tuple[str, ...]:
    return (
        tuple(each for half in card.made_of for each in half.enhancements)
        if card.form == "gigantic"
        else card.enhancements
    )


def as_players_count_them(effects: tuple[Lasting, ...]) -> list[Lasting]:
    """An ability that sets up several effects shows as one, but as often as it has resolved."""
    first_parts: dict[object, object] = {}
    return [
        each
        for each in effects
        if first_parts.setdefault((each.source, lasting_sentence(each)), each.ability) is each.ability
    ]
