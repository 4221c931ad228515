"""The part of `Lab` that keeps a position, and opens one."""

from __future__ import annotations

import base64
import warnings
from collections.abc import Callable
from itertools import count
from pathlib import Path
from typing import Any

from kf_widgets.game.game import Game
from kf_widgets.game.reasons import Reason
from kf_widgets.game.saving.as_scenario import as_scenario
from kf_widgets.game.saving.codes import code, game_from_code
from kf_widgets.game.saving.files import MOST_BYTES, PathLike, game_from_bytes, game_to_bytes, save
from kf_widgets.game.saving.loading import load
from kf_widgets.game.saving.record import HistoryLost
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.lab.building import Building


def _unused_path() -> Path:
    names = (f"{say('lab.file_name')}-{number}.json" for number in count(1))
    return next(path for path in map(Path, names) if not path.exists())


class Sharing(Building):
    _upload = b""

    def code(self) -> str:
        """The position as a short code for a chat."""
        return code(self.game)

    def as_scenario(self) -> str:
        """The `kf.scenario(...)` call that rebuilds the position."""
        return as_scenario(self.game)

    def save(self, path: PathLike | None = None) -> Path:
        """Write the current line of play to a file; by default, to a new one beside the notebook."""
        with self._action():
            written = save(self.game, _unused_path() if path is None else path)
            self._message = ("done", [Reason(say("lab.saved", path=written.absolute()), "")])
        return written

    def load(self, source: PathLike) -> None:
        """Open a code or a saved file. What was on the table stays in the timeline."""
        self._load(lambda: load(source))

    def _load(self, read: Callable[[], Game]) -> None:
        with self.hold_sync():
            with warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always", HistoryLost)
                game = read()
            self._open(game)
            self.show("play")
            lost = [Reason(str(each.message), "") for each in caught if each.category is HistoryLost]
            self._message = ("settled", lost) if lost else ("done", [Reason(say("lab.loaded"), "")])

    def _share_parts(self) -> Parts:
        return {"lab/share": {"code": self.code(), "scenario": self.as_scenario(), "most_bytes": MOST_BYTES}}

    def _dispatch(self, message: dict[str, Any]) -> None:
        match message:
            case {"do": "save"}:
                self.save()
            case {"do": "download"}:
                self.send({"download": game_to_bytes(self.game).decode(), "name": f"{say('lab.file_name')}.json"})
            case {"do": "paste", "code": str(text)}:
                self._load(lambda: game_from_code(text))
            case {"do": "upload", "name": name, "offset": int(offset), "data": str(data), "last": last}:
                # In pieces, since Jupyter drops a connection that carries too long a message.
                self._upload = (self._upload[:offset] + base64.b64decode(data))[: MOST_BYTES + 1]
                if last:
                    whole, self._upload = self._upload, b""
                    self._load(lambda: game_from_bytes(whole, shortened(name)))
            case _:
                super()._dispatch(message)
