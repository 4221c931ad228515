"""The lines of play tried in one game. Going back and deciding otherwise starts a new line, and keeps the old one."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from kf_widgets.engine.actions import Action, Edit, Staged
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.engine.state import State
from kf_widgets.game.choice import Option
from kf_widgets.game.game import Game
from kf_widgets.game.positions.fields import Field
from kf_widgets.text.language import say
from kf_widgets.text.names import house_name, title

MOST_NAMED = 4


class TimelineEntry(NamedTuple):
    """A move with its answers, or a run of edits. `kind` is "start", "edit", "move" or "answer"."""

    kind: str
    label: str
    moment: Moment


def _facts(state: State, card: Card) -> object:
    tokens = frozenset((name, holders[card]) for name, holders in state.tokens.items() if card in holders)
    printed = card.house, card.owner, card.printed.power, card.printed.armor, *card.printed.keywords.items()
    return *printed, state.place[card], tokens, state.armor_used.get(card), ("attacked", card) in state.marks


def _edit_label(before: State, after: State) -> str:
    # Decks are left out, since their plain cards change with the houses.
    old, new = (
        Counter((title(card), _facts(state, card)) for card, (_, zone) in state.place.items() if zone != "deck")
        for state in (before, after)
    )
    names = [name for name, _ in (new - old) + (old - new)]
    for number in ("aember", "keys", "chains"):
        if any(
            getattr(was, number) != getattr(now, number) for was, now in zip(before.sides, after.sides, strict=True)
        ):
            names.append(say(f"words.{number}"))
    names = list(dict.fromkeys(names))
    if not names:
        return say("lab.timeline.edit")
    return say("lab.timeline.edit_of", what=", ".join(names[:MOST_NAMED]) + ("…" if names[MOST_NAMED:] else ""))


def _answers(moment: Moment) -> list[str]:
    """Those given in this decision, without any that an earlier one gave."""
    earlier = len(moment.parent.answers) if _is_answer(moment) and moment.parent else 0
    given = moment.given_answers()[earlier:] if moment.answers else []
    options = (Option(asked, 0, answer) for asked, answer in given)
    return [option.card.title if option.card else option.label for option in options]


def _is_answer(moment: Moment) -> bool:
    return bool(moment.parent and moment.parent.question and moment.action is moment.parent.action)


def action_label(action: Action) -> str:
    move = action.move if isinstance(action, Staged) else action
    if not isinstance(move, Move):
        return say("lab.timeline.edit" if isinstance(move, Edit) else "lab.labels.begin")
    if move.house:
        return say("lab.timeline.house", house=house_name(move.house))
    verb = say(f"words.move.{move.kind}")
    return f"{verb}: {title(move.card)}" if move.card else verb


def decisions_to(tip: Moment) -> list[TimelineEntry]:
    found: list[TimelineEntry] = []
    for moment in tip.lineage():
        action = moment.action
        if not found or action is None:
            kind, label = "start", say("lab.timeline.start")
        elif _is_answer(moment):
            kind, label = "answer", ", ".join(_answers(moment))
        elif isinstance(action, Edit):
            # Edits that follow each other count as one, unless the rules had to settle the earlier one.
            if found[-1].kind == "edit" and len(found[-1].moment.story) == 1:
                found.pop()
            kind, label = "edit", _edit_label(found[-1].moment.state, action.state)
        else:
            kind, label = "move", " → ".join([action_label(action), *_answers(moment)])
        found.append(TimelineEntry(kind, label, moment))
    return found


def _course(tip: Moment) -> list[object]:
    """What was decided, such that the same move made twice from one moment counts as the same."""
    root, *later = tip.lineage()
    return [root, *((moment.action, moment.answers) for moment in later)]


def is_empty(state: State) -> bool:
    return all(zone == "deck" for _, zone in state.place.values())


def _is_a_slip(tip: Moment, kept: list[Moment]) -> bool:
    """Edits taken back, a move never finished, or a table never used make no line worth keeping."""
    root, *later = tip.lineage()
    if root not in kept:
        return not later and is_empty(root.state)
    return all(each in kept or isinstance(each.action, Edit) or each.question for each in later)


class Branches:
    """Every line played in `game` from now on. Lines count from 1, and the decisions in each from 0, its start."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self._tips = [game.moment]
        self._current = 0
        game.observe(self._moved, "moment")

    def _moved(self, _change: object) -> None:
        moment = self.game.moment
        nearest_first = [self._current, *range(len(self._tips))]
        if (line := next((at for at in nearest_first if moment in self._tips[at].lineage()), None)) is not None:
            self._current = line
            return
        course, lineage = _course(moment), moment.lineage()
        for at in nearest_first:
            other = _course(self._tips[at])
            if other == course[: len(other)] or (at == self._current and _is_a_slip(self._tips[at], lineage)):
                self._tips[at], self._current = moment, at
                return
        self._current = len(self._tips)
        self._tips.append(moment)

    @property
    def line(self) -> int:
        """The line that the game is on."""
        return self._current + 1

    def __len__(self) -> int:
        return len(self._tips)

    def decisions(self, line: int | None = None) -> list[TimelineEntry]:
        return decisions_to(self._tips[self._index(line)])

    @property
    def position(self) -> int:
        """The last decision of the current line that has been made."""
        made = set(self.game.moment.lineage())
        return max(at for at, decision in enumerate(self.decisions()) if decision.moment in made)

    def fork_of(self, line: int) -> int:
        """The first decision that sets the line apart from the one most like it."""
        mine = self.decisions(line)
        others = [_course(tip) for at, tip in enumerate(self._tips, 1) if at != line]
        for at, decision in enumerate(mine):
            course = _course(decision.moment)
            if all(other[: len(course)] != course for other in others):
                return at
        return len(mine) - 1

    def go_to(self, decision: int | None = None, line: int | None = None) -> None:
        """Go to just after a decision; by default, to the line's end. Redo then goes on along that line."""
        index, decisions = self._index(line), self.decisions(line)
        last = len(decisions) - 1
        moment = decisions[Field(decision, "decision").number(last, most=last)].moment
        lineage = self._tips[index].lineage()
        self._current = index
        self.game.move_to(moment, tuple(reversed(lineage[lineage.index(moment) + 1 :])))

    def _index(self, line: int | None) -> int:
        return Field(line, "line").number(self.line, least=1, most=len(self)) - 1

    def __repr__(self) -> str:
        rows = []
        for line in range(1, len(self) + 1):
            rows.append(say("lab.timeline.line", n=line))
            here = self.position if line == self.line else None
            rows += [f"{'>' if at == here else ' '} {at}. {each.label}" for at, each in enumerate(self.decisions(line))]
        return "\n".join(rows)
