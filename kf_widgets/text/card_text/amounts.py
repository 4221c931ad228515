"""Amounts that are worked out: "1 Æmber for each damaged enemy creature", "all your Æmber"."""

from __future__ import annotations

from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Amount
from kf_widgets.engine.vocabulary import CREATURES_AHEAD, CREATURES_BEHIND
from kf_widgets.text.card_text.descriptions import describe, measure
from kf_widgets.text.card_text.icons import icon
from kf_widgets.text.card_text.numbers import counted, counter, plain_number, unit
from kf_widgets.text.card_text.phrase import NoPhrase, Phrase, phrase
from kf_widgets.text.card_text.players import opponent_of, player, whose
from kf_widgets.text.card_text.references import REFERENCES, recall, refer
from kf_widgets.text.card_text.scope import Scope, Wordings, is_word, require, word
from kf_widgets.text.names import house_name

TOKENS_ON = ("aember_on", "damage_on", "counters_on")
POOLS, KEYS = ("your_aember", "their_aember"), ("your_keys", "their_keys")


def holder(scope: Scope, amount: Term) -> Phrase:
    """The player whose Æmber or keys the amount is."""
    return scope.you if amount.name.startswith("your_") else opponent_of(scope.you)


def tokens(amount: Term) -> Phrase:
    """What one of `TOKENS_ON` counts."""
    return counter(*amount.args) if amount.name == "counters_on" else unit(amount.name.removesuffix("_on"))


def recorded(type: str | None, house: str | None) -> Phrase:
    """The cards that `times` counts."""
    noun = phrase(f"head.{type or 'card'}")
    return phrase("modifier.house", noun=noun, house=house_name(house)) if house else noun


def this_way(scope: Scope) -> tuple[Phrase, Phrase]:
    """What `THAT_MANY` counts, and what was done to it."""
    if scope.outcome is None:
        raise NoPhrase("that_many refers to nothing here")
    verb, head, counts, _ = scope.outcome
    return unit(counts) if counts else phrase(f"head.{head}"), phrase(f"done.{verb}")


def _that_many(scope: Scope) -> Phrase:
    noun, done = this_way(scope)
    return phrase("modifier.this_way", noun=noun, done=done)


def _destroyed_by_it(scope: Scope) -> Phrase:
    require(scope.may_destroy == "deal", "destroyed_by_it")
    return phrase("modifier.this_way", noun=phrase("head.creature"), done=phrase("done.destroy"))


def _count(scope: Scope, cards: Term) -> Phrase:
    description = describe(scope, cards)
    return description.spoken(scope, phrase("counting.cards", noun=description.noun))


def _tokens_on(scope: Scope, kind: Term, cards: Term) -> Phrase:
    require(kind.name in TOKENS_ON, kind)
    holders = (
        refer(scope, cards) if cards.name in REFERENCES else describe(scope, cards).quantified(scope, "bare", "pl")
    )
    return phrase("counting.tokens", noun=tokens(kind), cards=holders)


def _tokens_on_candidate(scope: Scope, noun: Phrase) -> Phrase:
    if scope.candidate is None:
        raise NoPhrase("the tokens on no card")
    return phrase("counting.tokens", noun=noun, cards=recall(scope, scope.candidate))


def _pool(scope: Scope, who: Phrase) -> Phrase:
    return phrase("counting.pool", noun=unit("aember"), pool=whose(scope, phrase("pile.pool", "sg"), who))


def _times(scope: Scope, kind: str, by: Term, type: str | None, house: str | None, last_turn: bool) -> Phrase:
    """Your plays, and destruction, whose record is of a card's controller and so reads as a kind of card."""
    if kind == "played" and by.name == "you" and scope.own_turn and not last_turn:
        return phrase("counting.played", noun=recorded(type, house))
    require(kind in ("destroyed", "destroyed_in_fight") and not last_turn and not house, kind)
    who = player(scope, by)
    require("you" in who or "opponent" in who, by)
    noun = recorded(type, None)
    noun = whose(scope, noun, who) if "you" in who else phrase("modifier.enemy", noun=noun)
    return phrase(f"counting.{kind}", noun=noun)


def _houses(scope: Scope, cards: Term) -> Phrase:
    return phrase("counting.houses", noun=unit("house"), cards=describe(scope, cards).quantified(scope, "bare", "pl"))


def _icons_on(scope: Scope, cards: Term, kind: str | None) -> Phrase:
    if cards.name in REFERENCES:
        return phrase("counting.tokens", noun=icon(kind), cards=refer(scope, cards))
    return phrase("counting.tokens", noun=icon(kind), cards=describe(scope, cards).quantified(scope, "bare", "pl"))


def _different(scope: Scope, feature: str, cards: Term) -> Phrase:
    noun, among = phrase(f"feature.{feature}"), describe(scope, cards).quantified(scope, "bare", "pl")
    return phrase("counting.different", noun=noun, feature=noun, cards=among)


def _excess(scope: Scope, more: int | Term, less: int | Term) -> Phrase:
    """Only the creatures by which one battleline is the longer."""
    ahead, behind = (repr(each.args) for each in (CREATURES_AHEAD, CREATURES_BEHIND))
    require(repr((more, less)) in (ahead, behind) and "you" in scope.you, more)
    leader = scope.you if repr((more, less)) == ahead else opponent_of(scope.you)
    scope.last = None
    return phrase("counting.excess", noun=phrase("head.creature"), player=leader)


