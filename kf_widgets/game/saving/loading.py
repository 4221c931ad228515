"""`kf.load`: a game from a file or from a code."""

from __future__ import annotations

from kf_widgets.game.game import Game
from kf_widgets.game.saving.codes import game_from_code, looks_like_a_code
from kf_widgets.game.saving.files import PathLike, game_from_file


def load(source: PathLike) -> Game:
    """Open what `game.save(path)` wrote, or the code that `game.code()` gave.

    >>> import kf_widgets as kf
    >>> kf.load(kf.scenario(you=["Groke"], aember=4).code()).players[0].aember
    4
    """
    return game_from_code(source) if isinstance(source, str) and looks_like_a_code(source) else game_from_file(source)
