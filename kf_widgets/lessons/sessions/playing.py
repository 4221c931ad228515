"""Playing a guided game against the beginner bot."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from kf_widgets.bots import BeginnerBot, advice, play_on
from kf_widgets.bots.opponent import Opponent
from kf_widgets.engine.history import Moment
from kf_widgets.guide import Button, Control, Page, Paragraph, button
from kf_widgets.lessons import kept_game
from kf_widgets.lessons.coach import END, Adviser, Novelties
from kf_widgets.lessons.guided_game import GuidedGame
from kf_widgets.lessons.sessions import guiding
from kf_widgets.lessons.sessions.base import Session
from kf_widgets.lessons.sessions.pace import Pace
from kf_widgets.scripts.story import Story


class Playing(Session):
    """The bot moves only in `on_step`. Whoever shows the session calls that `delay` seconds after each change."""

    def __init__(self, lesson: GuidedGame) -> None:
        self.guided = lesson
        super().__init__(lesson, lesson.opening())
        self.opponent = Opponent(BeginnerBot(lesson.seed))
        self.adviser = Adviser(self.opponent.bot)
        self.pace = Pace()
        self.novelties = Novelties()
        self.games_played = 0
        self._dealt = False
        self._latest = self.start
        # Set once the learner has switched suggestions on or off; until then, they come with full help.
        self._suggesting: bool | None = None
        # What has been asked for, or has to be said, at this moment only.
        self._hinted = self._nudging = False
        self._remark = ""
        self._path: Path | None = None

    def keep_in(self, path: Path) -> None:
        """Go on with the game that is kept there, if any, and keep every move from now on."""
        try:
            kept = kept_game.fetch(path)
        except kept_game.Unreadable:
            kept, self._remark = None, "unreadable"
        if kept:
            self.games_played, self.novelties, self._dealt = kept.games_played, Novelties(kept.explained), True
            self._go(kept.moment)
            self._remark = "resumed" if kept.moment.state.winner is None else ""
        self._path = path

    # The course of the game

    def after_move(self) -> None:
        moment = self.game.moment
        if moment is self._latest:
            return  # the echo of a move that we took back
        if self.game.can_redo:
            self._go(self.opponent.rewound(moment))
        elif moment.parent and moment.parent.state.active == 0 and self.adviser.objection(moment):
            self._go(moment.parent)
            self._nudging = True
        else:
            self._learner_moved(moment)

    def _learner_moved(self, moment: Moment) -> None:
        self.novelties.move_on()
        self._go(moment)

    def _go(self, moment: Moment) -> None:
        self._latest = moment
        if moment is not self.game.moment:
            self._steer(moment)
        self._dealt, self._hinted, self._nudging, self._remark = True, False, False, ""
        self.novelties.notice(moment)
        self.finished |= moment.state.winner is not None
        if self._path:
            try:
                explained = sorted(self.novelties.explained)
                kept_game.keep(self._path, kept_game.KeptGame(moment, self.games_played, explained))
            except OSError:
                self._path, self._remark = None, "cannot_keep"

    @property
    def delay(self) -> float | None:
        """Seconds until the opponent's next move, or None if none is to come by itself."""
        if not self._dealt or not self.opponent.is_due(self.game.moment):
            return None
        return self.pace.after(self.game.moment)

    # Pages

    def _page(self) -> Page:
        moment = self.game.moment
        if moment.state.winner is not None:
            return self._ending()
        if not self._dealt:
            page = self._welcome()
        else:
            page = self._their_turn(moment) if self.opponent.is_due(moment) else self._your_turn(moment)
        if self._remark:
            buttons = [*page.buttons, self._button("new_game")] if self._remark == "resumed" else page.buttons
            remark = Paragraph(self.lesson.words(self._remark))
            page = page._replace(paragraphs=[remark, *page.paragraphs], buttons=buttons)
        return page

    def _button(self, name: str, primary: bool = False) -> Button:
        return Button(name, self.lesson.words(f"button.{name}"), primary)

    def _welcome(self) -> Page:
        frames = self.game.frames()
        undealt = next(number for number, frame in enumerate(frames) if frame.line.kind == "drew")
        words = self.lesson.words
        paragraphs = [Paragraph(words("task"), "task", "win.three-keys"), Paragraph(words("setup"))]
        return Page(paragraphs, [self._button("deal", primary=True)], frames=frames[:undealt])

    def _your_turn(self, moment: Moment) -> Page:
        lesson, help = self.lesson, guiding.help_at(moment, self.games_played)
        decision = self.adviser.suggested(moment)
        always = help == "full" if self._suggesting is None else self._suggesting
        suggesting = always or self._hinted or self._nudging
        if self._nudging:
            paragraphs = [Paragraph(lesson.words("nudge"), "mistake", "main.any-number")]
            buttons = [self._button("end_anyway")]
        else:
            task = guiding.instruction(lesson, moment, help, decision.choice)
            paragraphs = [*guiding.news(lesson, moment, help), task]
            buttons = [button("do_it" if suggesting else "hint")]
        if suggesting:
            paragraphs.append(Paragraph(advice(decision, moment), "hint"))
        return Page(
            [*paragraphs, *([] if self._nudging else self._novelty())],
            buttons,
            controls=[] if always and help == "full" else [Control("suggest", lesson.words("suggest"), always, 0, 1)],
            progress=lesson.words("your_turn", n=guiding.round_of(moment)) if moment.state.step != "setup" else "",
            locked=False,
            spotlight=guiding.pointed_at(decision, moment) if suggesting else (),
        )

    def _their_turn(self, moment: Moment) -> Page:
        words = self.lesson.words
        return self.pace.page(moment, self._novelty(), words("watch"), words("their_turn"))

    def _novelty(self) -> list[Paragraph]:
        novelty = self.novelties.current
        return [Paragraph(novelty.text, "note", novelty.rule)] if novelty else []

    def _ending(self) -> Page:
        state, words = self.game.moment.state, self.lesson.words
        won = state.winner == 0
        score = words("won" if won else "lost", yours=state.sides[0].keys, theirs=state.sides[1].keys)
        paragraphs = [Paragraph(score, "success" if won else "note", "win.three-keys"), Paragraph(words("success"))]
        return Page(paragraphs, [self._button("play_again", True)], locked=False, ending="won" if won else "seen")

    # Buttons and controls

    def on_deal(self) -> None:
        self._go(self.game.moment)

    def on_hint(self) -> None:
        self._hinted = True

    def on_do_it(self) -> None:
        self._learner_moved(self.adviser.suggested(self.game.moment).made_at(self.game.moment))

    def on_end_anyway(self) -> None:
        self._learner_moved(self.game.moment.after(END))

    def on_step(self) -> None:
        self._go(self.opponent.after_move(self.game.moment))

    def on_skip(self) -> None:
        while self.opponent.is_due(self.game.moment):
            self.on_step()

    def on_pause(self) -> None:
        self.pace.paused = not self.pace.paused

    def on_new_game(self) -> None:
        """Whoever gives up a game keeps the help that they had."""
        self.adviser = Adviser(self.opponent.bot)
        self.novelties = Novelties(self.novelties.explained)
        self._go(self.guided.opening(self.games_played))

    def on_play_again(self) -> None:
        self.games_played += 1
        self.on_new_game()

    def adjust(self, name: str, value: int | bool) -> None:
        if name == "suggest":
            self._suggesting = bool(value)
        else:
            self.pace.speed = value
        self.on_change()

    def _text_form(self) -> Sequence[str]:
        end = play_on(self.start, [self.opponent.bot] * 2)
        return self._opening_and_digest(Story(self.start, end))
