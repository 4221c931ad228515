"""Conditions as clauses: "your opponent has at least 7 Æmber", "it is on a flank"."""

from __future__ import annotations

import operator
from dataclasses import replace
from functools import reduce

from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Condition
from kf_widgets.engine.vocabulary import IT, SELF
from kf_widgets.text.card_text.aember_conditions import aember_condition
from kf_widgets.text.card_text.amounts import KEYS, POOLS, TOKENS_ON, holder, recorded, this_way, tokens
from kf_widgets.text.card_text.descriptions import describe, quality
from kf_widgets.text.card_text.fight_phrases import destruction_condition
from kf_widgets.text.card_text.numbers import COMPARISONS, bounded, opposite, unit
from kf_widgets.text.card_text.phrase import NoPhrase, Phrase, joined, phrase
from kf_widgets.text.card_text.player_conditions import player_condition
from kf_widgets.text.card_text.players import as_subject, mention, opponent_of, player
from kf_widgets.text.card_text.references import REFERENCES, refer, refer_as_subject
from kf_widgets.text.card_text.scope import Scope, is_word, operands, require
from kf_widgets.text.names import house_name


def _side_and_rest(scope: Scope, cards: Term) -> tuple[Phrase | None, Term]:
    """Split "enemy Logos cards" into the player who has them and "Logos cards"."""
    parts = operands(cards, "and")
    sides = [part for part in parts if part.name in ("friendly", "enemy")]
    rest = [part for part in parts if part not in sides]
    if len(sides) != 1 or not rest or any(part.name in ("those", "it") for part in rest):
        return None, cards
    return scope.you if sides[0].name == "friendly" else opponent_of(scope.you), reduce(operator.and_, rest)


def _has(scope: Scope, who: Phrase, things: Phrase, key: str = "has") -> Phrase:
    return phrase(f"condition.{key}", *things.features & {"negated"}, subject=as_subject(scope, who), things=things)


def _number_of(scope: Scope, cards: Term, comparison: str, n: object) -> Phrase:
    who, rest = _side_and_rest(scope, cards)
    scope.subject = scope.subject if who else None
    description = describe(scope, rest)
    if description.noun.key == "whose.card":
        raise NoPhrase("a number of neighbors")
    things = description.spoken(scope, bounded(comparison, n, description.noun))
    if who:
        require("off_table" not in things, cards)
        return _has(scope, who, things, "controls")
    require("this_way" not in things, cards)
    if description.noun.key == "modifier.place":  # some languages name the place first
        place = description.noun.values["place"]
        return phrase("condition.lies", *things.features & {"negated"}, things=things, place=place)
    return phrase("condition.there_is", *things.features & {"negated"}, things=things)


def _times(scope: Scope, times: Term, comparison: str, n: object) -> Phrase:
    kind, by, type, house, last_turn = times.args
    who = player(scope, by)
    require("you" in who or "opponent" in who, by)
    require(kind not in ("stole", "exalted_friendly"), "only whether that has happened is remembered")
    noun = recorded("creature" if kind in ("reaped", "fought") else type, house)
    if kind == "forged":
        require(not type and not house, times)
        noun = unit("key")
    elif kind == "destroyed":
        require("opponent" in who and not house, times)
        noun = phrase("modifier.enemy", noun=noun)
    # The turn before this one is the opponent's only while this one is yours.
    require(not last_turn or (scope.own_turn and "opponent" in who and kind != "destroyed"), times)
    things = bounded(comparison, n, noun)
    features = *things.features & {"negated"}, "own_turn" * scope.own_turn, "last_turn" * last_turn
    if kind == "destroyed":
        scope.subject, scope.opening = None, False
        return phrase("happened.destroyed", *features, subject=things, things=things)
    return phrase(f"happened.{kind}", *features, subject=as_subject(scope, who), things=things)


def _more_than(scope: Scope, more: Term, less: Term) -> Phrase:
    """One player has more of something than the other."""
    if more.name == less.name == "count":
        (who, cards), (other, same) = _side_and_rest(scope, *more.args), _side_and_rest(scope, *less.args)
        require(repr(cards) == repr(same), more)
        noun = describe(scope, cards).noun
    else:
        require({more.name, less.name} in (set(POOLS), set(KEYS)), more)
        who, other = holder(scope, more), holder(scope, less)
        noun = unit("aember" if more.name in POOLS else "forged_key")
    if who is None or other is None or who == other:
        raise NoPhrase(f"{more} > {less}")
    return phrase("condition.has_more", subject=as_subject(scope, who), things=noun, other=mention(scope, other))


