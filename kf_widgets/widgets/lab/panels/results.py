"""Every result of a move, under the board whichever tab is open."""

from __future__ import annotations

from kf_widgets.game.naming import CardName
from kf_widgets.game.search_progress import MOST_PATHS
from kf_widgets.lab.outcomes import Outcomes, outcomes
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.lab.bench import Bench
from kf_widgets.widgets.lab.outcomes_view import OutcomeList
from kf_widgets.widgets.lab.panels.base import LabPanel, Message


class ResultsPanel(LabPanel):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._list: OutcomeList | None = None
        self._searches = 0

    def search(self, kind: str = "choose", card: CardName | None = None, limit: int = MOST_PATHS) -> Outcomes:
        def progress(paths: int, share: float) -> None:
            self._bench.send({"progress": say("lab.searching", n=paths, percent=round(100 * share))})

        found = outcomes(self._bench.game, kind, card, limit=limit, progress=progress)
        with self._bench.action():
            self._list = OutcomeList(found)
            self._searches += 1
        return found

    def go_on(self, result: int) -> None:
        results = self._list
        if results is None:
            raise KeyForgeError(say("lab.refused.no_outcomes"))
        with self._bench.action():
            self._bench.game.move_to(results.choose(result).moment)
            # Any other move closes them, but these stay, so that another can be tried.
            self._list = results
            self._bench.show("play")

    def close(self) -> None:
        with self._bench.action():
            self._list = None

    def game_moved(self) -> None:
        self._list = None

    def describe(self) -> Parts:
        return {"lab/outcomes": self._list.describe() | {"search": self._searches}} if self._list else {}

    def receive(self, message: Message) -> bool:
        match message:
            case {"do": "outcomes"}:
                self.search(**message.get("with", {}))
            case {"do": "go_on", "index": index}:
                self.go_on(index)
            case {"do": "more"} if self._list:
                self._list.show_more()
            case {"do": "close_outcomes"}:
                self.close()
            case _:
                return False
        return True
