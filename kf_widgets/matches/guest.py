"""A user's own bot at the table: what is said when it fails or is absent, and the ways on from there."""

from __future__ import annotations

from kf_widgets.bots import BOTS, BotFailed
from kf_widgets.bots.entrants import Entrant
from kf_widgets.bots.opponent import Opponent
from kf_widgets.engine.history import Moment
from kf_widgets.guide import Button, Page, Paragraph
from kf_widgets.matches.saved import Notes
from kf_widgets.text.language import say


class Guest:
    """A saved match has only its name, so it is absent unless the table was given a bot of that name.

    The match's `opponent` is the built-in bot that stands in for it.
    """

    def __init__(self, notes: Notes, given: Entrant | None) -> None:
        self.name = notes.own_bot
        self.stand_in = Opponent(BOTS[notes.opponent](notes.seed))
        self._own = Opponent(given.seated(notes.seed)) if given and given.name == self.name else None
        self.replaced = False
        self.failure: BotFailed | None = None

    @property
    def holds_up_the_game(self) -> bool:
        return self.failure is not None or not (self._own or self.replaced)

    def after_move(self, moment: Moment) -> Moment:
        """The same moment, if no move can be had."""
        if not self.holds_up_the_game:
            try:
                return (self._own or self.stand_in).after_move(moment)
            except BotFailed as failure:
                self.failure = failure
        return moment

    def page(self) -> Page:
        if self.failure is None:
            absent = Paragraph(say("play.guest.absent", name=self.name), "mistake")
            way_back = Paragraph(say("play.guest.way_back"))
            return Page([absent, way_back], [Button("replace", say("play.guest.replace"), True)], locked=False)
        return Page(
            [Paragraph(str(self.failure), "mistake"), Paragraph(say("play.guest.nothing_lost"))],
            [Button("stand_in", say("play.guest.stand_in"), True), Button("retry", say("play.guest.retry"))],
            locked=False,
        )
