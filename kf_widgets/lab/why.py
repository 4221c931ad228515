"""Why a number is what it is: the printed value, and each thing that changes it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kf_widgets.engine import stats
from kf_widgets.engine.abilities import KEYWORDS, Aspect
from kf_widgets.engine.cards import Card
from kf_widgets.engine.sources import applying, index, value_of
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context
from kf_widgets.game.game import Game
from kf_widgets.game.naming import CardName, find_card
from kf_widgets.game.player import Player
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import keyword_name, listed, recognise, shortened, title
from kf_widgets.text.trust import trust_notes


class Part(NamedTuple):
    """One line of an explanation. `amount` is what it adds to the number; `source` is the id of the card behind it."""

    text: str
    rule: str
    amount: int = 0
    source: str | None = None

    def __repr__(self) -> str:
        return f"{self.text} [{self.rule}]"


@dataclass(frozen=True, repr=False)
class Explanation:
    """`value` is a number, or for keywords a tuple of their names. `notes` say what the answer rests on."""

    title: str
    value: int | tuple[str, ...]
    parts: tuple[Part, ...]
    notes: tuple[str, ...]

    def __repr__(self) -> str:
        return "\n".join([self.title, *(f"  {part!r}" for part in self.parts), *self.notes])


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _from(context: Context, key: str, rule: str, amount: int = 0, **values: object) -> Part:
    origin = context.source.origin
    source = say("why.lasting", card=title(origin)) if context.source.lasting else title(origin)
    return Part(say(f"why.{key}", source=source, n=_signed(amount), **values), rule, amount, origin.id)


def _changes(
    state: State, aspect: Aspect, rule: str, card: Card | None = None, player: int | None = None
) -> list[Part]:
    return [_from(each, "change", rule, value_of(each)) for each in applying(state, aspect, card, player)]


def _floor(parts: list[Part], value: int, rule: str) -> list[Part]:
    excess = value - sum(part.amount for part in parts)
    return [*parts, Part(say("why.not_below_zero"), rule, excess)] if excess else parts


def _blanking(state: State, card: Card) -> list[Part]:
    blanks = applying(state, "blank", card) if card in index(state).blank else ()
    return [_from(each, "blank", "effect.blank-text") for each in blanks]


def _power(state: State, card: Card) -> tuple[int, list[Part]]:
    parts = [Part(say("why.printed", n=card.printed.power), "power.current", card.printed.power)]
    if counters := state.power_counters.get(card):
        parts.append(Part(say("why.counters", n=counters), "power.counter", counters))
    if card in state.in_play:
        parts += _changes(state, "power", "power.current", card) + _blanking(state, card)
    parts = _floor(parts, stats.power(state, card), "power.drop-destroys")
    if card in state.damage:
        parts.append(Part(say("why.damage", n=state.damage[card]), "damage.power-unchanged"))
    return stats.power(state, card), parts


def _armor(state: State, card: Card) -> tuple[int, list[Part]]:
    armor, left = stats.armor(state, card), stats.armor_left(state, card)
    parts = [Part(say("why.printed", n=card.printed.armor), "armor.per-turn", card.printed.armor)]
    if card in state.in_play:
        parts += _changes(state, "armor", "armor.gain", card) + _blanking(state, card)
        for each in applying(state, "no_armor", card):
            parts.append(_from(each, "no_armor", "armor.loss", armor - sum(part.amount for part in parts)))
    if left < armor:
        parts.append(Part(say("why.armor_used", used=armor - left, n=left), "armor.refresh"))
    return armor, parts


def _keyword_parts(state: State, card: Card) -> Iterator[Part]:
    for name, value in card.printed.keywords.items():
        yield Part(say("why.printed_keyword", keyword=keyword_name(name, value)), f"keyword.{name}")
    if card not in state.in_play:
        return
    for name in KEYWORDS:
        for each in applying(state, name, card):
            yield _from(each, "gives", f"keyword.{name}", keyword=keyword_name(name, value_of(each)))
    for each in applying(state, "loses_keywords", card):
        yield _from(each, "takes", "keyword.loses-beats-gains", keyword=listed(map(keyword_name, each.source.value)))
    yield from _blanking(state, card)


def _key_cost(state: State, player: int) -> tuple[int, list[Part]]:
    parts = [Part(say("why.usual_cost", n=stats.KEY_COST), "forge.cost", stats.KEY_COST)]
    parts += _changes(state, "key_cost", "forge.current-cost", player=player)
    parts = _floor(parts, stats.key_cost(state, player), "forge.current-cost")
    for aspect in ("cannot_forge", "skips_forge"):
        parts += [_from(each, aspect, "forge.prevented") for each in applying(state, aspect, player=player)]
    # Not part of today's cost, but what a player who asks is about to meet.
    for lasting in state.lasting:
        if lasting.duration == "opponents_next_turn" and "key_cost" in lasting.ability.hooks:
            text = say("why.next_turn", card=title(lasting.source), n=_signed(lasting.ability.hooks["key_cost"]))
            parts.append(Part(text, "effect.lasting", source=lasting.source.id))
    return stats.key_cost(state, player), parts


def _cards_drawn(state: State, player: int) -> tuple[int, list[Part]]:
    side, refill = state.sides[player], stats.refill(state, player)
    parts = [Part(say("why.hand_size", n=stats.HAND_SIZE), "draw.to-six", stats.HAND_SIZE)]
    parts += _changes(state, "refill", "draw.modifiers", player=player)
    if side.chains:
        penalty = stats.chain_penalty(side.chains)
        parts.append(Part(say("why.chains", chains=side.chains, n=_signed(-penalty)), "chain.table", -penalty))
    parts.append(Part(say("why.in_hand", n=_signed(-len(side.hand))), "draw.count-first", -len(side.hand)))
    if (shortfall := refill.drawn - sum(part.amount for part in parts)) < 0:
        parts.append(Part(say("why.few_left", n=refill.drawn), "draw.nothing-left", shortfall))
    parts = _floor(parts, refill.drawn, "draw.six-or-more")
    if side.chains:
        parts.append(Part(say("why.sheds" if refill.withheld else "why.keeps_chains"), "chain.shed-only-if-blocked"))
    return refill.drawn, parts


OF_A_CARD: dict[str, Callable[[State, Card], tuple[int, list[Part]]]] = {"power": _power, "armor": _armor}
OF_A_PLAYER: dict[str, Callable[[State, int], tuple[int, list[Part]]]] = {"key_cost": _key_cost, "draw": _cards_drawn}
TOPICS = (*OF_A_CARD, "keywords", *OF_A_PLAYER)


def _seat(game: Game, who: CardName | Player | None) -> int:
    if who is None or isinstance(who, Player):
        return game.active_player if who is None else who.seat
    if who in (0, 1):
        return int(who == 1)
    if word := recognise(who, "answer", ("you", "opponent")):
        return game.table().viewer ^ (word == "opponent")
    return game.find(who).controller


def why(game: Game, subject: CardName | Player | None, what: str | None = None) -> Explanation:
    if what is None and isinstance(subject, str):
        subject, what = None, subject
    state, topic = game.moment.state, recognise(what, "topic", TOPICS)
    if topic is None or (topic not in OF_A_PLAYER and (subject is None or isinstance(subject, Player))):
        raise KeyForgeError(say("why.unknown"))
    value: int | tuple[str, ...]
    cards = []
    if topic in OF_A_PLAYER:
        seat = _seat(game, subject)
        value, parts = OF_A_PLAYER[topic](state, seat)
        heading = say(f"why.title.{topic}", you=seat == game.table().viewer, n=value)
    else:
        assert not isinstance(subject, Player | None)
        card = find_card(game.sight(), subject, state.in_play.__contains__)
        cards.append(card.id)
        if topic == "keywords":
            current = stats.keywords(state, card)
            value, parts = tuple(current), list(_keyword_parts(state, card))
            shown = listed(keyword_name(*each) for each in current.items()) or say("why.none")
        elif card.type == "creature":
            value, parts = OF_A_CARD[topic](state, card)
            shown = str(value)
        else:
            raise KeyForgeError(say("why.not_a_creature", card=shortened(title(card))))
        heading = say(f"why.title.{topic}", card=title(card), value=shown)
    notes = trust_notes((part.rule for part in parts), [*cards, *(part.source for part in parts if part.source)])
    return Explanation(heading, value, tuple(parts), tuple(notes))
