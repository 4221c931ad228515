"""The Timeline panel: every line of play that has been tried."""

from __future__ import annotations

from kf_widgets.lab.branches import Branches
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.lab.bench import Bench
from kf_widgets.widgets.lab.panels.base import LabPanel, Message


class TimelinePanel(LabPanel):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.branches = Branches(bench.game)

    def go_to(self, decision: int | None = None, line: int | None = None) -> None:
        with self._bench.action():
            self.branches.go_to(decision, line)

    def describe(self) -> Parts:
        return _timeline_parts(self.branches) if self._bench.tab == "timeline" else {}

    def receive(self, message: Message) -> bool:
        if message.get("do") != "go_to":
            return False
        self.go_to(**message.get("with", {}))
        return True


def _timeline_parts(branches: Branches) -> Parts:
    lines = []
    for line in range(1, len(branches) + 1):
        fork = branches.fork_of(line)
        decisions = branches.decisions(line)
        label = decisions[fork or min(1, len(decisions) - 1)].label
        lines.append({"number": line, "name": say("lab.timeline.line", n=line), "fork": fork, "label": label})
    current = [{"kind": each.kind, "label": each.label} for each in branches.decisions()]
    return {"lab/timeline": {"lines": lines, "line": branches.line, "decisions": current, "at": branches.position}}
