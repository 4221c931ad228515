"""One game at the table, against a bot or between two people at one screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from kf_widgets.bots import BOTS
from kf_widgets.bots.opponent import Opponent
from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Game, Seating
from kf_widgets.game.log import LogLine
from kf_widgets.game.table import Table
from kf_widgets.guide import Button, Control, Page, Paragraph
from kf_widgets.lessons.coach import END
from kf_widgets.lessons.sessions.pace import Pace
from kf_widgets.matches.coaching import Coach
from kf_widgets.matches.looking_back import LookingBack
from kf_widgets.matches.saved import Notes, Saved, Slot
from kf_widgets.matches.seats import PERSON, MatchGame, covered_table, names
from kf_widgets.text.language import say

# Between two turns of the review, so that a click can get through.
BREATH = 0.05


def _button(id: str, primary: bool = False) -> Button:
    return Button(id, say(f"play.button.{id.partition(':')[0]}"), primary)


class Match:
    """Nothing happens by itself: whoever shows it calls `tick` `delay` seconds after each change, and `save`."""

    def __init__(self, start: Moment, notes: Notes, resumed: Saved | None = None) -> None:
        self.notes = notes
        self.bot = None if notes.opponent == PERSON else Opponent(BOTS[notes.opponent](notes.seed))
        self.game = MatchGame.at(start, Seating(names(notes.opponent), 0 if self.bot else None))
        self.game.bot = self.bot
        self.coach = Coach(notes.seed, notes.explained)
        self.pace = Pace()
        self.looking_back: LookingBack | None = None
        self.on_change: Callable[[], None] = lambda: None
        self.on_lesson: Callable[[str], None] = lambda rule: None
        # Whose secrets the screen may show: nobody's, until one of two people says that they are ready.
        self._at_screen = 0 if self.bot else None
        self._slot, self._saved, self._unsaved = Slot(resumed), (start, notes.coach), False
        self._arrive(start)
        self.game.observe(self._moved, "moment")

    # The course of the game

    def _moved(self, _change: object) -> None:
        moment, before = self.game.moment, self._latest
        if moment is before:
            return  # the echo of a move that we made or took back
        by_a_person = moment.parent is before and not self._is_bots(before)
        if by_a_person and self.notes.coach and self.coach.objects_to(moment):
            self.game.move_to(before)
        else:
            if by_a_person and self.notes.coach:
                self.coach.novelties.move_on()
            self._arrive(moment)
        self.on_change()

    def _arrive(self, moment: Moment) -> None:
        self._latest = moment
        self.coach.follow(moment)
        if not self.bot and self._at_screen != moment.state.active:
            self._at_screen = None
        reviewed = () if not self.notes.coach else (0,) if self.bot else (0, 1)
        self.looking_back = None if moment.state.winner is None else LookingBack(moment, reviewed)

    def _is_bots(self, moment: Moment) -> bool:
        return self.bot is not None and self.bot.is_due(moment)

    @property
    def covered(self) -> bool:
        return self._at_screen is None and self.game.winner is None

    @property
    def viewer(self) -> int:
        return 0 if self.bot or self.looking_back else self.game.active_player

    @property
    def delay(self) -> float | None:
        if back := self.looking_back:
            return BREATH if back.unreviewed and not back.replayed else None
        return self.pace.after(self.game.moment) if self._is_bots(self.game.moment) else None

    def tick(self) -> None:
        if self.looking_back:
            self.looking_back.review_a_turn()
            self.on_change()
        elif self.bot and self.bot.is_due(self.game.moment):
            self.game.move_to(self.bot.after_move(self.game.moment))

    def save(self) -> None:
        """Keep the game if it has changed. After a failure, the page says so until a later try succeeds."""
        if self._saved == (self.game.moment, self.notes.coach):
            return
        self._saved, failed = (self.game.moment, self.notes.coach), False
        try:
            self._slot.write(self.game, self.notes._replace(explained=tuple(sorted(self.coach.novelties.explained))))
        except OSError:
            failed = True
        if failed != self._unsaved:
            self._unsaved = failed
            self.on_change()

    # What is shown

    @property
    def names(self) -> tuple[str, str]:
        return names(self.notes.opponent)

    def stand_in(self) -> tuple[Table, Sequence[LogLine]] | None:
        """What to draw in place of the live game: the covered table, or the replay."""
        if self.looking_back and (moment := self.looking_back.replayed):
            then = Game.at(moment, Seating(self.names, 0, reveal=True))
            return then.table(), then.log
        return covered_table(self.game.moment, self.viewer, self.names) if self.covered else None

    @property
    def title(self) -> str:
        if self.looking_back:
            return say("play.title.replay" if self.looking_back.replayed else "play.title.over")
        if self.bot:
            return say("play.title.theirs" if self._is_bots(self.game.moment) else "play.title.yours")
        return self.names[self.game.active_player]

    def page(self) -> Page:
        page = self._page()
        if self._unsaved:
            page = page._replace(paragraphs=[Paragraph(say("play.cannot_save"), "mistake"), *page.paragraphs])
        return page

    def _page(self) -> Page:
        moment, coached = self.game.moment, self.notes.coach
        if self.looking_back:
            return self.looking_back.replay_page() if self.looking_back.replayed else self._ending(self.looking_back)
        progress = say("play.setup") if moment.state.step == "setup" else say("play.turn", n=moment.state.turn)
        if self.covered:
            text = say("play.cover", name=self.names[moment.state.active])
            return Page([Paragraph(text, "task")], [_button("ready", primary=True)], progress=progress)
        if self._is_bots(moment):
            return self.pace.page(moment, [], say("play.watch"), progress)
        page = self.coach.page(moment) if coached else Page([], locked=False)
        paragraphs = page.paragraphs or [Paragraph(say("play.coach_on" if coached else "play.coach_off"))]
        switch = Control("coach", say("play.coach"), coached, 0, 1)
        return page._replace(paragraphs=paragraphs, controls=[switch], progress=progress)

    def _ending(self, back: LookingBack) -> Page:
        state = self.game.moment.state
        assert state.winner is not None
        key = "person" if not self.bot else "lost" if state.winner else "won"
        most, fewest = state.sides[state.winner].keys, state.sides[1 - state.winner].keys
        result = say(f"play.result.{key}", name=self.names[state.winner], most=most, fewest=fewest)
        paragraphs = [Paragraph(result, "note" if key == "lost" else "success", "win.three-keys")]
        done, total = (sum(getattr(each, count) for each in back.reviews.values()) for count in ("done", "total"))
        below = say("analysis.working", done=done, total=total) if back.unreviewed else say("play.see_below")
        return Page([*paragraphs, Paragraph(below)], [_button("replay:start")], locked=False)

    # Buttons and controls

    def press(self, id: str) -> None:
        """One of the page's buttons."""
        game, coach = self.game, self.coach
        match id.split(":"):
            case ["ready"]:
                self._at_screen = game.active_player
            case ["hint"]:
                coach.give_hint(game.moment)
            case ["do_it"] if coach.hint:
                # The coach doesn't object to its own advice.
                coach.novelties.move_on()
                self._arrive(coach.hint.made_at(game.moment))
                game.move_to(self._latest)
            case ["end_anyway"]:
                game.do(END)
            case ["lesson"] if coach.novelties.current:
                self.on_lesson(coach.novelties.current.rule)
            case ["pause"]:
                self.pace.paused = not self.pace.paused
            case ["step"]:
                self.tick()
            case ["skip"]:
                while self._is_bots(game.moment):
                    self.tick()
            case ["replay", step] if self.looking_back:
                self.looking_back.replay(step)
        self.on_change()

    def adjust(self, id: str, value: int | bool) -> None:
        if id == "coach":
            self.notes = self.notes._replace(coach=bool(value))
            self.coach.follow(self.game.moment)
        else:
            self.pace.speed = value
        self.on_change()
