"""The lab's tables in the user's folder, one to a file, each with all its lines of play."""

from __future__ import annotations

import posixpath
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from kf_widgets.game.positions.fields import Field
from kf_widgets.game.saving.files import MOST_BYTES
from kf_widgets.game.saving.lines import read_lines
from kf_widgets.game.saving.trails import Trail, check_lines, replays, trail_of_lines
from kf_widgets.storage.documents import Document
from kf_widgets.storage.folder import users_store
from kf_widgets.storage.formats import Fields, Format
from kf_widgets.storage.game_files import FILE_ID, checked_id, new_id, unsaved_in, write_dated
from kf_widgets.storage.store import PRIVATE_FOLDER
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

FOLDER = f"{PRIVATE_FOLDER}/labs"


class KeptTable(NamedTuple):
    """`work` stays JSON data until the table is opened, so that a list of tables replays none."""

    stamp: str
    """Changes at every save, which is how one tab knows that another has written."""
    own: bool
    """It was last worked on at the lab's own page, and not in a lab opened over another."""
    cards: tuple[str, ...]
    """The ids of a few cards to know it by."""
    lines: int
    work: Any
    id: str = ""
    time: float = 0

    def trail(self) -> Trail:
        return trail_of_lines(Field(self.work, "work"))

    def is_whole(self) -> bool:
        return replays(lambda: read_lines(Field(self.work, "work")))

    def arriving(self, id: str, time: float) -> KeptTable:
        """Checked, as one from another device must be."""
        work = Field(self.work, "work")
        check_lines(work)
        work["line"].number(None, least=1, most=len(work["lines"].value or ()))
        self.trail()
        return self._replace(id=checked_id(id), time=time)


def _read(fields: Fields) -> KeptTable:
    record = Field(fields, "")
    cards = tuple(str(each.value) for each in record["cards"])
    return KeptTable(str(fields["stamp"]), record["own"].flag(), cards, record["lines"].number(), fields["work"])


def _write(table: KeptTable | None) -> Fields:
    assert table
    return {"stamp": table.stamp, "own": table.own, "cards": table.cards, "lines": table.lines, "work": table.work}


FORMAT: Format[KeptTable | None] = Format(version=1, most_bytes=MOST_BYTES, read=_read, write=_write, words="lab.kept")


class KeptTables:
    """`troubles` gathers what has gone wrong in reading them, in words."""

    format = FORMAT

    def __init__(self) -> None:
        self._store = users_store()
        self.unsaved: dict[str, KeptTable] = unsaved_in(self._store, FOLDER)
        self.troubles: list[str] = []

    def document(self, table_id: str) -> Document[KeptTable | None]:
        return Document(self._store, f"{FOLDER}/{table_id}.json", FORMAT, None, lock=FOLDER)

    def find(self, table_id: str) -> KeptTable | None:
        """The id may come from a link."""
        if not FILE_ID.fullmatch(table_id):
            return None
        document = self.document(table_id)
        table = document.read()
        self.troubles += [trouble.text for trouble in document.take_troubles()]
        return table and table._replace(id=table_id)

    def newest_first(self) -> Iterator[KeptTable]:
        times = self._times()
        for table_id in sorted(times, key=times.__getitem__, reverse=True):
            if table := self.find(table_id):
                yield table._replace(time=times[table_id])

    def forget(self, table: KeptTable) -> None:
        """Delete it, unless another tab has since changed it."""
        document = self.document(table.id)
        if not document.change(lambda now: None if now and now.stamp == table.stamp else now):
            raise KeyForgeError(say("lab.kept.cannot_delete", path=document.where))

    def by_id(self) -> tuple[dict[str, KeptTable], list[str]]:
        return {table.id: table for table in self.newest_first()}, self.troubles

    def take_in(self, theirs: KeptTable, behind: Sequence[KeptTable]) -> str | None:
        """It takes the file of one that it has gone on from, so links still work. Gives None, or why it isn't saved."""
        places = [(old.id, old._replace(id="", time=0)) for old in behind[:1]]
        # A new stamp tells a lab that has the table open.
        table = theirs._replace(stamp=new_id())
        for table_id, old in [*places, (theirs.id, None), (new_id(theirs.id), None)]:
            document = self.document(table_id)
            if write_dated(self._store, document, table, theirs.time, over=old):
                with suppress(KeyForgeError):
                    for other in behind[1:]:
                        self.forget(other)
                return None
        return document.cause

    def _times(self) -> dict[str, float]:
        try:
            files = self._store.list(FOLDER)
        except OSError as error:
            self.troubles.append(say("lab.kept.unreadable", path=self._store.where(FOLDER), cause=error.strerror))
            return {}
        times = {posixpath.basename(name).removesuffix(".json"): time for name, time in files.items()}
        return {name: time for name, time in times.items() if FILE_ID.fullmatch(name)}
