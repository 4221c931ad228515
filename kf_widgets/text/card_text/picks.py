"""Whole noun phrases for cards: "every creature", "one of your artifacts", "up to 2 cards from your hand"."""

from __future__ import annotations

from typing import Literal

from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Cards
from kf_widgets.engine.vocabulary import YOU
from kf_widgets.text.card_text.amounts import for_each
from kf_widgets.text.card_text.descriptions import TYPES, Use, describe
from kf_widgets.text.card_text.numbers import counted, plain_number, unit
from kf_widgets.text.card_text.phrase import Phrase, joined, phrase
from kf_widgets.text.card_text.players import PILES, pile
from kf_widgets.text.card_text.references import REFERENCES, introduce, just_spoken_of, refer, refer_as_subject
from kf_widgets.text.card_text.scope import Scope, operands, require

PICKS = (
    "one",
    "one_of_each",
    "all_different",
    "several",
    "up_to",
    "any_number",
    "spread",
    "at_random",
    "from_one_pile",
)
# A verb acts on its cards "together", so that doing it twice to one changes nothing, or on "each" by itself.
Manner = Literal["together", "each"]


def _alternatives(cards: Term) -> list[Term]:
    """The sides of `a | b`, unless one noun says them all."""
    sides = operands(cards, "or")
    return [cards] if all(side.name in TYPES for side in sides) or any(side.name in PILES for side in sides) else sides


def _one(scope: Scope, cards: Term, use: Use, determiner: str = "one") -> Phrase:
    sides = _alternatives(cards)
    one = joined([describe(scope, side, use, single=True).quantified(scope, determiner) for side in sides], "or")
    if sides[1:]:
        introduce(scope, one, "card")
    return one


def _so_many(scope: Scope, name: str, count: int | Term, cards: Term, use: Use, manner: Manner) -> Phrase:
    if isinstance(count, Term):
        # "For each…, one card" doesn't say that the cards must differ, which matters only if they count each.
        require(not scope.repeats and (name == "spread") >= (manner == "each"), count)
        scope.repeats = for_each(scope, count)
        if name not in ("up_to", "at_random"):
            return _one(scope, cards, use, "any_one" if name == "spread" else "one")
        count = 1
    elif name == "spread":
        require(not scope.repeats, count)
        scope.repeats = counted(count, unit("time"), "amount.times")
        return _one(scope, cards, use, "any_one")
    description = describe(scope, cards, use, single=count == 1)
    return description.spoken(scope, counted(count, description.noun, f"determiner.{name}").marked(manner))


def _pick(scope: Scope, pick: Term, use: Use, manner: Manner) -> Phrase:
    name, args = pick.name, pick.args
    if name == "one":
        return _one(scope, args[0], use)
    if name == "one_of_each":
        description, feature = describe(scope, args[1], use), phrase(f"feature.{args[0]}")
        picked = description.spoken(
            scope, phrase("determiner.one_of_each", "sg", noun=description.noun, feature=feature)
        )
        introduce(scope, picked.marked("pl"), description.head)
        return picked
    if name == "all_different":
        cards = _so_many(scope, "up_to" if args[3] else "several", plain_number(args[1]), args[2], use, "together")
        return phrase("determiner.all_different", noun=cards, feature=phrase(f"feature.{args[0]}"))
    if name == "any_number":
        return describe(scope, args[0], use).quantified(scope, name, "pl")
    if name == "at_random":
        return _so_many(scope, name, args[1], args[0], use, manner)
    if name == "from_one_pile":
        either = joined([noun_phrase(scope, each, manner, use) for each in args], "or_else")
        introduce(scope, either, "card")
        return either
    return _so_many(scope, name, args[0], args[1], use, manner)


# The pile, and the end of it, from which each of these words takes cards.
_ENDS = {
    "top_of_deck": ("deck", "top"),
    "bottom_of_deck": ("deck", "bottom"),
    "top_of_discard": ("discard", "top"),
    "top_discards": ("discard", "top"),
    "bottom_discards": ("discard", "bottom"),
}


def _end_of_pile(scope: Scope, key: str, cards: Phrase, head: str, zone: str, owner: Term) -> Phrase:
    features = "off_table", "yours" * (owner.name == "you"), "theirs" * (owner.name == "opponent")
    if owner.name == "each_player":
        found = phrase(key, *features, noun=cards, pile=phrase("whose.each", noun=phrase(f"pile.{zone}", "sg")))
        introduce(scope, found.marked("pl"), head)
    else:
        found = phrase(key, *features, noun=cards, pile=pile(scope, zone, owner))
        introduce(scope, found, head)
    return found


