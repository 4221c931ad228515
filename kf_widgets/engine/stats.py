"""A card's or a player's current values, derived from its face and the abilities at work."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from kf_widgets.engine.abilities import KEYWORDS, Aspect, KeywordName
from kf_widgets.engine.cards import Card, Printed, as_creature
from kf_widgets.engine.key_colors import cost_of_color
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.numbers import note, work_out
from kf_widgets.engine.reach import changes, within_reach
from kf_widgets.engine.records import Contribution, Ledger
from kf_widgets.engine.sources import applying, face, index
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import HouseChange, SetTo

KEY_COST = 6
KEYS_TO_WIN = 3
HAND_SIZE = 6
MOST_CHAINS = 24
CHAINS_PER_CARD = 6
HOUSES_PER_DECK = 3
CARDS_PER_HOUSE = 12


def is_creature(state: State, card: Card) -> bool:
    plain = state.index is not None and not state.index.faces
    return (card if plain else face(state, card)).type == "creature"


def model(state: State, card: Card) -> Printed:
    """What a copy of the creature copies: its card, unchanged but for what has made a creature of it (card.copy)."""
    printed, now = card.printed, face(state, card)
    if card.form == "copy" and card not in state.in_play:
        return card.physical[0].printed
    if printed.type in ("creature", now.type):
        return printed
    gained = tuple(name for name in KEYWORDS if name in now.keywords and name not in printed.keywords)
    return as_creature(printed, now.power, now.armor, gained)


def power(state: State, card: Card, ledger: Ledger = None, *, unswitched: bool = False) -> int:
    constants = index(state) if state.index is None else state.index
    if "switched" in constants and not unswitched:
        return _switched(state, card, "power", ledger)
    printed, counters = constants.faces.get(card, card.printed).power, 0
    if card in state.in_play:
        counters = state.tokens["power_counters"].get(card, 0) if "power_counters" in state.tokens else 0
    elif card in state.last_seen:
        printed = state.last_seen[card].power
    if ledger is not None:
        note(ledger, printed=printed, counters=counters)
    if "power" in constants and card in state.in_play:
        return work_out(state, "power", printed + counters, card, None, ledger)
    return printed + counters


def of_changed_power(state: State) -> Collection[Card]:
    """All the cards in play whose power may differ from the printed one."""
    constants, counted = index(state), state.holding("power_counters")
    if "switched" in constants:
        return state.in_play
    if "power" not in constants and not constants.faces:
        return counted
    return {*within_reach(state, "power"), *constants.faces, *counted}


def maybe_weakened(state: State) -> Collection[Card]:
    """All the cards in play whose power may be less than the printed one."""
    constants = index(state)
    if "switched" in constants:
        return state.in_play
    found = {card for card, now in constants.faces.items() if now.power < card.printed.power}
    for card, (fixed, unsure) in changes(state, "power").items() if "power" in constants else ():
        if fixed < 0 or (unsure and any(each.ability.may_lower_power for each in unsure)):
            found.add(card)
    return found


def armor(state: State, card: Card, ledger: Ledger = None, *, unswitched: bool = False) -> int:
    constants = index(state) if state.index is None else state.index
    if "switched" in constants and not unswitched:
        return _switched(state, card, "armor", ledger)
    printed = constants.faces.get(card, card.printed).armor
    if ledger is not None:
        note(ledger, printed=printed)
    if "armor" in constants and card in state.in_play:
        return work_out(state, "armor", printed, card, None, ledger)
    return printed


def _switched(state: State, card: Card, aspect: Aspect, ledger: Ledger) -> int:
    """Power and armor trade their whole values. Two switches undo each other, and a set value wins (power.switch)."""
    own, other = (power, armor) if aspect == "power" else (armor, power)
    value = own(state, card, ledger, unswitched=True)
    switches = applying(state, "switched", card) if card in state.in_play else ()
    if len(switches) % 2 == 0 or any(type(each.source.value) is SetTo for each in applying(state, aspect, card)):
        return value
    traded = other(state, card, unswitched=True)
    if ledger is not None:
        ledger.append(Contribution("change", traded - value, switches[-1].source, aspect, card))
    return traded


def armor_left(state: State, card: Card) -> int:
    """Armor not yet used this turn. Lost armor comes out of the used part first (armor.loss)."""
    now = armor(state, card)
    if card not in state.armor_used:
        return now
    used, then = state.armor_used[card]
    return now - used if now >= then else min(now, then - used)


def fight_damage(state: State, card: Card, ledger: Ledger = None) -> int:
    return work_out(state, "fight_damage", power(state, card, ledger), card, None, ledger)


def keyword(state: State, card: Card, name: KeywordName, ledger: Ledger = None) -> int:
    """0 if the card lacks the keyword; otherwise its value, with several instances added up."""
    constants = index(state) if state.index is None else state.index
    printed = (constants.faces.get(card, card.printed) if constants.faces else card.printed).keywords
    if name not in printed and name not in constants:
        return 0
    value = printed.get(name, 0)
    if card not in state.in_play:
        return value
    if card in constants.blank:
        return 0
    for loss in applying(state, "loses_keywords", card):
        if name in loss.source.value:
            return 0
    return value + work_out(state, name, 0, card, None, ledger)


def is_ignored(state: State, card: Card, name: str) -> bool:
    """Is another creature attacking that ignores this keyword of the card's, or its "armor"?"""
    fight = state.fight
    return fight is not None and card is not fight.attacker and ignores(state, fight.attacker, name)


def ignores(state: State, attacker: Card, name: str) -> bool:
    ignoring = applying(state, "ignores_keywords", attacker)
    return bool(ignoring) and any(name in each.source.value for each in ignoring)


