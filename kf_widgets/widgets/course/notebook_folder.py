"""Where a widget's links to the course's notebooks lead."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path

from kf_widgets.lessons.course.outline import START
from kf_widgets.storage.folder import home
from kf_widgets.text.catalogue import FALLBACK
from kf_widgets.text.language import settings


def notebook_folder() -> str | None:
    """The way from the running notebook to the course's, in the current language if the course has been put into it."""
    with suppress(OSError, ValueError):
        here = Path.cwd()
        for language in (settings.language, FALLBACK):
            for folder in (here.parent / language, home() / "tutorials" / language):
                if (folder / START.notebook).exists():
                    return Path(os.path.relpath(folder.resolve(), here)).as_posix()
    return None