def _outermost(scope: Scope, word: str, count: int = 1, owner: Term = YOU) -> Phrase:
    zone, end = _ENDS[word]
    cards = counted(count, phrase("head.card"), f"determiner.{end}")
    return _end_of_pile(scope, f"place.{end}", cards, "card", zone, owner)


def _if_still_there(scope: Scope, known: Term, discard: Term) -> Phrase:
    owner = discard.args[0]
    cards = refer(scope, known).marked("yours" * (owner.name == "you"))
    return phrase("place.still_in", noun=cards, pile=pile(scope, "discard", owner, either=True))


def _topmost(scope: Scope, cards: Term, owner: Term) -> Phrase:
    kind = describe(scope, cards, "filter")
    return _end_of_pile(scope, "place.topmost", kind.noun.marked("sg"), kind.head, "discard", owner)


def noun_phrase(scope: Scope, cards: Term, manner: Manner = "together", use: Use = "from") -> Phrase:
    """The cards that a verb acts on."""
    require(isinstance(cards, Cards), cards)
    if cards.name == "it" and scope.unspoken_pick is not None:
        cards, scope.unspoken_pick = scope.unspoken_pick, None
    if cards.name == "or":
        parts = [noun_phrase(scope, part, manner, use) for part in operands(cards, "or")]
        if any(part.name in PICKS for part in cards.walk()):
            scope.cards.pop("it", None)  # only the last pick, which no word would single out
        scope.last = None
        return joined(parts).marked("pl")
    if cards.name in REFERENCES:
        found = refer(scope, cards)
    elif cards.name in _ENDS:
        found = _outermost(scope, cards.name, *cards.args)
    elif cards.name == "topmost":
        found = _topmost(scope, *cards.args)
    elif cards.name == "and" and cards.args[0].name in ("self", "it") and cards.args[1].name == "discard":
        found = _if_still_there(scope, *cards.args)
    elif cards.name == "looked_at":
        found = describe(scope, cards).quantified(scope, "bare", "pl")
    elif cards.name in ("hand", "discard") and cards.args[0].name == "you" and (manner, use) == ("together", "from"):
        found = phrase("place.whole", "pl", "yours", "off_table", pile=pile(scope, cards.name, *cards.args))
        introduce(scope, found, "card")
    elif cards.name in ("the_most_powerful", "the_least_powerful"):
        found = counted(cards.args[0], phrase("head.creature"), f"determiner.{cards.name}")
        scope.cards["it"] = introduce(scope, found, "creature")
    elif cards.name == "neighbor_on":
        of = refer(scope, cards.args[1], leading=True)
        found = phrase("whose.card", "sg", "definite", noun=phrase(f"head.{cards.args[0]}_neighbor"), cards=of)
        introduce(scope, found, "creature")
    elif cards.name == "with_upgrades":
        require(manner == "together", cards)
        found = phrase("place.with_upgrades", "pl", cards=noun_phrase(scope, cards.args[0], manner, use))
        scope.last = None
    elif cards.name in PICKS:
        found = _pick(scope, cards, use, manner)
        scope.cards["it"] = just_spoken_of(scope)
    else:
        description = describe(scope, cards, use)
        if manner == "together" and description.noun.features & {"definite", "off_table", "mixed"}:
            return description.quantified(scope, "all", "pl")
        return description.quantified(scope, "every")
    return phrase("determiner.each_of", "sg", noun=found) if manner == "each" and "pl" in found else found


def kind_of(scope: Scope, cards: Term, determiner: str, *, subject: bool = False) -> Phrase:
    """The cards that an ability is about, whichever they may be: "a creature", "enemy creatures", "all artifacts"."""
    require(isinstance(cards, Cards), cards)
    if cards.name in REFERENCES:
        return refer_as_subject(scope, cards) if subject else refer(scope, cards)
    if subject:
        scope.subject = None
    if determiner in ("all", "bare") and (sides := _alternatives(cards))[1:]:
        both = joined([kind_of(scope, side, determiner) for side in sides]).marked("pl")
        introduce(scope, both, "card")
        return both
    description = describe(scope, cards, "filter")
    if determiner == "all" and description.noun.features & {"definite", "enemy"}:
        determiner = "bare"
    found = description.quantified(scope, determiner, "pl" if determiner in ("all", "bare") else "sg")
    if subject:
        scope.subject = scope.last
    return found
