"""Telling observers of each decision, in order, also when one of them fails or makes a move itself."""

from __future__ import annotations

from threading import Lock, get_ident

from kf_widgets.game.traits import News, Observer


class Announcer:
    """One thread tells at a time, and also passes on the news that others add meanwhile. So no thread waits here."""

    def __init__(self) -> None:
        self.waiting: list[News] = []
        self._busy: list[Observer] = []
        self._failures: list[Exception] = []
        self._telling = Lock()
        self._teller: int | None = None

    def tell_everyone(self) -> None:
        """An observer that fails stops no other; the first failure is raised at the end."""
        failures: list[Exception] = []
        while self.waiting and self._telling.acquire(blocking=False):
            try:
                self._teller, self._failures = get_ident(), failures
                self.catch_up()
            except BaseException:
                self.waiting.clear()
                raise
            finally:
                self._teller = None
                self._telling.release()
        if failures:
            raise failures[0]

    def catch_up(self) -> None:
        """Tell all who are waiting, except an observer in the middle of a call: it hears once it has returned.

        This runs before an observer's own move too, since a `link` breaks if it is told a value that is out of date.
        """
        while self._teller == get_ident() and (at := self._next()) is not None:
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
