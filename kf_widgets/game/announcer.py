"""Telling observers of each decision, in order, also when one of them fails or makes a move itself."""

from __future__ import annotations

from kf_widgets.game.traits import News, Observer


class Announcer:
    def __init__(self, news: list[News]) -> None:
        self.waiting = news
        self._busy: list[Observer] = []
        self._failures: list[Exception] = []

    def tell_everyone(self) -> None:
        """An observer that fails stops no other; the first failure is raised at the end."""
        self.catch_up()
        if self._failures:
            raise self._failures[0]

    def catch_up(self) -> None:
        """Tell all who are waiting, except an observer in the middle of a call: it hears once it has returned.

        This runs before an observer's own move too, since a `link` breaks if it is told a value that is out of date.
        """
        while (at := self._next()) is not None:
            observer, change = self.waiting.pop(at)
            self._busy.append(observer)
            try:
                observer(change)
            except Exception as failure:
                self._failures.append(failure)
            finally:
                self._busy.pop()

    def _next(self) -> int | None:
        return next((at for at, (observer, _) in enumerate(self.waiting) if observer not in self._busy), None)
