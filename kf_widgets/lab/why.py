"""Why a number is what it is. The engine lists what went into it; this module only puts that into words."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from kf_widgets.engine import stats
from kf_widgets.engine.abilities import KEYWORDS
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import ActiveAbility
from kf_widgets.engine.records import Contribution
from kf_widgets.engine.sources import applying, face, index
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context, number
from kf_widgets.game.game import Game
from kf_widgets.game.naming import CardName, find_card
from kf_widgets.game.player import Player
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import keyword_name, listed, recognise, shortened, title
from kf_widgets.text.trust import trust_notes

RULE_OF_FACE = {"becomes": "card.changed-type", "gains_its_text": "card.gained-text"}
# The rule to cite for each kind of contribution to each number.
RULES = {
    "power": {
        "printed": "power.current",
        "counters": "power.counter",
        "change": "power.current",
        "set": "power.current",
        "not_below_zero": "power.drop-destroys",
    },
    "armor": {"printed": "armor.per-turn", "change": "armor.gain", "set": "armor.loss", "not_below_zero": "armor.loss"},
    "key_cost": {"usual_cost": "forge.cost"} | dict.fromkeys(("change", "set", "not_below_zero"), "forge.current-cost"),
    "draw": {
        "hand_size": "draw.to-six",
        "change": "draw.modifiers",
        "set": "draw.modifiers",
        "chains": "chain.table",
        "in_hand": "draw.count-first",
        "not_below_zero": "draw.six-or-more",
        "few_left": "draw.nothing-left",
    },
}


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


def _from(source: ActiveAbility, key: str, rule: str, amount: int = 0, **values: object) -> Part:
    name = say("why.lasting", card=title(source.origin)) if source.lasting else title(source.origin)
    return Part(say(f"why.{key}", source=name, n=_signed(amount), **values), rule, amount, source.origin.id)


def _worded(topic: str, ledger: list[Contribution], **values: object) -> list[Part]:
    parts, so_far = [], 0
    for what, amount, source, *_ in ledger:
        so_far += amount
        if source:
            parts.append(_from(source, what, RULES[topic][what], amount, total=so_far))
        elif amount or what == "printed":
            text = say(f"why.{what}", n=_signed(amount), total=so_far, **values)
            parts.append(Part(text, RULES[topic][what], amount))
    return parts


def _changes_of_face(state: State, card: Card) -> list[Part]:
    """The effects under which other numbers or another text count as printed."""
    changes = applying(state, "face", card) if card in state.in_play else ()
    return [_from(each.source, "face", RULE_OF_FACE.get(each.source.value.name, "card.copy")) for each in changes]


def _blanking(state: State, card: Card) -> list[Part]:
    blanks = applying(state, "blank", card) if card in index(state).blank else ()
    return [_from(each.source, "blank", "effect.blank-text") for each in blanks]


def _power(state: State, card: Card) -> tuple[int, list[Part]]:
    ledger: list[Contribution] = []
    power = stats.power(state, card, ledger)
    parts = _worded("power", ledger) + _changes_of_face(state, card) + _blanking(state, card)
    if card in state.damage:
        parts.append(Part(say("why.damage", n=state.damage[card]), "damage.power-unchanged"))
    return power, parts


def _armor(state: State, card: Card) -> tuple[int, list[Part]]:
    ledger: list[Contribution] = []
    armor, left = stats.armor(state, card, ledger), stats.armor_left(state, card)
    parts = _worded("armor", ledger) + _changes_of_face(state, card) + _blanking(state, card)
    if left < armor:
        parts.append(Part(say("why.armor_used", used=armor - left, n=left), "armor.refresh"))
    return armor, parts


def _keyword_parts(state: State, card: Card) -> Iterator[Part]:
    for name, value in face(state, card).keywords.items():
        yield Part(say("why.printed_keyword", keyword=keyword_name(name, value)), f"keyword.{name}")
    if card not in state.in_play:
        return
    for name in KEYWORDS:
        for each in applying(state, name, card):
            if value := number(each, each.source.value):
                yield _from(each.source, "gives", f"keyword.{name}", keyword=keyword_name(name, value))
    for each in applying(state, "loses_keywords", card):
        lost = listed(map(keyword_name, each.source.value))
        yield _from(each.source, "takes", "keyword.loses-beats-gains", keyword=lost)
    yield from _changes_of_face(state, card) + _blanking(state, card)


def _key_cost(state: State, player: int) -> tuple[int, list[Part]]:
    ledger: list[Contribution] = []
    cost = stats.key_cost(state, player, ledger=ledger)
    parts = _worded("key_cost", ledger)
    for aspect in ("cannot_forge", "skips_forge"):
        parts += [_from(each.source, aspect, "forge.prevented") for each in applying(state, aspect, player=player)]
    # Not part of today's cost, but what a player who asks is about to meet.
    for lasting in state.lasting:
        if lasting.duration == "opponents_next_turn" and "key_cost" in lasting.ability.hooks:
            source = ActiveAbility(lasting.ability, None, lasting.source, lasting.controller, lasting.source, lasting)
            change = number(Context(state, source), lasting.ability.hooks["key_cost"])
            text = say("why.next_turn", card=title(lasting.source), n=_signed(change))
            parts.append(Part(text, "effect.lasting", source=lasting.source.id))
    return cost, parts


def _cards_drawn(state: State, player: int) -> tuple[int, list[Part]]:
    if skips := applying(state, "skips_draw", player=player):
        return 0, [_from(each.source, "skips_draw", "turn.skipped-step") for each in skips]
    ledger: list[Contribution] = []
    chains, refill = state.sides[player].chains, stats.refill(state, player, ledger=ledger)
    parts = _worded("draw", ledger, chains=chains)
    if chains:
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
        heading = say(f"why.title.{topic}", you=game.sight().you(seat), n=value)
    else:
        assert not isinstance(subject, Player | None)
        card = find_card(game.sight(), subject, state.in_play.__contains__)
        cards.append(card.id)
        if topic == "keywords":
            current = stats.keywords(state, card)
            value, parts = tuple(current), list(_keyword_parts(state, card))
            shown = listed(keyword_name(*each) for each in current.items()) or say("why.none")
        elif stats.is_creature(state, card):
            value, parts = OF_A_CARD[topic](state, card)
            shown = str(value)
        else:
            raise KeyForgeError(say("why.not_a_creature", card=shortened(title(card))))
        heading = say(f"why.title.{topic}", card=title(card), value=shown)
    notes = trust_notes((part.rule for part in parts), [*cards, *(part.source for part in parts if part.source)])
    return Explanation(heading, value, tuple(parts), tuple(notes))
