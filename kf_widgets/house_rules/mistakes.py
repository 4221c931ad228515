"""Saying what is wrong with a declaration."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches
from inspect import isfunction
from typing import NoReturn

from kf_widgets.engine import vocabulary
from kf_widgets.engine.abilities import ConstantAbility, Keyword, PlayRule
from kf_widgets.engine.term import Misjoined, Misreading, Term
from kf_widgets.engine.terms import Amount, Cards, Condition, Effect, Players
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

KINDS: dict[type, str] = {
    Effect: "effect",
    Cards: "cards",
    Players: "players",
    Amount: "amount",
    Condition: "condition",
    Keyword: "keyword",
    ConstantAbility: "constant",
    PlayRule: "play_rule",
    int: "number",
    bool: "flag",
    str: "text",
}
_CAPITALS = {id(word): name for name, word in vars(vocabulary).items() if isinstance(word, Term)}


def refuse(mistake: str, /, **values: object) -> NoReturn:
    raise KeyForgeError(say(f"house_rules.mistake.{mistake}", **values)) from None


def as_typed(value: object) -> str:
    """Near enough to what the user wrote for them to find it."""
    if isinstance(value, Term):
        return _CAPITALS.get(id(value)) or ("…" if not value.name.isidentifier() else _call_of(value))
    if isinstance(value, str):
        return say("house_rules.quoted", text=shortened(value))
    return shortened(getattr(value, "__name__", value))


def _call_of(term: Term) -> str:
    is_a_word = isfunction(getattr(vocabulary, term.name, None))
    return f"{term.name}(…)" if is_a_word else say(f"house_rules.given.{_kind_of(term)}")


def _kind_of(term: Term) -> str:
    return next((name for kind, name in KINDS.items() if isinstance(term, kind)), "constant")


def refuse_value(place: str, value: object, wanted: str) -> NoReturn:
    """`place` is such as "play=", and `wanted` says in words what belongs there."""
    if isinstance(value, Misjoined):
        while inner := [each for each in value.args if isinstance(each, Misjoined)]:
            value = inner[0]
        if value.name == "called":
            refuse("called", word=as_typed(value.args[0]))
        if uncalled := next(filter(isfunction, value.args), None):
            refuse("not_called", word=as_typed(uncalled))
        refuse("misjoined", place=place, words=", ".join(map(as_typed, value.args)))
    if isfunction(value) and hasattr(value, "__wrapped__"):
        refuse("not_called", word=as_typed(value))
    if isinstance(value, list | tuple | set) and any(isinstance(each, Term) for each in value):
        refuse("listed", place=place)
    refuse("wrong_kind", place=place, wanted=wanted, value=as_typed(value))


def _refuse_misreading(term: Term, how: Misreading) -> NoReturn:
    if how == "equality":
        refuse("equality")
    kind = _kind_of(term)
    advice = kind if kind in ("effect", "cards", "amount", "condition") else "other"
    refuse("truth", value=as_typed(term), advice=say(f"house_rules.instead.{advice}"))


Term.refuse_misreading = _refuse_misreading


def refuse_name(word: str, name: str, allowed: Iterable[str]) -> NoReturn:
    known = list(allowed)
    refuse("unknown_name", word=word, name=shortened(name), allowed=", ".join(get_close_matches(name, known) or known))
