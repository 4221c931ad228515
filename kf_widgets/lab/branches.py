"""The lines of play tried in one game. Going back and deciding otherwise starts a new line, and keeps the old one."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.engine.actions import Edit
from kf_widgets.engine.history import Moment
from kf_widgets.engine.state import State
from kf_widgets.game.game import Game
from kf_widgets.game.positions.fields import Field
from kf_widgets.lab.decisions import TimelineEntry, decisions_to
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say


def _course(tip: Moment) -> list[object]:
    """What was decided, such that the same move made twice from one moment counts as the same."""
    root, *later = tip.lineage()
    return [root, *((moment.action, moment.answers) for moment in later)]


def _shared(course: Sequence[object], other: Sequence[object]) -> int:
    """How far two courses go together."""
    pairs = enumerate(zip(course, other, strict=False))
    return next((at for at, (one, another) in pairs if one != another), min(len(course), len(other)))


def is_empty(state: State) -> bool:
    return all(zone in ("deck", "prophecies", "archon_power") for _, zone in state.place.values())


def is_unused(tip: Moment) -> bool:
    return tip.parent is None and is_empty(tip.state) and not tip.question


class Branches:
    """Every line played in `game`, with any moves that it has undone. Lines count from 1, and decisions from 0.

    `tips` are the lines' last moments. `left_for` says, for a table that was cleared or opened, where the game was.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self.tips = [game.undone[0] if game.undone else game.moment]
        self.left_for: dict[Moment, Moment] = {}
        self._current = 0
        self._latest = game.moment
        # Lines that were gone back in on purpose, and so are no slip however short they are.
        self._held = set(self.tips)
        game.observe(self._moved, "moment")

    def _moved(self, _change: object) -> None:
        moment, left = self.game.moment, self._latest
        self._latest = moment
        nearest_first = [self._current, *range(len(self.tips))]
        if (line := next((at for at in nearest_first if moment in self.tips[at].lineage()), None)) is not None:
            self._current = line
            return
        course = _course(moment)
        for at in nearest_first:
            other = _course(self.tips[at])
            if other == course[: len(other)] or (at == self._current and self._is_a_slip(left, moment)):
                self.tips[at], self._current = moment, at
                return
            if course == other[: len(course)]:
                # The line's own next move, made by hand: the rest of it still lies ahead.
                self._stand_at(self.tips[at].lineage()[len(course) - 1], at)
                return
        self._current = len(self.tips)
        self.tips.append(moment)

    def _is_a_slip(self, left: Moment, moment: Moment) -> bool:
        """One edit that was undone makes no line worth keeping, and nor does a move that an edit has begun anew."""
        tip, kept = self.tips[self._current], set(moment.lineage())
        given_up = [each for each in tip.lineage() if each not in kept and not (left is tip and each.question)]
        if given_up and tip in self._held:
            return False
        return len(given_up) <= 1 and all(isinstance(each.action, Edit) for each in given_up)

    @property
    def line(self) -> int:
        """The line that the game is on."""
        return self._current + 1

    def __len__(self) -> int:
        return len(self.tips)

    def decisions(self, line: int | None = None) -> list[TimelineEntry]:
        return decisions_to(self.tips[self._index(line)])

    @property
    def position(self) -> int:
        """The last decision of the current line that has been made."""
        made = set(self.game.moment.lineage())
        return max(at for at, decision in enumerate(self.decisions()) if decision.moment in made)

    def fork_of(self, line: int) -> int:
        """The first decision that sets the line apart from the one most like it."""
        tip, decisions = self.tips[self._index(line)], self.decisions(line)
        course = _course(tip)
        shared = max((_shared(course, _course(other)) for other in self.tips if other is not tip), default=0)
        own = set(tip.lineage()[shared:])
        return next((at for at, decision in enumerate(decisions) if decision.moment in own), len(decisions) - 1)

    def go_to(self, decision: int | None = None, line: int | None = None) -> None:
        """Go to just after a decision; by default, to the line's end. Redo then goes on along that line."""
        index, decisions = self._index(line), self.decisions(line)
        last = len(decisions) - 1
        moment = decisions[Field(decision, "decision").number(last, most=last)].moment
        self._held.add(self.tips[index])
        self._stand_at(moment, index)

    def walk(self, by: int) -> None:
        """Go that many decisions on along the line, or back, as far as there are any."""
        at, decisions = self.position, self.decisions()
        amid_edits = by < 0 and decisions[at].moment is not self.game.moment
        self.go_to(max(0, min(at + by + amid_edits, len(decisions) - 1)))

    def _stand_at(self, moment: Moment, index: int) -> None:
        lineage = self.tips[index].lineage()
        self._current = index
        self.game.move_to(moment, tuple(reversed(lineage[lineage.index(moment) + 1 :])))

    def begin(self, moment: Moment) -> None:
        """Go on from a moment of another game, as a new line. It takes the place of a table that was never used."""
        left: Moment | None = self.game.moment
        if is_unused(self.tips[self._current]):
            left = self.left_for.get(self.tips.pop(self._current))
        if left:
            self.left_for[moment.lineage()[0]] = left
        self.tips.append(moment)
        self._held.add(moment)
        self._stand_at(moment, len(self.tips) - 1)

    @property
    def can_return(self) -> bool:
        """Whether the game is on a line that `begin` made, and the line before that is still there."""
        left = self.left_for.get(self.game.moment.lineage()[0])
        return any(left in tip.lineage() for tip in self.tips) if left else False

    def go_back(self) -> None:
        """Undo `begin`."""
        moment = self.game.moment
        if is_unused(self.tips[self._current]):
            del self.tips[self._current]
            self._current = 0
        self.game.move_to(self.left_for[moment.lineage()[0]], (*self.game.undone, moment))

    def remove(self, line: int | None = None) -> Moment:
        """Take a line away, and give its last moment, with which `restore` brings it back."""
        index = self._index(line)
        if len(self) == 1:
            raise KeyForgeError(say("lab.refused.only_line"))
        tip, was_current = self.tips.pop(index), index == self._current
        self._current = max(0, self._current - (index <= self._current))
        if was_current:
            self.go_to()
        return tip

    def restore(self, tip: Moment, line: int) -> None:
        self.tips.insert(line - 1, tip)
        self.go_to(line=line)

    def resume(self, tips: Sequence[Moment], line: int, moment: Moment) -> None:
        """Replace all the lines, and stand at a moment of one."""
        self.tips, self._held = list(tips), set(tips)
        self._stand_at(moment, line - 1)

    def _index(self, line: int | None) -> int:
        return Field(line, "line").number(self.line, least=1, most=len(self)) - 1

    def __repr__(self) -> str:
        rows = []
        for line in range(1, len(self) + 1):
            rows.append(say("lab.timeline.line", n=line))
            here = self.position if line == self.line else None
            rows += [f"{'>' if at == here else ' '} {at}. {each.label}" for at, each in enumerate(self.decisions(line))]
        return "\n".join(rows)
