"""Whether what lies on a card helps or hinders it, in hundredths of an Æmber: wards, enrage, upgrades and effects.

It is read from the declarations, and only those of the later sets: games of the first sets are judged without it.
"""

from __future__ import annotations

from functools import lru_cache

from kf_widgets.cards.sets import is_later
from kf_widgets.engine.abilities import ConstantAbility
from kf_widgets.engine.cards import Card, Printed, mentions
from kf_widgets.engine.needs import printed_in
from kf_widgets.engine.state import State
from kf_widgets.engine.term import Term
from kf_widgets.engine.vocabulary.picks import Pick

# To the side of the card that has one.
TOKEN_WORTH = {"warded": 55, "enraged": -30, "corrosion": -120}
# On top of what any upgrade is taken to be worth.
HINDERING_UPGRADE = -90
HELPED, HINDERED = 15, -30  # by a lasting effect
# A creature whose text works while it is exhausted. That outweighs the use that it gives up.
ENTRENCHED = 60

HINDRANCES = frozenset((
    "cannot_use", "cannot_reap", "cannot_fight", "cannot_act", "cannot_ready", "stays_exhausted", "must_fight",
    "blank", "loses_keywords", "loses_abilities",
))  # fmt: skip
HARMFUL_VERBS = frozenset(("destroy", "purge", "deal", "stun", "exhaust", "exalt", "take_control"))
# A harm with one of these words in it falls on others than the card's own side.
ELSEWHERE = frozenset(("enemy", "foe", "origin"))


def _says(term: Term, word: str) -> bool:
    return any(part.name == word for part in term.walk())


def _hinders(term: Term) -> bool:
    """Is this word, read for the player whose card has it, against that player?"""
    if isinstance(term, ConstantAbility):
        whose = term.players.name if term.players is not None else None
        weakens = "power" in term.hooks and term.may_lower_power
        serves_them = (term.name, whose) in (("spendable", "opponent"), ("key_cost", "you"))
        return weakens or serves_them or not HINDRANCES.isdisjoint(term.hooks)
    if term.name in HARMFUL_VERBS:
        return not any(isinstance(part, Pick) or part.name in ELSEWHERE for part in term.walk())
    if term.name in ("lose", "as_player"):
        return _says(term, "opponent") is (term.name == "as_player")
    return term.name == "capture" and bool(term.options.get("own_side"))


@lru_cache(maxsize=1024)
def is_hindrance(ability: Term) -> bool:
    return any(map(_hinders, ability.walk()))


@lru_cache(maxsize=1024)
def _has_a_hindrance(printed: Printed) -> bool:
    return is_later(printed.id) and any(map(is_hindrance, printed.constants))


def _is_entrenched(card: Card) -> bool:
    return "entrench" in card.printed.keywords and not _has_a_hindrance(card.printed)


def edge_in_leanings(state: State, seat: int) -> int:
    worths: list[tuple[Card, int]] = []
    for token in TOKEN_WORTH.keys() & state.tokens.keys():
        worths += [(card, TOKEN_WORTH[token]) for card in state.tokens[token]]
    for host, upgrades in state.upgrades.items():
        worths += [(host, HINDERING_UPGRADE) for each in upgrades if _has_a_hindrance(each.printed)]
    for effect in state.lasting:
        if effect.cards and is_later(effect.source.id):
            worths += [(card, HINDERED if is_hindrance(effect.ability) else HELPED) for card in effect.cards]
    worths += [(card, ENTRENCHED) for card in state.exhausted if card.printed.keywords and _is_entrenched(card)]
    return sum(worth if state.in_play[card] == seat else -worth for card, worth in worths if card in state.in_play)


def exhausts_on_purpose(state: State) -> bool:
    """Has the game a later card that exhausts others?"""
    return any(mentions(printed, ("exhaust",)) and is_later(printed.id) for printed in printed_in(state))
