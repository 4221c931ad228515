"""A game at one instant, and the ways to change it. Plain data, with no rule in it; `state_fields.py` lists it.

No collection in a state is ever changed: a method puts a new one in its place. So a copy shares them all, and the
methods alone keep the places of cards, and the index of constant abilities, true.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Hashable, Iterable, Mapping
from operator import attrgetter
from typing import TypeVar

from kf_widgets.engine.ability_index import Index
from kf_widgets.engine.cards import (
    READ_DISCARD_ORDER,
    Card,
    Printed,
    holds_cards_face_up,
    said_by,
    substituted,
    token_creature,
)
from kf_widgets.engine.memory import Changes, ControlEffect, Lasting, LastSeen, Pile
from kf_widgets.engine.sides import SIDE_ZONES, Side, Zone
from kf_widgets.engine.state_fields import (
    EMPTY,
    FRESH_GAME,
    FRESH_MOVE,
    FRESH_TURN,
    StateFields,
    mapping_fields,
    plain_fields,
    record_fields,
)

V = TypeVar("V")

FIRST_TOKEN_HANDLE = 10_000

_card_of, _handle_of, _source_of = attrgetter("card"), attrgetter("handle"), attrgetter("source")


def _without(mapping: Mapping[Card, V], card: Card) -> Mapping[Card, V]:
    if card not in mapping:
        return mapping
    smaller = dict(mapping)
    del smaller[card]
    return smaller


def _less(pile: Pile, card: Card) -> Pile:
    at = pile.index(card)
    return pile[:at] + pile[at + 1 :]


def _works_from_discard(cards: Iterable[Card]) -> bool:
    return any("from_discard" in card.printed.play_rules for card in cards)


def in_any_order(items: tuple[Hashable, ...]) -> Hashable:
    distinct = frozenset(items)
    return distinct if len(distinct) == len(items) else frozenset(Counter(items).items())


class State(StateFields):
    """Only a `Run` changes one, and only its own copy."""

    def __init__(self, first: Side, second: Side, nameable_houses: Iterable[str], seed: int = 0) -> None:
        vars(self).update(FRESH_GAME | FRESH_TURN | FRESH_MOVE)
        self.sides = (first, second)
        self.chance = seed
        self.nameable_houses = tuple(nameable_houses)  # what "choose a house" offers
        # These only say again, for speed, what the piles and `holder` say.
        self.place: dict[Card, tuple[int, Zone]] = {}
        self.upgrades: Mapping[Card, Pile] = EMPTY
        self.under: Mapping[Card, Pile] = EMPTY
        self.roster: frozenset[Card] = frozenset()  # every card of the game, with the stays that they have had
        self.words: frozenset[str] = frozenset()  # all that those cards and the token creatures say
        self.ordered_discards = False  # does any go by the order of a discard pile? Only then is that order compared
        self.discards_may_work = False  # has the game had a card with an ability that works from a discard pile?
        self.index: Index | None = None
        self.reach: dict[str, dict[Card, Changes]] | None = None
        self.recount()

    def copy(self) -> State:
        twin = object.__new__(State)
        twin.__dict__ = self.__dict__.copy()
        first, second = self.sides
        twin.sides = (first.copy(), second.copy())
        return twin

    def fingerprint(self) -> Hashable:
        """Equal for two states that differ only in the order of what has no order that counts."""
        fields, (first, second) = self.__dict__, self.sides
        tokens = frozenset([(name, frozenset(holders.items())) for name, holders in self.tokens.items()])
        mappings = [frozenset(each.items()) if each else None for each in mapping_fields(fields)]
        records = [in_any_order(each) if len(each) > 1 else each for each in record_fields(fields)]
        if self.ordered_discards:
            records += (first.discard, second.discard)
        return first.fingerprint(), second.fingerprint(), plain_fields(fields), tokens, *mappings, *records

    def is_like(self, other: State) -> bool:
        """Are the fingerprints equal? A look at the table mostly saves making them."""
        same_table = self.in_play == other.in_play and self.tokens == other.tokens
        return same_table and self.fingerprint() == other.fingerprint()

    def outline(self) -> int:
        """Equal wherever the fingerprints are, seldom otherwise, and much quicker to make."""
        first, second = self.sides
        tokens = [(len(holders), sum(holders.values()), sum(map(id, holders))) for holders in self.tokens.values()]
        return hash((
            first.battleline, second.battleline, first.aember, second.aember, frozenset(first.hand + second.hand),
            len(first.discard), len(second.discard), self.house, len(self.this_turn), frozenset(tokens),
        ))  # fmt: skip

    def end_move(self) -> None:
        if self.copying or (self.index is not None and self.index.faces and (self.departures or self.index.may_drift)):
            self.reread_cards()
        self.__dict__.update(FRESH_MOVE)

    def end_turn(self) -> None:
        self.__dict__.update(FRESH_TURN)

    def reread_cards(self) -> None:
        """Drop the index. Rules call it after a change that may alter a card's text unseen, such as one to a pool."""
        self.index = self.reach = None

    # Where cards are

    def table(self) -> Pile:
        """The creatures and artifacts in play."""
        first, second = self.sides
        return first.battleline + second.battleline + first.artifacts + second.artifacts

    def zone(self, card: Card) -> Zone | None:
        """None for a stay that is over, if its card is now another stay or another object."""
        return self.place[card][1] if card in self.place else None

    def controller(self, card: Card) -> int:
        """Who controls the card, or last did if it has just left play, or holds it otherwise."""
        if card in self.in_play:
            return self.in_play[card]
        if card in self.last_seen:
            return self.last_seen[card].controller
        return self.place[card][0] if card in self.place else card.owner

    def put(self, card: Card, player: int, zone: Zone, at: int | None = None) -> None:
        """Move the card to a pile: on top of a deck or a discard pile, and last in any other, unless `at` is given."""
        self._lift(card)
        side = self.sides[player]
        pile: Pile = getattr(side, zone)
        if at is not None:
            setattr(side, zone, (*pile[:at], card, *pile[at:]))
        else:
            setattr(side, zone, (card, *pile) if zone in ("deck", "discard") else (*pile, card))
        self._note_place(card, (player, zone), player if zone in ("battleline", "artifacts") else None)

    def attach(self, upgrade: Card, host: Card, controller: int) -> None:
        self._lift(upgrade)
        self.upgrades = {**self.upgrades, host: (*self.upgrades.get(host, ()), upgrade)}
        self.holder = {**self.holder, upgrade: host}
        self._note_place(upgrade, (upgrade.owner, "upgrades"), controller)
        self.reread_cards()

    def put_under(self, card: Card, holder: Card, face_up: bool | None = None) -> None:
        self._lift(card)
        if holds_cards_face_up(holder.printed) if face_up is None else face_up:
            self.face_up |= {card}
        self.under = {**self.under, holder: (*self.under.get(holder, ()), card)}
        self.holder = {**self.holder, card: holder}
        self._note_place(card, (card.owner, "under"), None)
        if holder.type == "prophecy":
            self.reread_cards()

    def remove(self, card: Card) -> None:
        """The card is nowhere from now on."""
        self._lift(card)
        self._note_place(card, None, None)

    def recount(self) -> None:
        """After cards have been taken out of the game or remade, or a player's token creature has changed."""
        self.roster, self.words = frozenset(), frozenset()
        faces = [side.token for side in self.sides if side.token]
        self._enroll(
            [each for card in self.place for each in (card, *self.pieces(card)) if each.form != "token"], faces
        )

    def _enroll(self, cards: Collection[Card], faces: Iterable[Printed] = ()) -> None:
        self.roster = self.roster.union(cards)
        self.words = self.words.union(*map(said_by, (*(card.printed for card in cards), *faces)))
        self.ordered_discards = not self.words.isdisjoint(READ_DISCARD_ORDER)

    def set_pile(self, player: int, zone: Zone, cards: Pile) -> None:
        """For reordering a pile, or for cards that pass between piles out of play. Set the pile that they left too."""
        side = self.sides[player]
        if arrivals := set(cards).difference(getattr(side, zone)):
            self.place = {**self.place, **dict.fromkeys(arrivals, (player, zone))}
        if zone == "discard" and _works_from_discard(cards + side.discard):
            self.discards_may_work = True
            self.reread_cards()
        setattr(side, zone, cards)
        if zone == "battleline":
            self.reread_cards()

    def draw(self, player: int, count: int) -> Pile:
        """Move cards from the top of the deck to the hand."""
        side = self.sides[player]
        drawn, side.deck = side.deck[:count], side.deck[count:]
        side.hand += drawn
        self.place = {**self.place, **dict.fromkeys(drawn, (player, "hand"))}
        return drawn

    def _lift(self, card: Card) -> None:
        """A battleline closes up by itself (creature.close-gap)."""
        if card not in self.place:
            return
        player, zone = self.place[card]
        if card in self.face_up:
            self.face_up -= {card}
        if card in self.holder:
            holder, piles = self.holder[card], getattr(self, zone)
            rest = _less(piles[holder], card)
            setattr(self, zone, {**piles, holder: rest} if rest else _without(piles, holder))
            self.holder = _without(self.holder, card)
            if holder.type == "prophecy":
                self.reread_cards()
        else:
            side = self.sides[player]
            setattr(side, zone, _less(getattr(side, zone), card))
            if card in self.abducted:
                self.abducted -= {card}

    def _note_place(self, card: Card, place: tuple[int, Zone] | None, controller: int | None) -> None:
        if "from_discard" in card.printed.play_rules:
            self.discards_may_work = True
            self.reread_cards()
        elif card.type == "archon power":
            self.reread_cards()
        if place:
            if card not in self.roster and card.form != "token":
                self._enroll((card, *card.made_of))
            self.place = places = self.place.copy()
            places[card] = place
        elif card in self.place:
            self.place = self.place.copy()
            del self.place[card]
        was_in_play = card in self.in_play
        if controller is not None:
            self.in_play = {**self.in_play, card: controller}
        elif was_in_play:
            self.in_play = _without(self.in_play, card)
        else:
            return
        self.reach = None
        # Most cards have no constant ability, and come and go without changing the index.
        moved = was_in_play and controller is not None
        matters = moved or card.printed.constants or (not card.printed.power and card.type == "creature")
        if self.index is not None and (matters or self.index.reaches_newcomers):
            self.reread_cards()

    # Stays in play

    def note_departure(self, card: Card, seen: LastSeen) -> None:
        self.last_seen = {**self.last_seen, card: seen}
        self.departures += (card.first_stay or card,)
        if card in self.backs:
            self.former_backs = {**self.former_backs, card: self.backs[card]}
            self.backs = _without(self.backs, card)

    def begin_stay(self, card: Card) -> Card:
        """Take up a card that is entering play, and give the object that it is for this stay."""
        stay = card
        if card in self.departures:
            stay = card.again(self.departures.count(card))
            self.later_stays += (stay,)
        for piece in self.pieces(stay) if stay.form else stay.made_of:
            self.remove(piece)
        return stay

    def new_token(self, back: Card, face: Printed) -> Card:
        """The token creature that the card is about to be. The card stays where it is until `begin_stay`."""
        token = token_creature(self._token_handle(), face, back.owner)
        self.backs = {**self.backs, token: back}
        if back not in self.roster:
            self._enroll((back,))
        return token

    def _token_handle(self) -> int:
        """It says nothing of the face-down card, or whoever saw it could follow that card."""
        taken = {*map(_handle_of, (*self.backs, *self.former_backs, *map(_source_of, self.lasting)))}
        handle = FIRST_TOKEN_HANDLE + 100 * self.turn
        while handle in taken:
            handle += 1
        return handle

    def flip(self, card: Card, face: Printed | None = None) -> Card:
        """It goes on as a token creature with this face, or as its own card, with all that is on it or refers to it."""
        piece = self.pieces(card)[0]
        stay = piece if face is None else token_creature(self._token_handle(), face, card.owner)
        self.backs = _without(self.backs, card)
        self.find_afresh(stay)
        self.substitute({card: stay})
        if face:
            self.backs = {**self.backs, stay: piece}
        else:
            self.former_backs = {**self.former_backs, card: piece}
        return stay

    def pieces(self, card: Card) -> Pile:
        """The pieces of cardboard that it is made of. A token creature that left in an earlier move has none."""
        if card.form != "token":
            return card.made_of or (card,)
        back = self.backs.get(card) or self.former_backs.get(card)
        return (back,) if back else ()

    def find_afresh(self, card: Card) -> None:
        """The card has been picked or shown where it now is, and no longer counts as one that has just left play."""
        self.last_seen = _without(self.last_seen, card)

    def clear(self, card: Card, but_for: str) -> None:
        """Take everything but one kind of token off a card that has left play (leave.cleanup)."""
        for name, holders in self.tokens.items():
            if card in holders and name != but_for:
                self.set_tokens(name, card, 0)
        if card in self.armor_used:
            self.armor_used = _without(self.armor_used, card)
        if card in self.control_effects:
            self.control_effects = _without(self.control_effects, card)
        if self.marks:
            self.marks = tuple([mark for mark in self.marks if mark[1] is not card])

    def substitute(self, cards: Mapping[Card, Card]) -> None:
        """Other cards take the places of these everywhere."""
        self.reread_cards()
        self.discards_may_work |= _works_from_discard(cards.values())
        # A card stays in the game, whatever it is in play as.
        fields = {name: value for name, value in vars(self).items() if name not in ("roster", "words")}
        vars(self).update(substituted(fields, cards))
        for side in self.sides:
            for zone in SIDE_ZONES:
                setattr(side, zone, substituted(side.pile(zone), cards))

    def exchange(self, cards: Mapping[Card, Card]) -> None:
        """Cards out of play change places: each key's place goes to its value. What refers to them stays as it is."""
        for side in self.sides:
            for zone in ("hand", "deck", "archives"):
                setattr(side, zone, tuple([cards.get(card, card) for card in side.pile(zone)]))
        self.place = {**self.place, **{new: self.place[old] for old, new in cards.items() if old in self.place}}
        if self.backs or self.former_backs:
            self.backs, self.former_backs = substituted((self.backs, self.former_backs), cards)
            for token in self.backs.keys() & self.in_play.keys():
                self.place.pop(self.backs[token], None)
        self.abducted = substituted(self.abducted, cards)
        self.holder = {cards.get(card, card): holder for card, holder in self.holder.items()}
        self.under = {holder: substituted(pile, cards) for holder, pile in self.under.items()}

    # What lies on cards

    def holding(self, token: str) -> Mapping[Card, int]:
        """The cards that have any of this token, and how many."""
        return self.tokens.get(token, EMPTY)

    @property
    def damage(self) -> Mapping[Card, int]:
        return self.tokens.get("damage", EMPTY)

    @property
    def aember(self) -> Mapping[Card, int]:
        return self.tokens.get("aember", EMPTY)

    @property
    def exhausted(self) -> Mapping[Card, int]:
        return self.tokens.get("exhausted", EMPTY)

    @property
    def stunned(self) -> Mapping[Card, int]:
        return self.tokens.get("stunned", EMPTY)

    def set_tokens(self, token: str, card: Card, count: int) -> None:
        holders = self.tokens.get(token, EMPTY)
        self._set_holders(token, {**holders, card: count} if count > 0 else _without(holders, card))

    def take_off(self, token: str, cards: Collection[Card]) -> None:
        if cards:
            self._set_holders(token, {card: count for card, count in self.tokens[token].items() if card not in cards})

    def _set_holders(self, token: str, holders: Mapping[Card, int]) -> None:
        self.tokens = tokens = {**self.tokens, token: holders}
        if not holders:
            del tokens[token]
        if self.index is not None and (self.index.is_passing or token in self.index.counters):
            self.reread_cards()

    def add_tokens(self, token: str, card: Card, count: int) -> None:
        """A negative count takes tokens off."""
        self.set_tokens(token, card, self.tokens.get(token, EMPTY).get(card, 0) + count)

    def set_armor_used(self, card: Card, used: int, out_of: int) -> None:
        self.armor_used = {**self.armor_used, card: (used, out_of)}

    def set_control_effects(self, card: Card, effects: tuple[ControlEffect, ...]) -> None:
        known = self.control_effects
        self.control_effects = {**known, card: effects} if effects else _without(known, card)

    # Effects

    def set_lasting(self, effects: Iterable[Lasting]) -> None:
        if (lasting := tuple(effects)) != self.lasting:
            self.lasting = lasting
            self.reread_cards()

    def set_copying(self, card: Card, original: Card | None) -> None:
        self.copying = {**self.copying, card: original} if original else _without(self.copying, card)
        self.reread_cards()

    def is_tagged(self, card: Card) -> bool:
        return bool(self.tagged) and card in map(_card_of, self.tagged)
