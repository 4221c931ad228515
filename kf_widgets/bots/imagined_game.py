"""The `Game` that a bot's `act` is shown: its own copy, in which every hidden card is a guess."""

from __future__ import annotations

from typing import Any, NoReturn

from kf_widgets.bots.redealing import ImaginedMoment, imagined_moment
from kf_widgets.engine.records import Move
from kf_widgets.engine.situation import Situation
from kf_widgets.game.game import Frame, Game
from kf_widgets.game.naming import Answer, find_answer
from kf_widgets.game.timeline import Seating
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened


class Misplay(KeyForgeError):
    """A bot has returned something that can't be played."""


class ImaginedGame(Game):
    """It has no past, since that would tell where the hidden cards lie."""

    @classmethod
    def seen_at(cls, moment: Situation, seed: int) -> ImaginedGame:
        seat = moment.state.active
        return cls.at(imagined_moment(moment, seat, seed), Seating(viewer=seat))

    def step_meant_by(self, returned: Any) -> Move | int:
        """The move, or the number of the answer."""
        moment = self.moment
        if returned is None:
            raise Misplay(say("own_bots.returned_nothing", wanted=self._wanted()))
        is_move = isinstance(returned, Move)
        if is_move == bool(moment.question) or not (is_move or isinstance(returned, Answer)):
            raise Misplay(say("own_bots.returned_other", value=shortened(repr(returned)), wanted=self._wanted()))
        try:
            if is_move:
                return returned if returned in moment.legal else self.checked_move(returned)
            return find_answer(moment, returned, reveal=False)
        except KeyForgeError as error:
            raise Misplay(say("own_bots.not_allowed", value=shortened(repr(returned)), why=error)) from None

    def _wanted(self) -> str:
        return say("own_bots.answer_wanted", prompt=self.choice.prompt) if self.choice else say("own_bots.move_wanted")

    # Each of these would go back to the start of a move that the real game has half made.

    def position(self) -> dict[str, Any]:
        self._keep_secrets()
        return super().position()

    def frames(self, *arguments: Any, **named: Any) -> list[Frame]:
        self._keep_secrets()
        return super().frames(*arguments, **named)

    def code(self, history: bool = False) -> str:
        self._keep_secrets()
        return super().code(history)

    def as_scenario(self) -> str:
        self._keep_secrets()
        return super().as_scenario()

    def save(self, *arguments: Any, **named: Any) -> NoReturn:
        raise KeyForgeError(say("own_bots.only_a_guess"))

    def _keep_secrets(self) -> None:
        if isinstance(self.moment.lineage()[0], ImaginedMoment):
            raise KeyForgeError(say("own_bots.only_a_guess"))
