"""Finding a line such as `steal(2)` in a user's verb, which makes an effect and drops it.

The compiled code is read, since a function that was typed at a prompt has no source.
"""

from __future__ import annotations

import dis
import inspect
from collections.abc import Collection, Iterator
from itertools import pairwise
from types import CodeType, FunctionType, ModuleType

_ENDS_AN_EXPRESSION = ("CALL", "BINARY_OP", "LOAD_")
_PUT_TO_USE = ("resolve", "find")


def dropped_word(function: FunctionType, words: Collection[object]) -> str | None:
    """The name with which the first such line begins."""
    known = {id(word) for word in words}
    scope = {**function.__globals__, **inspect.getclosurevars(function).nonlocals}
    for names, is_a_call in _dropped_expressions(function.__code__):
        if names and not (is_a_call and any(name in names for name in _PUT_TO_USE)):
            name, value = names[0], scope.get(names[0])
            if isinstance(value, ModuleType) and names[1:]:
                name, value = names[1], vars(value).get(names[1])
            if id(value) in known:
                return name
    return None


def _dropped_expressions(code: CodeType) -> Iterator[tuple[list[str], bool]]:
    """For each expression whose value is thrown away: the names in it, and whether it ends in a call."""
    steps = list(dis.get_instructions(code))
    for last, following in pairwise(steps):
        if following.opname == "POP_TOP" and last.opname.startswith(_ENDS_AN_EXPRESSION):
            inside = [step for step in steps if step.opname.startswith("LOAD_") and _lies_within(step, last)]
            # A local variable may have the name of a word.
            if inside and inside[0].opname in ("LOAD_GLOBAL", "LOAD_DEREF"):
                yield [step.argval for step in inside if isinstance(step.argval, str)], last.opname.startswith("CALL")
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from _dropped_expressions(inner)


def _lies_within(step: dis.Instruction, whole: dis.Instruction) -> bool:
    inner, outer = step.positions, whole.positions
    if not inner or not outer or None in (*inner, *outer):
        return False
    starts_inside = (inner.lineno, inner.col_offset) >= (outer.lineno, outer.col_offset)
    return starts_inside and (inner.end_lineno, inner.end_col_offset) <= (outer.end_lineno, outer.end_col_offset)
