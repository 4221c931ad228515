"""Checking what a word is given. Its annotations say what it takes, as they tell the type checker for our own cards."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from functools import wraps
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine import vocabulary
from kf_widgets.engine.abilities import KEYWORDS, ConstantAbility, Quantity
from kf_widgets.engine.cards import DECK_TYPES
from kf_widgets.engine.sides import PILES
from kf_widgets.engine.terms import Effect, Number
from kf_widgets.house_rules.guards import guarded
from kf_widgets.house_rules.mistakes import KINDS, as_typed, refuse, refuse_name, refuse_value
from kf_widgets.text.catalogue import FALLBACK, lookup, section
from kf_widgets.text.errors import UnknownName
from kf_widgets.text.language import say
from kf_widgets.text.names import find_house, find_printed, house_rule_id, listed, recognise

LARGEST = 99
LONGEST_TRAIT = 20
LEAD_INS = tuple(name for name in get_type_hints(vocabulary.LeadIns) if name not in ("fate", "scrap"))
OUT_OF_PLAY = tuple(zone for zone in PILES if zone not in ("battleline", "artifacts"))

_MAY_BE_NEGATIVE = {"power", "armor", "extra", "value", "add_power_counters"}
# What `constant` may change. Each of the rest has a word of its own.
_SWITCHES = (
    "blank",
    "flank",
    "controlled",
    "destroyed_at_once",
    "spendable",
    "must_fight",
    "cannot_act",
    "skips_forge",
)
_CHOICES: Mapping[str, tuple[str, ...]] = {
    "aspect": (*get_args(Quantity), *_SWITCHES, "ignores_keywords"),
    "type": DECK_TYPES,
    "token": ("doom",),
    "zone": OUT_OF_PLAY,
    "rule": ("ability.follow-text", "ruling.mimicry"),
}
_EVENTS = {
    "prevents": ("being_dealt_damage", "stealing_aember"),
    "instead_of": (
        "gaining_aember", "reaping_aember", "spending_aember", "taking_damage", "ending_destroyed",
        "leaving_for_discard",
    ),
}  # fmt: skip
_PILE_ANSWERS = ("deck", "discard", "your_archives", "their_archives", "their_deck")


def check(place: str, value: object, hint: Any, least: int = 0) -> None:
    kinds = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    words = [each for kind in kinds if get_origin(kind) is Literal for each in get_args(kind)]
    if words:
        _one_of(place, value, words)
    elif type(value) is int and int in kinds:
        if not least <= value <= LARGEST:
            refuse("out_of_range", place=place, least=least, most=LARGEST, value=as_typed(value))
    elif Effect in kinds and isinstance(value, ConstantAbility):
        refuse("not_an_effect", place=place, value=as_typed(value))
    elif not any(isinstance(value, kind) for kind in kinds if kind is not int):
        wanted = (say(f"house_rules.kind.{KINDS[kind]}") for kind in kinds if kind is not NoneType)
        refuse_value(place, value, listed(wanted, "or"))


def _one_of(place: str, value: object, words: Any) -> None:
    if not isinstance(value, str) or value not in words:
        refuse_value(place, value, listed((f'"{each}"' for each in words), "or"))


def check_lead_in(word: str, name: str, effect: object, others: tuple[str, ...]) -> None:
    if name not in LEAD_INS:
        refuse_name(word, name, (*others, *LEAD_INS))
    check(f"{name}=", effect, Effect)


def find_trait(name: object) -> str:
    """A trait of the real cards, in any language, or else a new one."""
    if not isinstance(name, str) or not 0 < len(name.strip()) <= LONGEST_TRAIT or not name.isprintable():
        refuse("trait", most=LONGEST_TRAIT, value=as_typed(name))
    return recognise(name, "trait", real_traits()) or name.strip().lower()


def real_traits() -> list[str]:
    return [key.removeprefix("words.trait.") for key in section("words", FALLBACK) if key.startswith("words.trait.")]


def _card_id(name: str) -> str:
    """A card may name itself before it is declared, so an unknown title is refused only then."""
    try:
        return name if name in LIBRARY else find_printed(name).id
    except UnknownName:
        return house_rule_id(name)


_SPELLINGS: Mapping[str, Callable[[str], str]] = {"house": find_house, "name": find_trait, "card_id": _card_id}


def checked(word: Callable[..., Any]) -> Callable[..., Any]:
    """The word, refusing with a sentence what it doesn't take."""
    name, signature = word.__name__, inspect.signature(word, eval_str=True)
    signature = signature.replace(parameters=[each for each in signature.parameters.values() if each.name != "context"])

    @wraps(word)
    def declare(*args: Any, **options: Any) -> Any:
        given = bind(name, signature, args, options)
        for parameter, value in given.arguments.items():
            given.arguments[parameter] = _argument(name, signature.parameters[parameter], value)
        if name in _FURTHER_CHECKS:
            _FURTHER_CHECKS[name](**given.arguments)
        # A verb keeps its arguments as they were given, and those need no spelling.
        is_verb = hasattr(word, "__wrapped__")
        return guarded(word(*args, **options) if is_verb else word(*given.args, **given.kwargs))

    declare.__signature__ = signature  # type: ignore[attr-defined]
    return declare


