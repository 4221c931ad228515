"""The guide: what a lesson, the lab or the coach shows beside the table. Every field may be left out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Required, TypedDict, get_args

from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.rules import RULES

Tone = Literal["note", "task", "success", "mistake", "hint"]
Verdict = Literal["chosen", "right", "wrong"]


class Paragraph(TypedDict, total=False):
    text: Required[str]
    """Plain text, in which **this** is bold."""
    tone: Tone
    rule: str | None


class Button(TypedDict, total=False):
    id: Required[str]
    label: Required[str]
    primary: bool
    disabled: bool
    state: Verdict | None


class Control(TypedDict, total=False):
    id: Required[str]
    label: Required[str]
    value: Required[int | bool]
    """True or False makes a toggle, and a number a stepper."""
    min: int
    max: int


class Guide(TypedDict, total=False):
    title: str
    progress: str
    paragraphs: Sequence[Paragraph]
    answers: Sequence[Button]
    controls: Sequence[Control]
    buttons: Sequence[Button]


_BUTTON = {"id": ..., "label": ..., "primary": False, "disabled": False, "state": None}
# The defaults of each list's items; `...` marks a field that must be given.
_ITEMS: dict[str, dict[str, Any]] = {
    "paragraphs": {"text": ..., "tone": "note", "rule": None},
    "answers": _BUTTON,
    "controls": {"id": ..., "label": ..., "value": ..., "min": 0, "max": 99},
    "buttons": _BUTTON,
}
_ALLOWED = {"tone": get_args(Tone), "state": (*get_args(Verdict), None)}


def _filled(given: Mapping[str, Any], defaults: Mapping[str, Any], part: str) -> dict[str, Any]:
    filled = {**defaults, **given}
    for field, value in filled.items():
        if field not in defaults:
            raise KeyForgeError(say("board.errors.guide_field", field=field, fields=", ".join(defaults)))
        if value is ...:
            raise KeyForgeError(say("board.errors.guide_missing", part=part, field=field))
        if field in _ALLOWED and value not in _ALLOWED[field]:
            allowed = ", ".join(map(repr, _ALLOWED[field]))
            raise KeyForgeError(say("board.errors.guide_value", field=field, value=repr(value), allowed=allowed))
        if field in ("title", "progress", "text", "label"):
            filled[field] = str(value)
        if field == "rule" and value is not None:
            filled[field] = RULES[value].id
    return filled


def completed(guide: Mapping[str, Any]) -> dict[str, Any]:
    """A checked copy of the guide, with every field."""
    whole = _filled(guide, {"title": "", "progress": "", **dict.fromkeys(_ITEMS, ())}, "")
    return whole | {part: [_filled(item, defaults, part) for item in whole[part]] for part, defaults in _ITEMS.items()}


def check_press(guide: Mapping[str, Any] | None, id: str) -> None:
    ids = [button["id"] for button in guide["answers"] + guide["buttons"] if not button["disabled"]] if guide else []
    if id not in ids:
        raise KeyForgeError(say("board.errors.no_button", id=id, ids=", ".join(map(str, ids)) or "—"))


def adjusted(guide: Mapping[str, Any] | None, id: str, value: int | bool) -> dict[str, Any]:
    """The guide with one control set to `value`."""
    controls = {control["id"]: control for control in guide["controls"]} if guide else {}
    if guide is None or id not in controls:
        raise KeyForgeError(say("board.errors.no_control", id=id, ids=", ".join(map(str, controls)) or "—"))
    control = controls[id]
    toggle = isinstance(control["value"], bool)
    if type(value) is not (bool if toggle else int) or not (toggle or control["min"] <= value <= control["max"]):
        allowed = "True, False" if toggle else f"{control['min']}–{control['max']}"
        raise KeyForgeError(say("board.errors.bad_value", id=id, value=repr(value), allowed=allowed))
    return {**guide, "controls": list((controls | {id: {**control, "value": value}}).values())}
