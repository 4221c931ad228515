"""The part of the course map that saves progress as a file, and adds the progress in a file."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kf_widgets.lessons.progress import FORMAT
from kf_widgets.lessons.progress_files import FILE_NAME, add_progress, progress_to_bytes
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.upload import Upload

WORDS = ("title", "about", "download", "upload", "unreadable", "lost")


class ProgressDesk:
    def __init__(self, send: Callable[[Parts], None]) -> None:
        self._send = send
        self._upload = Upload(FORMAT.most_bytes)
        self.notice: Parts | None = None

    def describe(self) -> Parts:
        words = {name: say(f"progress.desk.{name}") for name in WORDS}
        return {"words": words, "notice": self.notice, "most_bytes": FORMAT.most_bytes}

    def receive(self, message: dict[str, Any]) -> None:
        try:
            if message["do"] == "download":
                self._send({"download": progress_to_bytes().decode(), "name": FILE_NAME})
                self.notice = {"tone": "done", "text": say("progress.desk.offered", name=FILE_NAME)}
            elif message["do"] == "upload" and (data := self._upload.take(message)) is not None:
                self.notice = {"tone": "done", "text": add_progress(data, message["name"])}
        except KeyForgeError as error:
            self.notice = {"tone": "error", "text": str(error)}
