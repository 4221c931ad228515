"""The Timeline panel, with every line of play that has been tried, and the Back and Next that walk along one."""

from __future__ import annotations

from functools import partial

from kf_widgets.cards.library import LIBRARY
from kf_widgets.engine.history import Moment
from kf_widgets.game.reasons import Reason
from kf_widgets.lab.branches import Branches
from kf_widgets.lab.decisions import TimelineEntry
from kf_widgets.lab.keeping import cards_to_know_by
from kf_widgets.text.language import say
from kf_widgets.text.names import title
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.lab.bench import Bench, Remark
from kf_widgets.widgets.lab.panels.base import LabPanel, Message


class TimelinePanel(LabPanel):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._branches = bench.branches
        # The end of the line that is being walked. Back and Next stay there too, until a new move is made.
        self._walked: Moment | None = None
        self.game_moved()

    def go_to(self, decision: int | None = None, line: int | None = None) -> None:
        with self._bench.action():
            self._branches.go_to(decision, line)

    def walk(self, by: int) -> None:
        with self._bench.action():
            self._branches.walk(by)

    def remove_line(self, line: int | None = None) -> None:
        with self._bench.action():
            number = self._branches.line if line is None else line
            undo = partial(self._branches.restore, self._branches.remove(number), number)
            self._bench.remark = Remark("done", [Reason(say("lab.timeline.removed", n=number), "")], undo)

    @property
    def _tip(self) -> Moment:
        return self._branches.tips[self._branches.line - 1]

    def game_moved(self) -> None:
        if self._tip is not self._bench.game.moment:
            self._walked = self._tip

    def describe(self) -> Parts:
        parts = _timeline_parts(self._branches) if self._bench.tab == "timeline" else {}
        if self._walked is self._tip and self._bench.tab in ("play", "timeline"):
            parts["lab/walk"] = _walk(self._branches)
        return parts

    def receive(self, message: Message) -> bool:
        match message:
            case {"do": "go_to"}:
                self.go_to(**message.get("with", {}))
            case {"do": "walk", "steps": int(by)}:
                self.walk(by)
            case {"do": "remove_line", "line": int(line)}:
                self.remove_line(line)
            case _:
                return False
        return True


def _walk(branches: Branches) -> Parts:
    at, decisions = branches.position, branches.decisions()
    ahead = decisions[at + 1 :]
    return {
        "count": say("lab.timeline.ahead", at=at + 1, n=len(decisions) - 1) if ahead else "",
        "label": ahead[0].label if ahead else say("lab.timeline.end"),
        "can_back": branches.game.can_undo,
        "can_next": bool(ahead),
    }


def _label_of_line(decisions: list[TimelineEntry], fork: int) -> str:
    """An answer comes with its move. A line with no decision, such as an opened code, is known by its cards."""
    start, *made = decisions
    if not made:
        cards = ", ".join(title(LIBRARY[card]) for card in cards_to_know_by([start.moment]))
        return f"{start.label}: {cards}" if cards else start.label
    upto = made[: fork or 1]
    move = max((at for at, each in enumerate(upto) if each.kind != "answer"), default=0)
    return " → ".join(each.label for each in upto[move:])


def _timeline_parts(branches: Branches) -> Parts:
    lines = []
    for line in range(1, len(branches) + 1):
        fork = branches.fork_of(line)
        label = _label_of_line(branches.decisions(line), fork)
        lines.append({"number": line, "name": say("lab.timeline.line", n=line), "fork": fork, "label": label})
    current = [{"kind": each.kind, "label": each.label} for each in branches.decisions()]
    return {"lab/timeline": {"lines": lines, "line": branches.line, "decisions": current, "at": branches.position}}
