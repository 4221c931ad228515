"""The coach of a match: instructions, hints, nudges and new words. All that it says rests on what the player sees."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from typing import Literal, NamedTuple

from kf_widgets.bots import BOTS, Bot, Decision, SearcherBot, advice
from kf_widgets.bots.analysis import could_stop_key
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.guide import Button, Control, Page, Paragraph, button
from kf_widgets.matches.instructions import Help, instruction, news, round_of
from kf_widgets.matches.novelties import WORDS, Novelties
from kf_widgets.text.language import say

END = Move("end")
# Quick enough to ask at every decision.
QUICK_BOT = "beginner"
# Someone who has asked for a hint will wait longer than for a bot's move.
ADVISERS: dict[str, Callable[[int], Bot]] = {**BOTS, "searcher": partial(SearcherBot, patience=3)}


class Coaching(NamedTuple):
    """How a coach helps. The default is for someone who knows the game, and wants a word only now and then."""

    help: Sequence[Help] = ()
    """For a learner, the help in each of their first turns. After those, it comes on request."""
    hinter: str = "searcher"
    """The bot whose move is given as a hint."""
    minds_keys: bool = True
    """Whether it looks for a way to stop the opponent's key."""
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
        self.follow(moment)

    def follow(self, moment: Moment) -> None:
        self._moment = moment
        self._decisions: dict[str, Decision] = {}
        self._hint: Decision | None = None
        self._objection: Literal["key", "unused"] | None = None
        self._stoppable: bool | None = None
        self.novelties.notice(moment)

    # Advice

    @property
    def hint(self) -> Decision | None:
        """The move that it is showing, asked for or not."""
        return self._hint or (self._decision(self.coaching.hinter) if self._suggests else None)

    def give_hint(self) -> None:
        self._hint = self._decision(self.coaching.hinter)

    def after_hint(self) -> Moment:
        """Where the hint leads. The coach won't object to its own advice."""
        assert self.hint
        if self.hint.choice == END:
            self._settled_turn = self._moment.state.turn
        return self.hint.made_at(self._moment)

    def objects_to(self, after: Moment) -> bool:
        """Did this move end the turn too soon? If so, the next page says why. It objects once in a turn."""
        turn = self._moment.state.turn
        if after.action != END or self._moment.question or self._settled_turn == turn:
            return False
        if self._can_stop_key():
            self._objection, self._hint = "key", None
        elif self._decision(QUICK_BOT).choice != END:
            self._objection, self._hint = "unused", self._decision(QUICK_BOT)
        else:
            return False
        self._settled_turn = turn
        return True

    def _decision(self, bot: str) -> Decision:
        if bot not in self._decisions:
            self._decisions[bot] = ADVISERS[bot](self._seed).decide(self._moment)
        return self._decisions[bot]

    def _can_stop_key(self) -> bool:
        if self._stoppable is None:
            self._stoppable = self.coaching.minds_keys and could_stop_key(self._moment, self._moment.state.active)
        return self._stoppable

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
        advised = [Paragraph(advice(hint, self._moment), "hint")] if hint else []
        page = Page([], [button("do_it" if hint else "hint")], controls=self._controls(), locked=False)
        page = page._replace(spotlight=self._pointed_at(hint) if hint else ())
        if self._objection:
            rule = "turn.check" if self._objection == "key" else "main.any-number"
            nudge = Paragraph(say(f"coach.nudge.{self._objection}"), "mistake", rule)
            anyway = Button("end_anyway", say("coach.end_anyway"))
            return page._replace(paragraphs=[nudge, *advised], buttons=[*page.buttons, anyway])
        novelty = self.novelties.current
        links = [Button("lesson", say("coach.lesson"))] if novelty and self.coaching.has_lesson(novelty.rule) else []
        links += [Button("got_it", say("novelties.got_it"))] if novelty else []
        return page._replace(paragraphs=[*self._task(), *advised, *self.novelties.notes()], answers=links)

    def _task(self) -> list[Paragraph]:
        moment = self._moment
        if moment.state.step == "setup":
            return [Paragraph(say("coach.mulligan"), "task", "setup.mulligan")]
        # The house decides what can be done about a key, so the end of the turn would be too late to speak.
        if moment.state.step == "house" and not moment.question and self._can_stop_key():
            return [Paragraph(say("coach.stoppable"), "task", "turn.check")]
        if not self.coaching.help:
            return []
        return [*news(moment, self._help), instruction(moment, self._help, self._decision(QUICK_BOT).choice)]

    def _controls(self) -> list[Control]:
        offered = self.coaching.help and not (self._suggests and self._help == "full")
        return [Control("suggest", say("coach.suggest"), self._suggests, 0, 1)] if offered else []

    def _pointed_at(self, decision: Decision) -> list[int]:
        """The handle of the suggested card, since its title could also point at another copy."""
        choice, question = decision.choice, self._moment.question
        card = choice.card if isinstance(choice, Move) else question and question.answers[choice]
        return [card.handle] if isinstance(card, Card) else []
