"""The Share panel: keeping a position, and opening one."""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from pathlib import Path

from kf_widgets.game.game import Game
from kf_widgets.game.positions.reading import gathering_losses
from kf_widgets.game.reasons import Reason
from kf_widgets.game.saving.codes import game_from_code
from kf_widgets.game.saving.files import MOST_BYTES, game_from_bytes, game_to_bytes
from kf_widgets.game.saving.loading import game_from
from kf_widgets.storage.paths import PathLike
from kf_widgets.text.house_rules import house_rules_in
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened
from kf_widgets.widgets.base.base_widget import Parts
from kf_widgets.widgets.base.linking import link_to
from kf_widgets.widgets.base.upload import Upload
from kf_widgets.widgets.lab.bench import Bench, Remark
from kf_widgets.widgets.lab.panels.base import LabPanel, Message

# A link opens without being asked, so it may unpack to less than a file may hold.
MOST_BYTES_IN_A_LINK = 300_000


def _unused_path() -> Path:
    names = (f"{say('lab.file_name')}-{number}.json" for number in count(1))
    return next(path for path in map(Path, names) if not path.exists())


class SharePanel(LabPanel):
    """`on_open` is given the game that has been read. One saved at step 1 is held there, as the lab holds any."""

    def __init__(self, bench: Bench, on_open: Callable[[Game], None]) -> None:
        super().__init__(bench)
        self._on_open = on_open
        self._upload = Upload(MOST_BYTES)

    def save(self, path: PathLike | None = None) -> Path:
        with self._bench.action():
            written = self._bench.game.save(_unused_path() if path is None else path)
            self._bench.remark = Remark("done", [Reason(say("lab.saved", path=written.absolute()), "")])
        return written

    def load(self, source: PathLike) -> None:
        self._open(lambda: game_from(source, hold=True))

    def load_link(self, code: str) -> None:
        self._open(lambda: game_from_code(code, hold=True, most_bytes=MOST_BYTES_IN_A_LINK))

    def _open(self, read: Callable[[], Game]) -> None:
        with gathering_losses() as losses:
            game = read()
        lost = [Reason(loss, "") for loss in losses]
        with self._bench.action():
            self._on_open(game)
            self._bench.show("play")
            branches = self._bench.branches
            undo = branches.go_back if branches.can_return else None
            self._bench.remark = Remark("settled" if lost else "done", lost or [Reason(say("lab.loaded"), "")], undo)

    def describe(self) -> Parts:
        if self._bench.tab != "share":
            return {}
        game = self._bench.game
        code = game.code()
        shared: Parts = {"code": code, "scenario": game.as_scenario(), "most_bytes": MOST_BYTES}
        if house_rules_in(game.position()):
            return {"lab/share": shared | {"no_link": say("lab.link.house_rules")}}
        return {"lab/share": shared | link_to("lab", say("lab.link.shows_all"), open=f"lab/code/{code}")}

    def receive(self, message: Message) -> bool:
        match message:
            case {"do": "save"}:
                self.save()
            case {"do": "download"}:
                self._bench.send(
                    {"download": game_to_bytes(self._bench.game).decode(), "name": f"{say('lab.file_name')}.json"}
                )
            case {"do": "paste", "code": str(text)}:
                self._open(lambda: game_from_code(text, hold=True))
            case {"do": "upload", "name": name}:
                if (whole := self._upload.take(message)) is not None:
                    self._open(lambda: game_from_bytes(whole, shortened(name), hold=True))
            case _:
                return False
        return True
