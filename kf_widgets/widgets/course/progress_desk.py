"""The part of the course map that saves everything of the user's as a file, and adds what is in such a file."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, shortened
from kf_widgets.transfer.export import FILE_NAME, FORMAT, export, too_big
from kf_widgets.transfer.importing import add_everything
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.upload import Upload

WORDS = ("title", "about", "from", "from_is", "to", "to_is", "download", "upload", "working", "unreadable", "lost")


class ProgressDesk:
    def __init__(self, send: Callable[[Parts], None]) -> None:
        self._send = send
        self._upload = Upload(FORMAT.most_bytes)
        self.notice: Parts | None = None
        self._has_added = False

    def describe(self) -> Parts:
        words = {name: say(f"transfer.desk.{name}") for name in WORDS}
        notice = self.notice
        # A browser refuses to save only after the import has run.
        if notice and self._has_added and (warning := say("transfer.desk.not_saving")):
            notice = {"tone": "error", "text": f"{notice['text']}\n{warning}"}
        return {"words": words, "notice": notice, "most_bytes": FORMAT.most_bytes}

    def receive(self, message: dict[str, Any]) -> None:
        try:
            if message["do"] == "download":
                self._offer()
            elif message["do"] == "too_big":
                raise too_big(shortened(message["name"]))
            elif message["do"] == "upload" and (data := self._upload.take(message)) is not None:
                report = add_everything(data, message["name"])
                self._tell("done" if report.all_saved else "error", report.lines, has_added=True)
        except KeyForgeError as error:
            self._tell("error", [str(error)])

    def _offer(self) -> None:
        data, things, troubles = export()
        if things:
            self._send({"download": data.decode(), "name": FILE_NAME})
            lines = [say("transfer.desk.offered", name=FILE_NAME), say("transfer.desk.holds", things=listed(things))]
        else:
            lines = [say("transfer.desk.nothing_yet")]
        self._tell("done" if things and not troubles else "warning", [*lines, *troubles])

    def _tell(self, tone: str, lines: list[str], has_added: bool = False) -> None:
        self._has_added = has_added
        self.notice = {"tone": tone, "text": "\n".join(lines)}