def is_invulnerable(state: State, card: Card) -> bool:
    return bool(keyword(state, card, "invulnerability")) and not is_ignored(state, card, "invulnerability")


def cannot_be_destroyed(state: State, card: Card) -> bool:
    bans = applying(state, "being_destroyed", card, state.controller(card))
    return is_invulnerable(state, card) or (bool(bans) and any(each.source.value is None for each in bans))


def keywords(state: State, card: Card) -> dict[KeywordName, int]:
    return {name: value for name in KEYWORDS if (value := keyword(state, card, name))}


def houses(state: State, card: Card) -> tuple[str, ...]:
    """Its own house and those of its house icons, as abilities have changed them. The newest change comes last."""
    constants = index(state) if state.index is None else state.index
    if card in state.last_seen and card not in state.in_play:
        return state.last_seen[card].houses
    found = state.copying[card].houses if card in state.copying else card.houses
    if card.form == "token":
        found = (face(state, card).house,)
    if "house" in constants and card in state.in_play:
        for context in sorted(applying(state, "house", card), key=lambda each: each.source.lasting is not None):
            if context.card in constants.blank and context.source.ability in context.card.printed.constants:
                continue  # its text, though listed among the lasting effects
            change = context.source.value
            found = (
                change.change(context, found) if type(change) is HouseChange else (change or state.house or found[0],)
            )
    return found


def house(state: State, card: Card) -> str:
    """The house in whose colors it is shown."""
    return houses(state, card)[0]


def neighbors(state: State, card: Card) -> Pile:
    if card not in state.in_play:
        return state.last_seen[card].neighbors if card in state.last_seen else ()
    line = state.sides[state.in_play[card]].battleline
    if card not in line:
        return ()
    at = line.index(card)
    return (line[at - 1 : at] if at else ()) + line[at + 1 : at + 2]


def on_flank(state: State, card: Card) -> bool:
    if card not in state.in_play:
        return card in state.last_seen and state.last_seen[card].on_flank
    line = state.sides[state.in_play[card]].battleline
    return card in line and (card is line[0] or card is line[-1] or bool(applying(state, "flank", card)))


def key_cost(state: State, player: int, change: int = 0, ledger: Ledger = None, color: str | None = None) -> int:
    """With no color named, of the cheapest key that is left."""
    if ledger is not None:
        note(ledger, usual_cost=KEY_COST, extra=change)
    if "color_cost" in (index(state) if state.index is None else state.index):
        change += cost_of_color(state, player, color, ledger)
    return work_out(state, "key_cost", KEY_COST + change, None, player, ledger)


def keys_to_win(state: State, player: int) -> int:
    return work_out(state, "keys_to_win", KEYS_TO_WIN, None, player)


def has_won(state: State, player: int) -> bool:
    keys = state.sides[player].keys
    return keys >= KEYS_TO_WIN and keys >= keys_to_win(state, player)


def stores(state: State, player: int) -> list[Card]:
    """The cards whose Æmber the player may spend on keys: their own, unless the ability names who may."""
    if "aember" not in state.tokens or "spendable" not in index(state):
        return []
    return [
        card
        for card in state.table()
        if card in state.aember
        and any(
            each.source.ability.players is not None or state.in_play[card] == player
            for each in applying(state, "spendable", card, player)
        )
    ]


def coins(state: State, player: int) -> list[Card]:
    """The player's creatures that can themselves be spent, as 1 Æmber each."""
    return [card for card in state.sides[player].battleline if applying(state, "spent_as_aember", card)]


def within_grasp(state: State, player: int) -> int:
    """How much of their opponent's pool the player may spend on a key."""
    return min(state.sides[1 - player].aember, work_out(state, "spends_their_aember", 0, None, player))


def spendable(state: State, player: int) -> int:
    held = state.sides[player].aember
    for card in stores(state, player):
        held += state.aember[card]
    constants = index(state) if state.index is None else state.index
    if "spent_as_aember" in constants or "spends_their_aember" in constants:
        held += len(coins(state, player)) + within_grasp(state, player)
    return held


def at_check(state: State, player: int) -> bool:
    return spendable(state, player) >= key_cost(state, player)


def who_is_overwhelmed(state: State) -> tuple[bool, bool]:
    first, second = state.sides
    lead = len(first.battleline) - len(second.battleline)
    return lead < 0, lead > 0


def is_overwhelmed(state: State, player: int) -> bool:
    return who_is_overwhelmed(state)[player]


def chain_penalty(chains: int) -> int:
    return -(-chains // CHAINS_PER_CARD)


class Refill(NamedTuple):
    """The cards that a hand is short of, how many of them chains cost, and how many there are then to draw."""

    wanted: int
    withheld: int
    drawn: int


def refill(state: State, player: int, target: int | None = None, ledger: Ledger = None) -> Refill:
    side = state.sides[player]
    if ledger is not None:
        note(ledger, hand_size=HAND_SIZE)
    size = work_out(state, "refill", HAND_SIZE, None, player, ledger) if target is None else target
    penalty, held, left = chain_penalty(side.chains), len(side.hand), len(side.deck) + len(side.discard)
    wanted, short_of = max(0, size - held), size - penalty - held
    allowed = max(0, short_of)
    drawn = min(allowed, left)
    if ledger is not None:
        note(ledger, chains=-penalty, in_hand=-held, not_below_zero=allowed - short_of, few_left=drawn - allowed)
    # With too few cards left to draw, chains cost nothing (chain.shed-only-if-blocked).
    return Refill(wanted, wanted - allowed if left > allowed else 0, drawn)
