"""The guide: the panel beside the table, in which a lesson, a ruling or the coach speaks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple, TypedDict, get_args

from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Frame
from kf_widgets.game.log import LogLine
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.rules import RULES

Tone = Literal["note", "task", "success", "mistake", "hint"]
Verdict = Literal["chosen", "right", "wrong"]

# Events that only say that time has passed, or that a move has begun, and so explain nothing.
ROUTINE = frozenset(("readied_all", "turn_began", "put_in_discard", "began_fight", "ability", "short_of_key"))
LINES_OF_A_MOVE = 3


class Paragraph(NamedTuple):
    text: str
    """Plain text, in which **this** is bold."""
    tone: Tone = "note"
    rule: str | None = None


class Button(NamedTuple):
    id: str
    label: str
    primary: bool = False
    disabled: bool = False
    state: Verdict | None = None


class Control(NamedTuple):
    id: str
    label: str
    value: int | bool
    """True or False makes a toggle, and a number a stepper."""
    min: int = 0
    max: int = 99


Part = Paragraph | Button | Control


class Guide(TypedDict, total=False):
    """What `board.guide` takes. Every field may be left out, and a part may be given as a dict of its fields."""

    title: str
    progress: str
    paragraphs: Sequence[Paragraph | Mapping[str, Any]]
    answers: Sequence[Button | Mapping[str, Any]]
    controls: Sequence[Control | Mapping[str, Any]]
    buttons: Sequence[Button | Mapping[str, Any]]


class Pane(NamedTuple):
    """One of two tables side by side. `log` is all that happened between its two moments, and `lines` what is told."""

    heading: str
    before: Moment
    after: Moment
    from_hand: bool
    log: Sequence[LogLine] = ()
    lines: Sequence[LogLine] = ()
    results: Sequence[str] = ()


class Page(NamedTuple):
    """What the guide says, and what becomes of the table meanwhile.

    `frames`, if any, are the story so far, and the last stands in for the game. `panes` stand in for the whole table.
    An `ending` says that this is the last page: "won" if there is something to celebrate, or else "seen".
    `failed` says that a try has gone wrong, so the learner may want to move on without finishing.
    """

    paragraphs: Sequence[Paragraph]
    buttons: Sequence[Button] = ()
    answers: Sequence[Button] = ()
    controls: Sequence[Control] = ()
    progress: str = ""
    locked: bool = True
    frames: Sequence[Frame] = ()
    spotlight: Sequence[int | str] = ()
    panes: Sequence[Pane] = ()
    ending: Literal["won", "seen"] | None = None
    failed: bool = False

    def guide(self, title: str) -> Guide:
        return Guide(
            title=title,
            progress=self.progress,
            paragraphs=self.paragraphs,
            answers=self.answers,
            controls=self.controls,
            buttons=self.buttons,
        )


def button(name: str, primary: bool = False, disabled: bool = False) -> Button:
    """One of the buttons that many guides have, such as "hint" or "back"."""
    return Button(name, say(f"lesson.button.{name}"), primary, disabled)


def telling(lines: Sequence[LogLine], rules: Sequence[str], most: int = LINES_OF_A_MOVE) -> list[LogLine]:
    """The first line, which says what was done, and those that say most about how it went, in their order."""
    numbers = [number for number, line in enumerate(lines) if line.kind not in ROUTINE] or list(range(len(lines)))
    # A card that another one plays comes first, or the later lines would speak of a card from nowhere.
    ranked = sorted(numbers[1:], key=lambda n: (lines[n].kind == "played", lines[n].rule in rules, n), reverse=True)
    return [lines[number] for number in sorted([*numbers[:1], *ranked[: most - 1]])]


# The defaults of each list's items; `...` marks a field that must be given.
_ITEMS: dict[str, dict[str, Any]] = {
    part: dict.fromkeys(kind._fields, ...) | kind._field_defaults
    for part, kind in (("paragraphs", Paragraph), ("answers", Button), ("controls", Control), ("buttons", Button))
}
_ALLOWED = {"tone": get_args(Tone), "state": (*get_args(Verdict), None)}


def _filled(given: Part | Mapping[str, Any], defaults: Mapping[str, Any], part: str) -> dict[str, Any]:
    filled = {**defaults, **(given._asdict() if isinstance(given, Part) else given)}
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
    """A checked copy of the guide, as plain dicts with every field."""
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
