"""Playing a guided game against the beginner bot."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from kf_widgets.bots import BeginnerBot, Decision, advice, play_on
from kf_widgets.bots.opponent import Opponent
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.lessons import kept_game
from kf_widgets.lessons.coach import Novelties
from kf_widgets.lessons.guided_game import GuidedGame
from kf_widgets.lessons.sessions import guiding
from kf_widgets.lessons.sessions.base import Button, Control, Page, Paragraph, Session, button
from kf_widgets.lessons.sessions.pace import Pace
from kf_widgets.lessons.story import Story

END = Move("end")


class Playing(Session):
    """The bot moves only in `on_step`. Whoever shows the session calls that `delay` seconds after each change."""

    def __init__(self, lesson: GuidedGame) -> None:
        self.guided = lesson
        super().__init__(lesson, lesson.opening())
        self.opponent = Opponent(BeginnerBot(lesson.seed))
        self.pace = Pace()
        self.novelties = Novelties()
        self.games_played = 0
        self._dealt = False
        self._latest = self.start
        # Set once the learner has switched suggestions on or off; until then, they come with full help.
        self._suggesting: bool | None = None
        self._nudged_in: int | None = None
        # What has been asked for, or has to be said, at this moment only.
        self._hinted = self._nudging = False
        self._remark = ""
        self._suggestion: tuple[Moment, Decision] | None = None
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
        elif moment.parent and self._ends_too_soon(moment.parent, moment):
            self._go(moment.parent)
            self._nudged_in, self._nudging = moment.parent.state.turn, True
        else:
            self._learner_moved(moment)

    def _ends_too_soon(self, before: Moment, after: Moment) -> bool:
        ended = after.action == END and not before.question and before.state.active == 0
        return ended and self._nudged_in != before.state.turn and self._suggested(before).choice != END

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

    def _suggested(self, moment: Moment) -> Decision:
        if not self._suggestion or self._suggestion[0] is not moment:
            self._suggestion = moment, self.opponent.bot.decide(moment)
        return self._suggestion[1]

    @property
    def delay(self) -> float | None:
        """Seconds until the opponent's next move, or None if none is to come by itself."""
        if not self._dealt or not self.opponent.is_due(self.game.moment):
            return None
        return self.pace.delay(" ".join(each.text for each in guiding.latest_move(self.game.moment)))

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
        decision = self._suggested(moment)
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
            spotlight=_pointed_at(decision, moment) if suggesting else (),
        )

    def _their_turn(self, moment: Moment) -> Page:
        card = moment.action.card if isinstance(moment.action, Move) else None
        return Page(
            [*guiding.latest_move(moment), *self._novelty()] or [Paragraph(self.lesson.words("watch"))],
            self.pace.buttons(),
            controls=self.pace.controls(),
            progress=self.lesson.words("their_turn"),
            locked=False,
            spotlight=[str(card.handle)] if card and card in moment.state.in_play else (),
        )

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
        self._learner_moved(self._suggested(self.game.moment).made_at(self.game.moment))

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
        self._nudged_in = None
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


def _pointed_at(decision: Decision, moment: Moment) -> list[str]:
    """The handle of the suggested card, since its title could also point at another copy."""
    choice = decision.choice
    card = choice.card if isinstance(choice, Move) else moment.question and moment.question.answers[choice]
    return [str(card.handle)] if isinstance(card, Card) else []
