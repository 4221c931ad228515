"""Adding what an export holds to what the user has. Nothing is written until all of it has been checked."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from kf_widgets.lessons.progress_files import add_progress
from kf_widgets.storage.formats import TooBigToStore
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import listed, shortened
from kf_widgets.transfer.export import KINDS, is_export, read_export
from kf_widgets.transfer.kinds import ImportPlan, Things, in_words


class ImportReport(NamedTuple):
    lines: list[str]
    all_saved: bool = True


def plan_for(parts: Mapping[str, Any]) -> ImportPlan:
    try:
        plans = [kind.plan(parts[name]) for name, kind in KINDS.items() if name in parts]
    except TooBigToStore as cause:
        raise KeyForgeError(say("transfer.too_much_together", cause=cause)) from None
    merges = [each for plan in plans for each in plan.merges]
    return ImportPlan(merges, [each for plan in plans for each in plan.remarks])


def add_everything(data: bytes, name: str) -> ImportReport:
    """It takes a file of progress alone too. `name` is what messages call the file."""
    if not is_export(data):
        return ImportReport([add_progress(data, name)])
    parts = read_export(data, shortened(name))
    plan = plan_for(parts)
    added: list[Things] = []
    failed: dict[str, list[Things]] = {}
    for merge in plan.merges:
        cause = merge.save()
        (added if cause is None else failed.setdefault(cause, [])).append(merge.things)
    lines = [say("transfer.added", things=listed(in_words(added)))] if added else []
    lines += [say("transfer.not_saved", things=listed(in_words(lost)), cause=cause) for cause, lost in failed.items()]
    if failed:
        lines.append(say("transfer.try_again"))
    elif not added:
        lines.append(say("transfer.nothing_new" if parts else "transfer.empty"))
    return ImportReport([*lines, *plan.remarks], not failed)
