"""The base of the widgets that show the learner's progress, which other widgets change."""

from __future__ import annotations

from functools import cached_property

from kf_widgets.lessons.progress import CourseProgress, progress
from kf_widgets.widgets.base.base_widget import BaseWidget


class FollowingProgress(BaseWidget):
    @cached_property
    def _progress(self) -> CourseProgress:
        return progress()

    def _subscribe(self) -> None:
        super()._subscribe()
        self._progress.watchers.append(self._redraw)

    def _unsubscribe(self) -> None:
        super()._unsubscribe()
        self._progress.watchers.remove(self._redraw)
