"""Cards that the reader already knows: "this card", "the target", "it", "that creature"."""

from __future__ import annotations

from kf_widgets.engine.term import Term
from kf_widgets.text.card_text.phrase import NoPhrase, Phrase, phrase
from kf_widgets.text.card_text.scope import Referent, Scope, require

REFERENCES = ("self", "remembered", "host", "it", "foe", "origin")
# What stays true of cards when they are called "it".
_KEPT_FEATURES = frozenset({"sg", "pl", "friendly", "enemy", "yours", "theirs", "off_table"})


def known_as(name: str, head: str = "creature", *features: str) -> Referent:
    return Referent(phrase(f"reference.{name}", "sg", *features, noun=phrase(f"head.{head}")), head)


def introduce(scope: Scope, cards: Phrase, head: str) -> Referent:
    """Note that the text has just spoken of these cards."""
    itself = scope.cards.get("self")
    rival = head == "card" or (itself is not None and itself.head == head)  # "this card" is, or may be, taken
    name = phrase("reference.that", "rival" * rival, *cards.features & _KEPT_FEATURES, noun=phrase(f"head.{head}"))
    scope.opening, scope.last = False, Referent(name, head)
    return scope.last


def just_spoken_of(scope: Scope) -> Referent:
    if scope.last is None:
        raise NoPhrase("cards that no one word can call back")
    return scope.last


def referent(scope: Scope, term: Term) -> Referent:
    if term.name == "self" and "self" not in scope.cards:
        unrivalled = scope.last is None or (scope.last is scope.cards.get("origin") and "it" not in scope.cards)
        head = scope.gained_by if scope.gained_by and unrivalled else "card"
        scope.cards["self"] = known_as("self", head, "friendly")
    elif term.name == "host" and "host" not in scope.cards and not scope.gained_by:
        scope.cards["host"] = known_as("host")
    require(term.name in scope.cards, f"{term.name} refers to nothing here")
    return scope.cards[term.name]


def recall(scope: Scope, cards: Referent, *, leading: bool = False) -> Phrase:
    """A pronoun where it can mean nothing else. `leading`: the cards are a subject or a possessor."""
    if scope.opening and leading and cards is scope.cards.get("self"):
        key = "implied"
    elif scope.last is cards:
        key = "pronoun" if scope.called_it in (None, cards) else "nearest"
    else:
        key = "named"
    if key in ("implied", "pronoun"):
        scope.called_it = cards
    scope.opening, scope.last = False, cards
    return phrase(f"reference.{key}", "known", noun=cards.name)


def refer(scope: Scope, term: Term, *, leading: bool = False) -> Phrase:
    return recall(scope, referent(scope, term), leading=leading)


def refer_as_subject(scope: Scope, term: Term) -> Phrase:
    cards = referent(scope, term)
    again, scope.subject = scope.subject is cards, cards
    return recall(scope, cards, leading=True).marked("again" * again)
