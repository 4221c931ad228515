"""One game at the table, against a bot or between two people at one screen."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from kf_widgets.bots import BOTS
from kf_widgets.bots.entrants import Entrant
from kf_widgets.bots.opponent import Opponent
from kf_widgets.engine.cards import Card
from kf_widgets.engine.history import Moment
from kf_widgets.game.game import Game
from kf_widgets.game.log import LogLine
from kf_widgets.game.table import Table
from kf_widgets.game.timeline import Seating
from kf_widgets.guide import Button, Control, Page, Paragraph
from kf_widgets.matches.alerts import blunder_page
from kf_widgets.matches.coach import END, Coach, Coaching
from kf_widgets.matches.guest import Guest
from kf_widgets.matches.looking_back import LookingBack
from kf_widgets.matches.pace import Pace, cards_played
from kf_widgets.matches.recap import Recap, recap_at
from kf_widgets.matches.saved import Notes, Slot
from kf_widgets.matches.seats import PERSON, MatchGame, covered_table, is_final, names
from kf_widgets.text.language import say

# Between two slices of the review, so that a click can get through.
BREATH = 0.05


class Match:
    """Nothing happens by itself: whoever shows it calls `tick` `delay` seconds after each change.
    After a change has been shown, they call `save` and `check_move`.

    Its `warnings`, such as that a resumed game has lost its history, are shown until a person's next decision.
    """

    def __init__(
        self, start: Moment, notes: Notes, slot: Slot, coaching: Coaching, own_bot: Entrant | None = None
    ) -> None:
        self.guest = Guest(notes, own_bot) if notes.own_bot else None
        self.game = MatchGame.at(start, Seating(viewer=None if notes.opponent == PERSON else 0))
        self.pace = Pace()
        self.warnings: list[str] = []
        self.on_change: Callable[[], None] = lambda: None
        self.on_lesson: Callable[[str], None] = lambda rule: None
        self.begin(start, notes, slot, coaching)
        self.game.observe(self._moved, "moment")

    # The course of the game

    def begin(self, start: Moment, notes: Notes, slot: Slot, coaching: Coaching) -> None:
        """Put a game on the table. It is saved from its next change on."""
        self.notes, self.slot = notes, slot
        self.bot = self.game.bot = None if notes.opponent == PERSON else Opponent(BOTS[notes.opponent](notes.seed))
        self.coach = Coach(coaching, notes.seed, notes.explained, start)
        # Whose secrets the screen may show: nobody's, until one of two people says that they are ready.
        self._at_screen = 0 if self.bot else None
        self._saved, self._unsaved = (start, notes.coach), False
        self.arrive(start)
        self.game.seating = self.game.seating._replace(names=self.names)
        self.game.move_to(start)

    def _moved(self, _change: object) -> None:
        moment, before = self.game.moment, self._latest
        if moment is before:
            return  # the echo of a move that we took back
        one_step = moment.parent is before
        coached = one_step and self.notes.coach and not self.is_bots(before)
        if coached and self.coach.objects_to(moment):
            self.game.go_from(moment, before)
        else:
            doubted = coached and not self.coach.has_advised(moment)
            if coached:
                self.coach.novelties.move_on()
            if not (one_step and self.is_bots(before)):
                self.dismiss_remarks()
            self.arrive(moment)
            # Once the screen has changed hands, a word about the move could give a hand away.
            if doubted and not self.covered:
                self.coach.doubt_move()
        self.on_change()

    def arrive(self, moment: Moment) -> None:
        self._latest = moment
        if self.guest:
            self.guest.failure = None
        self.coach.follow(moment)
        if not self.bot and self._at_screen != moment.state.active:
            self._at_screen = None
        over = moment.state.winner is not None
        self.looking_back = LookingBack(moment, self.reviewed_seats, numbered=not self.bot) if over else None
        self._recap = None if self.is_bots(moment) else recap_at(moment)

    def may_preview(self, then: Moment) -> bool:
        """Whether the page may have this moment before the click: it gives nothing away, and is sure to stand."""
        now = self.game.moment
        if then is now or self.covered or self.looking_back or then.state.winner is not None:
            return False
        # The coach may take back the end of a turn.
        return then.action != END and not self.is_bots(now) and not is_final(now, then)

    def dismiss_remarks(self) -> None:
        self.warnings = []

    def is_bots(self, moment: Moment) -> bool:
        return self.bot is not None and self.bot.is_due(moment)

    @property
    def held_up(self) -> bool:
        return self.guest is not None and self.guest.holds_up_the_game

    @property
    def reviewed_seats(self) -> Sequence[int]:
        return () if not self.notes.coach else (0,) if self.bot else (0, 1)

    @property
    def delay(self) -> float | None:
        if back := self.looking_back:
            return BREATH if back.unreviewed and not (back.replayed or back.stopped) else None
        waits = self.coach.blunder or self.held_up or not self.is_bots(self.game.moment)
        return None if waits else self.pace.after(self.game.moment)

    def tick(self) -> None:
        moment = self.game.moment
        if self.looking_back:
            self.looking_back.review_further()
            self.on_change()
        elif self.bot and self.bot.is_due(moment):
            self.game.go_from(moment, (self.guest or self.bot).after_move(moment))
            if self.held_up:
                self.on_change()

    def check_move(self) -> None:
        if self.coach.check_move():
            self.on_change()

    def save(self, even_unchanged: bool = False) -> None:
        """After a failure, the page says so until a later try succeeds."""
        if self._saved == (self.game.moment, self.notes.coach) and not even_unchanged:
            return
        self._saved = self.game.moment, self.notes.coach
        notes = self.notes._replace(explained=tuple(sorted(self.coach.novelties.explained)))
        failed = not self.slot.write(self.game.fork(), notes)
        if self.slot.has_parted:
            self.tell_of_parting()
        if self.slot.has_parted or failed != self._unsaved:
            self._unsaved = failed
            self.on_change()

    def tell_of_parting(self) -> None:
        if (text := say("play.saved.parted")) not in self.warnings:
            self.warnings.append(text)

    # What is shown

    @property
    def names(self) -> tuple[str, str]:
        return names(self.notes.opponent, self.guest.name if self.guest and not self.guest.replaced else "")

    @property
    def covered(self) -> bool:
        return self._at_screen is None and self.game.winner is None

    @property
    def viewer(self) -> int:
        return 0 if self.bot or self.looking_back else self.game.active_player

    @property
    def on_show(self) -> list[Card]:
        """The cards that the bot has just played."""
        moment = self._latest
        return cards_played(moment) if moment.parent and self.is_bots(moment.parent) and not self.looking_back else []

    @property
    def recap(self) -> Recap | None:
        """The turn that a person must catch up on. Between two people, it is told on the cover."""
        return self._recap if self.bot or self.covered else None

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
            return say("play.title.theirs" if self.is_bots(self.game.moment) else "play.title.yours")
        return self.names[self.game.active_player]

    def page(self) -> Page:
        page = self.page_of_the_game()
        warnings = [*self.warnings, *([say("play.saved.cannot_save")] if self._unsaved else [])]
        return page._replace(paragraphs=[*(Paragraph(text, "mistake") for text in warnings), *page.paragraphs])

    def page_of_the_game(self) -> Page:
        moment, coached = self._latest, self.notes.coach
        if back := self.looking_back:
            return back.replay_page() if back.replayed else back.ending_page(self.names)
        progress = say("play.setup") if moment.state.step == "setup" else say("play.turn", n=moment.state.turn)
        if self.covered:
            text = say("play.cover", name=self.names[moment.state.active])
            return Page([Paragraph(text, "task")], [Button("ready", say("play.button.ready"), True)], progress=progress)
        if blunder := self.coach.blunder:
            return blunder_page(blunder, self.game.can_undo_to(blunder.start))._replace(progress=progress)
        if self.guest and self.held_up:
            return self.guest.page()._replace(progress=progress)
        if self.is_bots(moment):
            notes = self.coach.novelties.notes(with_earlier=False) if coached else []
            return self.pace.page(moment, notes)._replace(progress=progress)
        page = self.coach.page() if coached else Page([], locked=False)
        paragraphs = page.paragraphs or [Paragraph(say("play.coach_on" if coached else "play.coach_off"))]
        # A learner's coach stays on.
        controls = page.controls if self.coach.coaching.help else [Control("coach", say("play.coach"), coached, 0, 1)]
        buttons = page.buttons if self.bot else [*page.buttons, Button("cover", say("play.button.cover"))]
        return page._replace(paragraphs=paragraphs, buttons=buttons, controls=controls, progress=progress)

    def spare_buttons(self) -> list[Button]:
        """Those that are always at hand, but too seldom needed to take room in the guide."""
        return []

    # Buttons and controls

    def press(self, id: str) -> None:
        """One of the page's buttons."""
        game, coach = self.game, self.coach
        match id.split(":"):
            case ["ready"]:
                self._at_screen = game.active_player
            case ["cover"] if not self.bot:
                self._at_screen = None
            case ["hint"]:
                coach.give_hint()
            case ["do_it"] if coach.hint:
                game.go_from(self._latest, coach.after_hint())
            case ["end_anyway"]:
                game.do(END)
            case ["take_back"] if (blunder := coach.blunder) and game.can_undo_to(blunder.start):
                while game.moment is not blunder.start:
                    game.undo()
            case ["play_on"]:
                coach.blunder = None
            case ["lesson"] if coach.novelties.current:
                self.on_lesson(coach.novelties.current.rule)
            case ["got_it"]:
                coach.novelties.put_away()
                self.save(even_unchanged=True)
            case ["pause"]:
                self.pace.paused = not self.pace.paused
            case ["step"]:
                self.tick()
            case ["skip"]:
                while self.is_bots(game.moment) and not self.held_up:
                    self.tick()
            case ["replace"] if self.guest:
                self.guest.replaced = True
            case ["retry"] if self.guest:
                self.guest.failure = None
                self.tick()
            case ["stand_in"] if self.guest and self.guest.failure:
                game.go_from(self._latest, self.guest.stand_in.after_move(self._latest))
            case ["review", step] if self.looking_back:
                self.looking_back.stopped = step == "stop"
            case ["replay", step] if self.looking_back:
                self.looking_back.replay(step)
        self.on_change()

    def adjust(self, id: str, value: int | bool) -> None:
        if id == "coach":
            self.notes = self.notes._replace(coach=bool(value))
            self.coach.follow(self._latest)
        elif id == "suggest":
            self.coach.suggesting = bool(value)
        else:
            self.pace.speed = value
        self.on_change()
