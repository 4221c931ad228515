"""Every result of a move, under the board whichever tab is open."""

from __future__ import annotations

from kf_widgets.game.naming import CardName
from kf_widgets.game.search_progress import MOST_PATHS
from kf_widgets.lab.outcomes import Outcomes, OutcomeSearch, move_asked_about, outcomes
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.work import step_timer, work_parts
from kf_widgets.widgets.lab.bench import Bench
from kf_widgets.widgets.lab.outcomes_view import OutcomeList
from kf_widgets.widgets.lab.panels.base import LabPanel, Message


def _progress_text(paths: int, share: float) -> str:
    return say("lab.searching", n=paths, percent=round(100 * share))


class ResultsPanel(LabPanel):
    """A search that the page asks for goes in steps, so that it can be stopped."""

    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self._list: OutcomeList | None = None
        self._searches = 0
        self._under_way: OutcomeSearch | None = None
        self._steps = 0

    def search(self, kind: str = "choose", card: CardName | None = None, limit: int = MOST_PATHS) -> Outcomes:
        def progress(paths: int, share: float) -> None:
            self._bench.send({"progress": _progress_text(paths, share)})

        found = outcomes(self._bench.game, kind, card, limit=limit, progress=progress)
        self._show(found)
        return found

    def _show(self, found: Outcomes) -> None:
        with self._bench.action():
            self._list, self._under_way = OutcomeList(found), None
            self._searches += 1

    def _begin(self, kind: str = "choose", card: CardName | None = None) -> None:
        game = self._bench.game
        self._step(OutcomeSearch(game, move_asked_about(game, kind, card)))

    def _step(self, search: OutcomeSearch) -> None:
        # One that fails is not tried again.
        self._under_way = None
        self._steps += 1
        found = search.go_on(step_timer())
        if found is None:
            self._under_way = search
        else:
            self._show(found)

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
        self._list = self._under_way = None

    def describe(self) -> Parts:
        parts: Parts = {"lab/outcomes": self._list.describe() | {"search": self._searches}} if self._list else {}
        if search := self._under_way:
            # The search ends when the tree is covered or at the limit, whichever comes first.
            share = max(search.covered, search.paths / MOST_PATHS)
            parts |= work_parts(self._steps, share, _progress_text(search.paths, search.covered))
        return parts

    def receive(self, message: Message) -> bool:
        match message:
            case {"do": "outcomes"}:
                self._begin(**message.get("with", {}))
            case {"do": "work"}:
                if self._under_way:
                    self._step(self._under_way)
            case {"do": "stop_work"}:
                self._under_way = None
            case {"do": "go_on", "index": index}:
                self.go_on(index)
            case {"do": "more"} if self._list:
                self._list.show_more()
            case {"do": "close_outcomes"}:
                self.close()
            case _:
                return False
        return True