def bind(name: str, signature: inspect.Signature, args: Any, options: Any) -> inspect.BoundArguments:
    try:
        return signature.bind(*args, **options)
    except TypeError:
        bare = (each.replace(annotation=each.empty) for each in signature.parameters.values())
        parts = (str(each) if each.default is each.empty else f"{each.name}=…" for each in bare)
        refuse("wrong_arguments", word=name, usage=f"{name}({', '.join(parts)})")


def _argument(word: str, parameter: inspect.Parameter, value: Any) -> Any:
    name, hint = parameter.name, parameter.annotation
    place = f"{word}({name})"
    if name == "lead_ins":
        for lead_in, effect in value.items():
            check_lead_in(word, lead_in, effect, ("power", "armor"))
    elif parameter.kind in (parameter.VAR_POSITIONAL, parameter.VAR_KEYWORD):
        for each in value.values() if isinstance(value, dict) else value:
            check(place, each, hint)
    elif word in _EVENTS and name == "event":
        _one_of(place, value, _EVENTS[word])
    elif name in _CHOICES and (value is not None or parameter.default is not None):
        _one_of(place, value, _CHOICES[name])
    elif hint is not Any:
        check(place, value, hint, -LARGEST if _MAY_BE_NEGATIVE & {word, name} else 0)
    return _SPELLINGS[name](value) if name in _SPELLINGS and value is not None else value


def _check_either(effects: tuple[Effect, ...] = ()) -> None:
    verbs = [each.steps[0].name for each in effects]
    if len(verbs) < 2 or len(set(verbs)) < len(verbs):
        refuse("either")
    for effect, verb in zip(effects, verbs, strict=True):
        if not any(lookup(f"{group}.{verb}", FALLBACK) for group in ("house_rules.option", "words.answer")):
            refuse("no_option", value=as_typed(effect.steps[0]))


def _check_piles(piles: Mapping[str, object] | None = None) -> None:
    for name in piles or ("",):
        if name not in _PILE_ANSWERS:
            refuse_name("from_one_pile", name, _PILE_ANSWERS)


def _check_constant(aspect: str, value: Any = None, **_: object) -> None:
    place = "constant(value)"
    if aspect in get_args(Quantity):
        check(place, value, Number, -LARGEST)
    elif aspect == "ignores_keywords":
        for each in value if isinstance(value, tuple) else [[value]]:
            _one_of(place, each, KEYWORDS)
    elif value is not None:
        refuse_value(place, value, "None")


_FURTHER_CHECKS: Mapping[str, Callable[..., None]] = {
    "either": _check_either,
    "from_one_pile": _check_piles,
    "constant": _check_constant,
}