_COUNTED: Wordings[Phrase] = {
    "count": _count,
    "that_many": _that_many,
    "destroyed_by_it": _destroyed_by_it,
    "sum_of": _tokens_on,
    "aember_on": lambda scope: _tokens_on_candidate(scope, unit("aember")),
    "damage_on": lambda scope: _tokens_on_candidate(scope, unit("damage")),
    "counters_on": lambda scope, token: _tokens_on_candidate(scope, counter(token)),
    "your_aember": lambda scope: _pool(scope, scope.you),
    "their_aember": lambda scope: _pool(scope, opponent_of(scope.you)),
    "your_keys": lambda scope: whose(scope, unit("forged_key"), scope.you),
    "their_keys": lambda scope: whose(scope, unit("forged_key"), opponent_of(scope.you)),
    "forged_keys": lambda scope: phrase("counting.forged_keys"),
    "forged_colors": lambda scope: phrase("counting.forged_colors"),
    "times": _times,
    "count_different": _different,
    "sub": _excess,
    "icons_on": _icons_on,
    "houses": _houses,
}


def counted_noun(scope: Scope, amount: Term) -> Phrase:
    """What the amount is the number of."""
    return word(_COUNTED, scope, amount)


def for_each(scope: Scope, amount: Term) -> Phrase:
    require(isinstance(amount, Amount), amount)
    if amount.name in ("floordiv", "ceildiv"):
        whole, n = amount.args
        require(plain_number(n) in (2, 3), amount)
        return phrase("amount.for_every", "up" * (amount.name == "ceildiv"), n=n, noun=counted_noun(scope, whole))
    return phrase("amount.for_each", "sg", noun=word(_COUNTED, scope, amount))


def rate(scope: Scope, amount: int | Term) -> tuple[int, Phrase | str]:
    """The amount as a number and, unless it is fixed, a "for each"."""
    if isinstance(amount, int):
        return amount, ""
    if amount.name == "mul":
        return plain_number(amount.args[1]), for_each(scope, amount.args[0])
    return 1, for_each(scope, amount)


def _share_of_pool(scope: Scope, amount: Term, source: Phrase) -> Phrase | None:
    """ "All", "half" or "all except 5" of the pool from which the verb takes."""
    pool, n = amount.args if amount.name in ("sub", "floordiv") else (amount, None)
    if not is_word(pool, *POOLS) or holder(scope, pool) != source:
        return None
    aember = whose(scope, phrase("unit.aember", "mass"), source)
    if amount.name == "sub":
        return phrase("amount.all_but", aember=aember, n=plain_number(n))
    require(n is None or plain_number(n) in (2, 3), amount)
    return phrase({None: "amount.all", 2: "amount.half", 3: "amount.third"}[n], aember=aember)


def _power(scope: Scope, amount: Term, noun: Phrase) -> Phrase | None:
    whole, divisor = amount.args if amount.name in ("floordiv", "ceildiv") else (amount, None)
    if is_word(whole, "power") and scope.candidate:
        cards = recall(scope, scope.candidate)
    elif is_word(whole, "sum_of") and is_word(whole.args[0], "power") and is_word(whole.args[1], *REFERENCES):
        cards = refer(scope, whole.args[1])
    else:
        return None
    require((divisor is None or plain_number(divisor) == 2) and "sg" in cards, amount)
    power = phrase("whose.card", "sg", noun=unit("power"), cards=cards)
    share = "half_power_up" if amount.name == "ceildiv" else "half_power" if divisor else "power"
    return phrase(f"amount.{share}", things=noun, power=power)


def _measured(scope: Scope, amount: Term, noun: Phrase) -> Phrase | None:
    of_a_sum = amount.name == "sum_of" and (
        amount.args[0].name == "armor" or amount.args[1].name in ("destroyed_this_way", "those")
    )
    if amount.name == "highest_power" or (of_a_sum and amount.args[0].name not in TOKENS_ON):
        return phrase("amount.power", "long", things=noun, power=measure(scope, amount))
    return None


def quantity(scope: Scope, amount: int | Term, noun: Phrase, source: Phrase | None = None) -> Phrase:
    """So much of a unit, marked `long` unless it is a plain number. `source` is the player whose pool it comes from."""
    if isinstance(amount, int):
        return counted(amount, noun)
    if measured := _measured(scope, amount, noun):
        return measured
    if special := (source and _share_of_pool(scope, amount, source)) or _power(scope, amount, noun):
        return special.marked("long")
    if amount.name == "x":
        return phrase("amount.x", things=noun)
    if amount.name == "max":
        least = plain_number(amount.args[1])
        return phrase("amount.at_least", "long", noun=quantity(scope, amount.args[0], noun), n=least)
    if amount.name == "min":
        return phrase(
            "amount.at_most", "long", noun=quantity(scope, amount.args[0], noun), n=plain_number(amount.args[1])
        )
    if amount.name == "add":
        n, each = rate(scope, amount.args[0])
        return phrase("amount.plus", "long", base=counted(amount.args[1], noun), n=n, each=each)
    if amount.name == "that_many" and scope.outcome and scope.outcome.unit == "damage":
        return phrase(f"as_much.{scope.outcome.verb}", "long", "same" * (noun == unit("damage")), things=noun)
    n, each = rate(scope, amount)
    return phrase("amount.rate", "long", things=counted(n, noun), each=each)