def _comparison(scope: Scope, comparison: str, amount: Term, n: int | Term) -> Phrase:
    if comparison == "gt" and isinstance(n, Term):
        return _more_than(scope, amount, n)
    if comparison == "lt" and isinstance(n, Term) and n.name == "count":
        return _more_than(scope, n, amount)
    if (comparison, n) == ("gt", 0) and amount.name == "sub" and all(isinstance(each, Term) for each in amount.args):
        return _more_than(scope, *amount.args)
    if amount.name in (*POOLS, *KEYS):
        noun = unit("aember" if amount.name in POOLS else "forged_key")
        return _has(scope, holder(scope, amount), bounded(comparison, n, noun))
    if amount.name == "count":
        return _number_of(scope, amount.args[0], comparison, n)
    if amount.name == "times":
        return _times(scope, amount, comparison, n)
    if amount.name == "houses":
        who, cards = _side_and_rest(scope, *amount.args)
        houses = bounded(comparison, n, unit("house"))
        if who and "negated" not in houses:
            noun = describe(scope, cards).noun
            return phrase("condition.houses", subject=as_subject(scope, who), cards=noun, houses=houses)
    if amount.name == "that_many":
        noun, _ = this_way(scope)
        assert scope.outcome
        things, scope.subject = bounded(comparison, n, noun), None
        return phrase(f"outcome.{scope.outcome.verb}", *things.features & {"negated"}, things=things)
    if amount.name == "sum_of" and is_word(amount.args[0], *TOKENS_ON) and is_word(amount.args[1], *REFERENCES):
        things = bounded(comparison, n, tokens(amount.args[0]))
        cards_now, scope.subject = refer(scope, amount.args[1]), None
        return phrase("condition.holds", *things.features & {"negated"}, cards=cards_now, things=things)
    raise NoPhrase(f"{amount} compared with {n}")


def state_of(scope: Scope, cards: Term, negated: bool = False) -> Phrase | None:
    """`SELF & ON_FLANK` as "it is on a flank". None if the set isn't a known card with something said of it."""
    known, *rest = operands(cards, "and")
    if known.name not in REFERENCES or not rest or (negated and rest[1:]):
        return None
    if rest[1:]:
        states = [state_of(scope, reduce(operator.and_, (known, part))) for part in rest]
        return joined([each for each in states if each])
    if rest[0].name == "or" and not negated:
        states = [state_of(scope, reduce(operator.and_, (known, part))) for part in operands(rest[0], "or")]
        require(all(each and "joined" not in each for each in states), cards)
        return joined([each for each in states if each], "or")
    subject = refer_as_subject(scope, known)
    require("sg" in subject, cards)
    name, values = quality(scope, rest[0])
    negated ^= name.startswith("not_")
    return phrase(f"state.{name.removeprefix('not_')}", "negated" * negated, subject=subject, **values)


def condition(scope: Scope, term: Term, negated: bool = False) -> Phrase:
    require(isinstance(term, Condition), term)
    if special := aember_condition(scope, term, negated):
        return special
    if special := destruction_condition(scope, term, negated):
        return special
    if special := player_condition(scope, term, negated):
        return special
    name, args = term.name, term.args
    if name == "true_of":
        require(args[0].name != "each_player", term)
        you, scope.you = scope.you, player(scope, args[0])
        clause, scope.you = condition(scope, args[1], negated), you
        return clause
    if name == "not":
        return condition(scope, args[0], not negated)
    if name in ("and", "or") and not negated:
        parts = operands(term, name)
        require(not any(part.name in ("and", "or") for part in parts), term)
        return joined([condition(scope, part) for part in parts], name)
    if name in COMPARISONS:
        return _comparison(scope, opposite(name) if negated else name, *args)
    if name in ("haunted", "they_are_haunted"):
        who = scope.you if name == "haunted" else opponent_of(scope.you)
        return phrase("condition.haunted", "negated" * negated, subject=as_subject(scope, who))
    if name == "it_is" and (state := state_of(scope, IT & args[0], negated)):
        return state
    if name == "exists":
        return state_of(scope, args[0], negated) or _number_of(scope, args[0], "eq" if negated else "gt", 0)
    scope.subject, scope.opening = None, False
    if name == "it_is_destroyed":
        cards = refer(scope, IT)
        require(scope.may_destroy and "sg" in cards, term)
        return phrase(f"destroys.{scope.may_destroy}", "negated" * negated, cards=cards)
    if name == "first_use":
        return phrase("condition.first_use", "negated" * negated, cards=refer(scope, SELF))
    if name == "active_house":
        return phrase("condition.active_house", "negated" * negated, house=house_name(*args))
    require(name == "your_turn" and "you" in scope.you, term)
    return phrase(f"condition.{name}", "negated" * negated)


def players(scope: Scope, term: Term) -> Phrase:
    """Any word for players, including "a player who…"."""
    if term.name != "players_who":
        return player(scope, term)
    clause = condition(replace(scope, you=phrase("player.who", "who"), subject=None, named=None), *term.args)
    require("who" in clause and "joined" not in clause, term)
    return phrase("player.such_that", condition=clause)
