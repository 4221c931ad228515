"""`kf.load`: a game from a file or from a code."""

from __future__ import annotations

import os

from kf_widgets.game.game import Game
from kf_widgets.game.saving.codes import game_from_code, looks_like_a_code
from kf_widgets.game.saving.files import game_from_file
from kf_widgets.storage.paths import PathLike


def load(source: PathLike) -> Game:
    """Open what `game.save(path)` wrote, or the code that `game.code()` gave.

    >>> import kf_widgets as kf
    >>> kf.load(kf.scenario(you=["Groke"], aember=4).code()).players[0].aember
    4
    """
    return game_from(source)


def game_from(source: PathLike, hold: bool = False) -> Game:
    """A file of that name comes before a code. With `hold`, a game that was saved at step 1 waits there."""
    # Unlike pathlib's, this test doesn't raise for a name that is too long.
    if isinstance(source, str) and looks_like_a_code(source) and not os.path.isfile(source):  # noqa: PTH113
        return game_from_code(source, hold)
    return game_from_file(source, hold)
