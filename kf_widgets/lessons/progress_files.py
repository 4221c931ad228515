"""Progress alone as a file. An import only adds."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from kf_widgets.lessons.course import EXERCISES
from kf_widgets.lessons.progress import FORMAT, ProgressRecord, progress
from kf_widgets.storage.formats import DamagedFile, FromNewerVersion, TooBigToStore
from kf_widgets.storage.paths import PathLike, path_of, read_file, write_file
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, shortened
from kf_widgets.text.rules import RULES

FILE_NAME = "keyforge-progress.json"


def save_progress(path: PathLike | None) -> Path:
    path = FILE_NAME if path is None else path
    data = _encoded(progress().read_whole())
    with suppress(OSError):
        if path_of(path).is_file() and not _is_known(read_file(path, FORMAT.most_bytes, "progress")):
            raise KeyForgeError(say("progress.file.taken", name=shortened(path)))
    return write_file(path, data)


def add_progress(data: bytes, name: str) -> str:
    """`name` is what messages call the file."""
    return add_record(_decoded(data, shortened(name)), "progress.file.nothing_new")


def add_record(theirs: ProgressRecord, nothing_new: str) -> str:
    """`nothing_new` is the key of what to say in that case."""
    # If the learner's own file is damaged, that is news, but no reason to refuse its replacement.
    progress().read()
    news, before = progress().take_news(), progress().read_whole()
    after = before.merged(theirs)
    _encoded(after)  # A change that can never be saved would hold up all later ones.
    if not progress().merge(theirs):
        raise KeyForgeError(progress().take_news() or say("progress.file.not_kept"))
    added = [say(f"transfer.things.{name}", n=count) for name, count in count_additions(before, after).items() if count]
    told = say("progress.file.added", things=listed(added)) if added else say(nothing_new)
    return f"{news} {told}".strip()


def _is_known(data: bytes) -> bool:
    """Whether the file holds nothing that the learner's progress lacks."""
    with suppress(DamagedFile, FromNewerVersion):
        ours = progress().read()
        return not data or ours.merged(FORMAT.decode(data)) == ours
    return False


def _encoded(record: ProgressRecord) -> bytes:
    try:
        return FORMAT.encode(record)
    except TooBigToStore as cause:
        raise KeyForgeError(say("progress.file.too_much", cause=cause)) from None


def _decoded(data: bytes, name: str) -> ProgressRecord:
    try:
        return FORMAT.decode(data)
    except (DamagedFile, FromNewerVersion) as cause:
        # Every version has this field, and without its zeros UTF-16 reads as ASCII.
        ours = b'"finished"' in data.replace(b"\0", b"") or not data.strip()
        kind = "foreign" if not ours else "damaged" if isinstance(cause, DamagedFile) else "newer"
        raise KeyForgeError(say(f"progress.file.{kind}", name=name, cause=cause)) from None


def count_additions(before: ProgressRecord, after: ProgressRecord) -> dict[str, int]:
    lessons = after.finished - before.finished
    rules = {rule for rule, history in after.rules.items() if history != before.rules.get(rule)}
    tried = {puzzle for puzzle, first in after.puzzles.items() if first != before.puzzles.get(puzzle)}
    return {
        "lessons": len(lessons.intersection(EXERCISES)),
        "rules": len(rules.intersection(RULES)),
        "puzzles": len(tried | (after.solved_puzzles - before.solved_puzzles)),
        "days": len(after.puzzle_days - before.puzzle_days),
        "unknown": len(lessons.difference(EXERCISES)) + len(rules.difference(RULES)),
    }
