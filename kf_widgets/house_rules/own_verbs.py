"""Verbs that the user writes in Python."""

from __future__ import annotations

import ast
import hashlib
import inspect
import textwrap
from collections.abc import Callable
from functools import wraps
from types import CodeType, FunctionType
from typing import Any
from weakref import WeakSet

from kf_widgets.engine import vocabulary
from kf_widgets.engine.term import Misjoined, Term
from kf_widgets.engine.terms import Context, Effect
from kf_widgets.house_rules.arguments import bind
from kf_widgets.house_rules.dropped_words import dropped_word
from kf_widgets.house_rules.guards import guarded
from kf_widgets.house_rules.mistakes import refuse, refuse_value
from kf_widgets.house_rules.words import WORDS
from kf_widgets.text.language import say

_PLAIN = (Term, int, str, type(None))
_NAME = "own"
_VERBS: WeakSet[Callable[..., Effect]] = WeakSet()


def is_own_verb(term: Term) -> bool:
    return isinstance(term, Effect) and term.name.startswith(f"{_NAME} ")


def verb(function: Callable[..., None]) -> Callable[..., Effect]:
    """Turn `def double(context, times)` into the word `double(times)`. A card that uses it needs a `text`.

    It may be run several times for one move, so it must change nothing but the game, and only through other words:
    `gain(2).resolve(context)` does something, `YOUR_AEMBER.value(context)` counts, and `YOUR_TURN.holds(context)` asks.
    """
    if not isinstance(function, FunctionType) or not function.__code__.co_argcount:
        refuse("own_verb")
    signature = inspect.signature(function)
    signature = signature.replace(parameters=[*signature.parameters.values()][1:])

    def run(context: Context, /, *args: Any, **options: Any) -> None:
        # An effect that is only named does nothing, which is easy to overlook.
        if isinstance(function(context, *args, **options), Term):
            refuse("unresolved", word=function.__name__)

    @wraps(function)
    def declare(*args: Any, **options: Any) -> Effect:
        bind(function.__name__, signature, args, options)
        for each in (*args, *options.values()):
            if isinstance(each, Misjoined) or not isinstance(each, _PLAIN):
                refuse_value(f"{function.__name__}(…)", each, say("house_rules.kind.plain"))
        if dropped := dropped_word(function, [*WORDS.values(), *_VERBS]):
            refuse("dropped", word=function.__name__, name=dropped)
        # No word of ours has such a name, so the grammar never takes it for one.
        run.__name__ = f"{_NAME} {_digest(function)}"
        return guarded(vocabulary.verb(run)(*args, **options))

    _VERBS.add(declare)
    return declare


def _digest(function: FunctionType) -> str:
    """Of its code, and of the plain values that it takes from outside."""
    try:
        code: object = ast.unparse(ast.parse(textwrap.dedent(inspect.getsource(function))))
    except (OSError, SyntaxError):
        code = _compiled(function.__code__)
    outside = inspect.getclosurevars(function)
    values = {name: each for name, each in {**outside.globals, **outside.nonlocals}.items() if isinstance(each, _PLAIN)}
    return hashlib.sha256(repr((code, sorted(values.items()))).encode()).hexdigest()[:8]


def _compiled(code: CodeType) -> object:
    return code.co_code, code.co_names, [_compiled(x) if isinstance(x, CodeType) else x for x in code.co_consts]
