"""The kinds that have one file each: progress, the bookmark, decks, own puzzles and unfinished tries."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from kf_widgets.decks import shelf
from kf_widgets.lessons import bookmark, progress
from kf_widgets.lessons.going_on import merged_bookmarks
from kf_widgets.lessons.progress_files import count_additions
from kf_widgets.puzzles import rated_try, record
from kf_widgets.puzzles.collection import own_puzzles
from kf_widgets.storage.documents import Document
from kf_widgets.storage.formats import Format, TooBigToStore
from kf_widgets.text.language import say
from kf_widgets.transfer.kinds import ImportPlan, Merge, Packed, Things, as_data, from_data, told

T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class SingleFile(Generic[T]):
    document: Callable[[], Document[T]]
    format: Format[T]
    empty: T
    merged: Callable[[T, T], T]
    """Ours with theirs."""
    count: Callable[[T, T], Things]
    """What the second has that the first lacks."""
    remarks: Callable[[T, T], Mapping[str, int]] = lambda ours, theirs: {}
    """What else to say of a merge, by the keys of `transfer.remarks`."""
    on_change: Callable[[], None] = lambda: None

    def pack(self) -> Packed:
        document = self.document()
        value = self.merged(self.empty, document.read())
        troubles = [
            each.text if each.kind == "damaged" else _left_out(document, document.cause)
            for each in document.take_troubles()
            if each.kind != "cannot_save"
        ]
        try:
            data = None if value == self.empty else as_data(self.format, value)
        except TooBigToStore as cause:
            return Packed(None, {}, [*troubles, _left_out(document, str(cause))])
        return Packed(data, self.count(self.empty, value), troubles)

    def unpack(self, data: Any) -> T:
        return from_data(self.format, data)

    def plan(self, theirs: T) -> ImportPlan:
        document = self.document()
        # A change that can never be saved would hold up all later ones.
        self.format.encode(self.merged(document.read(), theirs))
        remarks = [each.text for each in document.take_troubles() if each.kind == "damaged"]
        # What an earlier try left only in memory is still new.
        stored = document.peek()
        remarks += [say(f"transfer.remarks.{name}", n=n) for name, n in self.remarks(stored, theirs).items() if n]

        def save() -> str | None:
            saved = document.change(lambda ours: self.merged(ours, theirs))
            document.take_troubles()
            self.on_change()
            return None if saved else told(document.cause)

        things = self.count(stored, self.merged(stored, theirs))
        return ImportPlan([Merge(things, save)] if any(things.values()) else [], remarks)


def _left_out(document: Document[Any], cause: str) -> str:
    return say("transfer.left_out", path=document.where, cause=told(cause))


PROGRESS = SingleFile(
    document=lambda: progress.progress().document,
    format=progress.FORMAT,
    empty=progress.ProgressRecord(),
    merged=progress.ProgressRecord.merged,
    count=count_additions,
    on_change=lambda: progress.progress().tell_watchers(),
)
BOOKMARK = SingleFile(
    document=bookmark.bookmark,
    format=bookmark.FORMAT,
    empty=bookmark.Bookmark(),
    merged=merged_bookmarks,
    count=lambda before, after: {
        "place": before._replace(language="") != after._replace(language=""),
        "language": before.language != after.language,
    },
)
DECKS: SingleFile[shelf.Shelved] = SingleFile(
    document=lambda: shelf.shelf().document,
    format=shelf.FORMAT,
    empty=(),
    merged=shelf.merged_decks,
    count=lambda before, after: {"decks": len(after) - len(before)},
    remarks=lambda _, theirs: {"closed_decks": shelf.count_unreadable(theirs)},
)
OWN_PUZZLES: SingleFile[record.Records] = SingleFile(
    document=own_puzzles,
    format=record.FORMAT,
    empty={},
    merged=record.merged_puzzles,
    count=lambda before, after: {"own_puzzles": len(after) - len(before)},
)
TRIES: SingleFile[rated_try.MovesById] = SingleFile(
    document=rated_try.begun_tries,
    format=rated_try.FORMAT,
    empty={},
    merged=rated_try.merged_tries,
    count=lambda before, after: {"tries": sum(moves != before.get(puzzle) for puzzle, moves in after.items())},
    remarks=lambda ours, theirs: {"other_tries": len(rated_try.parted_tries(ours, theirs))},
)
