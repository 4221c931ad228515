"""What the lab's panels share: the game, its lines and its editor, the open tab, and the latest remark."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Literal, NamedTuple

from kf_widgets.engine.actions import Edit
from kf_widgets.game.game import Game
from kf_widgets.game.positions.fields import Field
from kf_widgets.game.reasons import Reason
from kf_widgets.game.scenario import scenario
from kf_widgets.game.timeline import Seating
from kf_widgets.lab.branches import Branches
from kf_widgets.lab.editing import Editor
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened

TABS = ("build", "play", "steps", "timeline", "share")


class Remark(NamedTuple):
    tone: Literal["done", "settled", "refused"]
    lines: Sequence[Reason]
    undo: Callable[[], None] | None = None
    """Takes back what the remark tells of."""


def opened(game: Game | None) -> Game:
    """A copy that shows every card and may be edited."""
    if not isinstance(game, Game | None):
        raise KeyForgeError(say("board.errors.not_a_game", name=shortened(game)))
    copy = (game or scenario()).fork()
    copy.seating = Seating(copy.seating.names, viewer=0, reveal=True, editable=True)
    return copy


class Bench:
    """The board lends it three things: `drawing`, inside which changes are drawn as one; `on_show`, which hears the
    tab that was open before; and `send`, which reaches the page.
    """

    def __init__(
        self,
        game: Game,
        tab: str,
        drawing: Callable[[], AbstractContextManager[None]],
        on_show: Callable[[str], None],
        send: Callable[[dict[str, object]], None],
    ) -> None:
        self.game = game
        self.branches = Branches(game)
        self.editor = Editor(game)
        self.tab = tab
        self.remark: Remark | None = None
        self.send = send
        self._drawing = drawing
        self._on_show = on_show

    @contextmanager
    def action(self) -> Iterator[None]:
        """Something that the user does. It takes away the remark on the one before."""
        with self._drawing():
            self.remark = None
            yield

    def show_what_fits(self) -> None:
        """Build for a position that has only been edited, and Play for any other."""
        moment = self.game.moment
        self.show("build" if isinstance(moment.action, Edit | None) and not moment.question else "play")

    def show(self, tab: str) -> None:
        with self.action():
            before, self.tab = self.tab, Field(tab, "tab").one_of(TABS)
            self._on_show(before)
