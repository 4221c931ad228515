"""What a text has said so far, which decides what its next words refer to, and how a term finds its wording."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, TypeVar

from kf_widgets.engine import vocabulary
from kf_widgets.engine.term import Term
from kf_widgets.text.card_text.phrase import NoPhrase, Phrase, phrase

Result = TypeVar("Result")
Wordings = Mapping[str, Callable[..., Result]]


@dataclass(eq=False)
class Referent:
    """Cards that the text has spoken of. `name` calls them back where a pronoun won't do: "that creature"."""

    name: Phrase
    head: str = "card"
    revealed: bool = False


class LastVerb(NamedTuple):
    """What the last verb did, for `THOSE` and `THAT_MANY`: to what kind of card, and what it counted if not cards."""

    verb: str
    head: str | None = None
    unit: str | None = None
    to_one_card: bool = False


@dataclass
class Scope:
    # Effects hold abilities and abilities hold effects, so the wordings of all effects are handed down from the top.
    effects: Wordings[list[Phrase]]
    gained_by: str | None = None  # the head of the cards that gain the ability, if it isn't printed on them
    own_turn: bool = False  # it can only resolve on its controller's turn
    lasting: bool = False

    # What the words of the declaration stand for.
    you: Phrase = field(default_factory=lambda: phrase("player.you", "you"))
    that_player: Callable[[], Phrase] | None = None
    cards: dict[str, Referent] = field(default_factory=dict)  # by the names "self", "host", "it" and "foe"
    candidate: Referent | None = None
    house_named: bool = False
    outcome: LastVerb | None = None
    may_destroy: str | None = None  # the verb that `IT_IS_DESTROYED` asks about
    harmed: str | None = None  # the head of the cards that the latest damage or destruction was for

    # What the reader has just read.
    opening: bool = True  # nothing yet, so "it" can only be the card itself
    last: Referent | None = None
    called_it: Referent | None = None
    subject: Phrase | Referent | None = None
    named: Phrase | None = None  # the player other than you who was spoken of last
    previous: Phrase | None = None  # the clause before this one in its sentence
    actor: Phrase | None = None  # the player who acted last
    mood: str | None = None  # "may" and "either" set the form of the verbs that they govern
    unspoken_pick: Term | None = None  # a pick that is worded where `IT` first stands
    repeats: Phrase | None = None  # a "for each" that a pick has asked to have put before its clause

    def begin_sentence(self) -> None:
        self.subject = self.previous = None


def require(known: object, what: object) -> None:
    if not known:
        raise NoPhrase(str(what))


def is_word(part: object, *names: str) -> bool:
    return isinstance(part, Term) and part.name in names


def operands(term: Term, operator: str) -> list[Term]:
    """The parts of `a & b & c`, or of `a | b | c`, however they are bracketed."""
    return [each for part in term.args for each in operands(part, operator)] if term.name == operator else [term]


@cache
def _signature(function: Callable[..., object]) -> inspect.Signature:
    return inspect.signature(function)


def _bound(function: Callable[..., object], /, *args: Any, **options: Any) -> inspect.BoundArguments:
    try:
        return _signature(function).bind(*args, **options)
    except TypeError as error:
        raise NoPhrase(str(error)) from None


def call(wording: Callable[..., Result], scope: Scope, /, *args: Any, **options: Any) -> Result:
    """A wording names every argument that it words, so one that it doesn't know is refused and never dropped."""
    _bound(wording, scope, *args, **options)
    return wording(scope, *args, **options)


def word(wordings: Wordings[Result], scope: Scope, term: Term) -> Result:
    """Word a term. A verb's arguments go by name, with the defaults that the vocabulary gives them."""
    require(isinstance(term, Term) and term.name in wordings, term)
    verb = getattr(getattr(vocabulary, term.name, None), "__wrapped__", None)
    if verb is None:
        return call(wordings[term.name], scope, *term.args, **term.options)
    bound = _bound(verb, None, *term.args, **term.options)
    bound.apply_defaults()
    _context, *arguments = bound.arguments.items()
    return call(wordings[term.name], scope, **dict(arguments))
