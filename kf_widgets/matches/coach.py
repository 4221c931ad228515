"""The coach of a match: instructions, hints, nudges and new words. All that it says rests on what the player sees."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from typing import NamedTuple

from kf_widgets.bots import BeginnerBot
from kf_widgets.bots.advice import hint_text
from kf_widgets.bots.hints.advantages import AIMS
from kf_widgets.bots.hints.adviser import Adviser, Hint
from kf_widgets.bots.hints.blunders import Blunder, Lookout, left_undone
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.guide import Button, Control, Page, Paragraph, button
from kf_widgets.matches.alerts import key_alert, nudge
from kf_widgets.matches.instructions import Help, instruction, news, round_of
from kf_widgets.matches.novelties import WORDS, Novelties
from kf_widgets.text.language import say

END = Move("end")
# Someone who has asked for a hint will wait longer than for a bot's move.
PATIENCE = 3


class Coaching(NamedTuple):
    """How a coach helps. The default is for someone who knows the game, and wants a word only now and then."""

    help: Sequence[Help] = ()
    """For a learner, the help in each of their first turns. After those, it comes on request."""
    has_lesson: Callable[[str], object] = lambda rule: False
    """Whether a rule has a lesson that the table can open."""
    new_words: Collection[str] = WORDS
    """The rules on which it has a note when they first turn up."""


class Coach:
    """It speaks of the moment that it was last told to `follow`."""

    def __init__(self, coaching: Coaching, seed: int, explained: Iterable[str], moment: Moment) -> None:
        self.coaching, self._seed = coaching, seed
        self.novelties = Novelties(explained, coaching.new_words)
        # Set once the learner has switched suggestions on or off; until then, they come with full help.
        self.suggesting: bool | None = None
        self._settled_turn: int | None = None
        self._adviser, self._lookout = Adviser(seed), Lookout(seed)
        self._blunders_told: set[tuple[int, str]] = set()
        self.follow(moment)

    def follow(self, moment: Moment) -> None:
        self._moment = moment
        self._worked_out: Hint | None = None
        self._shows_hint = self._unchecked = False
        self._objection: Paragraph | None = None
        self.blunder: Blunder | None = None
        self.novelties.notice(moment)

    # Advice

    @property
    def hint(self) -> Hint | None:
        """The move that it is showing, asked for or not."""
        return self._best() if self._shows_hint or self._suggests else None

    def give_hint(self) -> None:
        self._shows_hint = True
        self._best(PATIENCE)

    def after_hint(self) -> Moment:
        assert self.hint
        return self._moment.made(self.hint.choice)

    def _best(self, patience: int = 1) -> Hint:
        self._worked_out = self._worked_out or self._adviser.hint(self._moment, patience)
        return self._worked_out

    def has_advised(self, after: Moment) -> bool:
        """Is this decision the one that it has found best?"""
        choice = after.answers[-1] if self._moment.question else after.action
        whole = self._moment.question or not after.answers
        return bool(whole and self._worked_out and self._worked_out.choice == choice)

    # Mistakes

    def objects_to(self, after: Moment) -> bool:
        """Did this move end the turn too soon? If so, the next page says why. It objects once in a turn."""
        moment = self._moment
        if after.action != END or moment.question or self._settled_turn == moment.state.turn:
            return False
        if all(move.kind in ("end", "discard") for move in moment.legal):
            return False
        undone = left_undone(moment, self._best())
        if undone is None:
            return False
        self._objection, self._settled_turn = nudge(undone), moment.state.turn
        # Finding the way to a key is left to the player, who can still ask.
        self._shows_hint |= undone.kind not in AIMS
        return True

    def doubt_move(self) -> None:
        """The latest decision was the player's own idea. It is looked into later, so that no click waits for that."""
        self._unchecked = True

    def check_move(self) -> bool:
        """Was the doubted move a blunder? It tells of each kind once in a turn."""
        unchecked, self._unchecked = self._unchecked, False
        start = unchecked and _start_of_move(self._moment)
        blunder = self._lookout.blunder(start, self._moment) if start else None
        if blunder is None or (told := (blunder.start.state.turn, blunder.loss.kind)) in self._blunders_told:
            return False
        self._blunders_told.add(told)
        self.blunder = blunder
        return True

    @property
    def _help(self) -> Help:
        later = self.coaching.help[round_of(self._moment.state.turn) - 1 :]
        return later[0] if later else "on_request"

    @property
    def _suggests(self) -> bool:
        return self._help == "full" if self.suggesting is None else self.suggesting

    # What it says

    def page(self) -> Page:
        """For the player who is to decide."""
        hint = self.hint
        advised = [Paragraph(hint_text(hint, self._moment), "hint")] if hint else []
        page = Page([], [button("do_it" if hint else "hint")], controls=self._controls(), locked=False)
        page = page._replace(spotlight=self._pointed_at(hint) if hint else ())
        if self._objection:
            anyway = Button("end_anyway", say("coach.end_anyway"))
            return page._replace(paragraphs=[self._objection, *advised], buttons=[*page.buttons, anyway])
        novelty = self.novelties.current
        links = [Button("lesson", say("coach.lesson"))] if novelty and self.coaching.has_lesson(novelty.rule) else []
        links += [Button("got_it", say("novelties.got_it"))] if novelty else []
        return page._replace(paragraphs=[*self._task(), *advised, *self.novelties.notes()], answers=links)

    def _task(self) -> list[Paragraph]:
        moment = self._moment
        if moment.state.step == "setup":
            return [Paragraph(say("coach.mulligan"), "task", "setup.mulligan")]
        hint, alerts = self.hint, []
        # The house decides what can be done about a key, so the end of the turn would be too late to speak.
        if moment.state.step == "house" and not moment.question:
            alerts = key_alert(moment, hint, self._seed)
        if not self.coaching.help:
            return alerts
        told = news(moment)
        if self._help == "on_request":
            return [*alerts, *told] if hint or alerts else [*told, Paragraph(say("coach.on_your_own"), "task")]
        suggested = hint or BeginnerBot(self._seed).decide(moment)
        return [*alerts, *told, instruction(moment, self._help, suggested.choice)]

    def _controls(self) -> list[Control]:
        offered = self.coaching.help and not (self._suggests and self._help == "full")
        return [Control("suggest", say("coach.suggest"), self._suggests, 0, 1)] if offered else []

    def _pointed_at(self, hint: Hint) -> list[int]:
        """The handle of the suggested card, since its title could also point at another copy."""
        choice, question = hint.choice, self._moment.question
        card = choice.card if isinstance(choice, Move) else question and question.answers[choice]
        return [card.handle] if isinstance(card, Card) else []


def _start_of_move(end: Moment) -> Moment | None:
    """None unless a move has just been finished, and the game goes on. Ending the turn is questioned beforehand."""
    if end.question or end.state.winner is not None or not isinstance(end.action, Move) or end.action == END:
        return None
    start = end.parent
    while start and start.question:
        start = start.parent
    return start
