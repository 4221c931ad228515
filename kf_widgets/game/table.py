"""Snapshots of a game as one viewer may see it."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from kf_widgets.cards.house_rules import HouseRuleCard
from kf_widgets.engine import stats
from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.engine.cards import DECK_TYPES, Card, Form, Printed
from kf_widgets.engine.key_colors import shown_colors
from kf_widgets.engine.memory import Lasting, TurnStep
from kf_widgets.engine.records import Question
from kf_widgets.engine.sides import PILES, Zone
from kf_widgets.engine.sources import face, index
from kf_widgets.engine.state import FIRST_TOKEN_HANDLE, State
from kf_widgets.engine.tokens import TOKENS
from kf_widgets.engine.visibility import back_of, sees
from kf_widgets.game.conditions import ConditionView, conditions_of
from kf_widgets.text.language import say
from kf_widgets.text.names import color_name, counted_tokens, keyword_name, title
from kf_widgets.text.seats import You, are_numbered, numbered_names, you
from kf_widgets.text.sentences import lasting_sentence

TURN_STEPS: tuple[TurnStep, ...] = ("forge", "house", "main", "ready", "draw")
KEYWORD_RULES: dict[str, str] = {name: f"keyword.{name}" for name in KEYWORDS}


def reference_kind(printed: Printed) -> str | None:
    """What the card is, if it is one of those that come with a deck and are never shuffled into it."""
    return (
        "token_creature" if printed.is_token else None if printed.type in DECK_TYPES else printed.type.replace(" ", "_")
    )


@dataclass(frozen=True, repr=False)
class CardView:
    """One copy of a card at one moment. `handle` tells it from other copies for the whole game.

    `power`, `armor`, `house` and `keywords` are the current ones; `printed` has those on the card.
    """

    handle: int
    id: str
    type: str
    house: str
    owner: int
    controller: int
    zone: Zone
    printed: Printed = field(compare=False)
    power: int = 0
    armor: int = 0
    armor_left: int = 0
    keywords: tuple[tuple[str, int], ...] = ()
    tokens: tuple[tuple[str, int], ...] = ()
    blank: bool = False
    upgrades: tuple[CardView, ...] = ()
    under: tuple[CardView | None, ...] = ()
    form: Form | None = None
    enhancements: tuple[str, ...] = ()
    houses: tuple[str, ...] = ()
    """All that it belongs to."""
    really: CardView | None = None
    """The face-down card that a token creature is, if the viewer may look at it."""
    face_down: bool = False
    """Of a card under another."""

    def count(self, token: str) -> int:
        """How many it has of a token in engine/tokens.py."""
        return dict(self.tokens).get(token, 0)

    @property
    def damage(self) -> int:
        return self.count("damage")

    @property
    def aember(self) -> int:
        return self.count("aember")

    @property
    def power_counters(self) -> int:
        return self.count("power_counters")

    @property
    def doom(self) -> int:
        return self.count("doom")

    @property
    def exhausted(self) -> bool:
        return bool(self.count("exhausted"))

    @property
    def stunned(self) -> bool:
        return bool(self.count("stunned"))

    @property
    def title(self) -> str:
        return title(self.printed)

    @property
    def text(self) -> tuple[str, ...]:
        """What the card does, a line for each ability."""
        from kf_widgets.text.card_text import card_text

        return card_text(self.printed)

    @property
    def reference(self) -> str | None:
        """Its kind, if it is a reference card."""
        return None if self.form or self.zone in ("battleline", "artifacts") else reference_kind(self.printed)

    def cards_under(self) -> str:
        def named(card: CardView | None) -> str:
            if card is None:
                return say("table.hidden")
            return card.title if card.face_down else say("table.face_up", card=card.title)

        return ", ".join(map(named, self.under))

    def notes(self) -> list[str]:
        """What a glance at the card in play shows."""
        notes = [say("house_rules.mark").lower()] if isinstance(self.printed, HouseRuleCard) else []
        if self.zone == "battleline":
            notes.append(say("table.power", n=self.power))
            if self.armor:
                key = "table.armor" if self.armor_left == self.armor else "table.armor_left"
                notes.append(say(key, n=self.armor, left=self.armor_left))
            notes += [keyword_name(name, value).lower() for name, value in self.keywords]
        notes += [counted_tokens(name, count) for name, count in self.tokens]
        notes += [f"+ {upgrade.title}" for upgrade in self.upgrades]
        if self.under:
            notes.append(say("table.under", cards=self.cards_under()))
        if self.really:
            notes.append(say("table.really", card=self.really.title))
        return notes

    def __str__(self) -> str:
        notes = self.notes()
        return f"{self.title} ({', '.join(notes)})" if notes else self.title

    def __repr__(self) -> str:
        return f"<{self.title}#{self.handle}{str(self).removeprefix(self.title)}>"


Cards = tuple[CardView | None, ...]


@dataclass(frozen=True)
class SideView:
    """One player's side. A card that the viewer may not see is None."""

    name: str
    houses: tuple[str, ...]
    aember: int
    keys: int
    key_cost: int
    at_check: bool
    chains: int
    hand: Cards
    deck: Cards
    discard: Cards
    archives: Cards
    purged: Cards
    battleline: Cards
    artifacts: Cards
    playing: Cards
    prophecies: Cards = ()
    references: tuple[CardView, ...] = ()
    """The Archon power, and the reference card of the player's token creatures."""
    conditions: tuple[ConditionView, ...] = ()
    key_colors: tuple[str, ...] = ()
    """Of the forged keys, in a game where a card cares."""
    keys_to_win: int = stats.KEYS_TO_WIN

    def colors_in_words(self) -> str:
        return ", ".join(color_name(color).lower() for color in self.key_colors)


class LastingView(NamedTuple):
    text: str
    source: CardView
    player: int
    handles: tuple[int, ...]


def _as_players_count_them(effects: tuple[Lasting, ...]) -> list[Lasting]:
    """An ability that sets up several effects shows as one, but as often as it has resolved."""
    first_parts: dict[object, object] = {}
    return [
        each
        for each in effects
        if first_parts.setdefault((each.source, lasting_sentence(each)), each.ability) is each.ability
    ]


@dataclass(frozen=True)
class Table:
    viewer: int
    active: int
    step: TurnStep
    house: str | None
    winner: int | None
    turn: int
    first_turn: bool
    sides: tuple[SideView, SideView]
    lasting: tuple[LastingView, ...]

    def you(self, seat: int) -> You:
        return you(seat, self.viewer, are_numbered([side.name for side in self.sides]))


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
            for each in _as_players_count_them(state.lasting)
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
