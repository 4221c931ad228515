"""A guided game as a match: the lesson's welcome and ending, and which of the learner's games is on the table."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Literal

from kf_widgets.engine.history import Moment
from kf_widgets.game.log import LogLine
from kf_widgets.game.table import Table
from kf_widgets.guide import Button, Page, Paragraph
from kf_widgets.lessons.course.outline import BEGINNERS_LESSONS, lesson_with
from kf_widgets.lessons.guided_game import GuidedGame
from kf_widgets.lessons.guided_saves import latest_guided_games, saved_guided_games
from kf_widgets.lessons.progress import progress
from kf_widgets.matches.instructions import round_of
from kf_widgets.matches.novelties import Novelty
from kf_widgets.matches.saved import SavedMatch, Slot
from kf_widgets.matches.stops import StoppingMatch
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say


def _known_rules() -> frozenset[str]:
    """Those that finished lessons have taught, and guided games have explained. A puzzle teaches none."""
    finished = map(lesson_with, progress().read().finished & BEGINNERS_LESSONS)
    teaching = (each for each in finished if not (isinstance(each, GuidedGame) or getattr(each, "puzzle", False)))
    explained = (saved.notes.explained for _, saved in latest_guided_games())
    return frozenset().union(*(each.rules for each in teaching), *explained)


class GuidedMatch(StoppingMatch):
    """It opens the latest saved game. Starting over, or playing on in two tabs, leaves others, which it offers."""

    def __init__(self, lesson: GuidedGame) -> None:
        self.lesson, self._saves = lesson, saved_guided_games(lesson)
        self.known = _known_rules()
        self.finished = False
        self.done = lesson.id in progress().read().finished
        # How the game came to be on the table, until the learner's next decision in it.
        self._greeting: Literal["welcome", "resumed", "started_over", "switched"] | None = "welcome"
        self._other: SavedMatch | None = None
        self._unopenable: set[str] = set()
        super().__init__(lesson.opening(), lesson.notes(), Slot(self._saves), lesson.coaching())
        saved, messages = self._saves.listed()
        self.warnings += messages
        if any(map(self._resume, saved)):
            self._greeting = "resumed"
        self._other = next(iter(self._unfinished(saved)), None)
        self._hear_of_progress()

    # Which game is on the table

    def _resume(self, saved: SavedMatch) -> bool:
        try:
            moment, notes, slot, losses = self._saves.resume(saved)
        except KeyForgeError as refusal:
            self._unopenable.add(saved.name)
            self.warnings.append(str(refusal))
            return False
        self._change_game(moment, notes.games_played, notes.explained, slot)
        self.warnings += losses
        return True

    def _change_game(self, start: Moment, games_played: int, explained: Sequence[str], slot: Slot) -> None:
        if self._greeting != "welcome" and self.game.step == "setup" and not self.game.can_undo:
            self.slot.clear()  # Nothing has been decided in it.
        self.begin(start, self.lesson.notes(games_played, explained), slot, self.lesson.coaching(games_played))

    def _deal(self, games_played: int) -> None:
        explained = sorted(self.coach.novelties.explained)
        self._change_game(self.lesson.opening(games_played), games_played, explained, Slot(self._saves))

    def _unfinished(self, saved: Sequence[SavedMatch]) -> list[SavedMatch]:
        return [each for each in saved if not (each.over or self.slot.holds(each) or each.name in self._unopenable)]

    def press(self, id: str) -> None:
        if id not in ("deal", "new_game", "play_again", "other_game"):
            return super().press(id)
        # Both games are on one page, so the other may have been played since this one opened.
        self.warnings, self.known = [], _known_rules()
        if id == "other_game" and self._other:
            self._greeting = "switched" if self._resume(self._other) else self._greeting
        elif id == "deal":
            self._greeting = None
        else:
            # Whoever gives up a game keeps the help that they had.
            self._deal(self.notes.games_played + (id == "play_again"))
            self._greeting = "started_over" if id == "new_game" else None
        # The latest to be saved is the one that a reloaded page opens.
        self.save(even_unchanged=True)
        others = self._unfinished(self._saves.listed(tidy=False)[0])
        # After a switch comes the game that has waited longest, so that the button leads through them all.
        self._other = others[-1 if self._greeting == "switched" else 0] if others else None
        return self.on_change()

    def tell_of_parting(self) -> None:
        super().tell_of_parting()
        self._other = next(iter(self._unfinished(self._saves.listed(tidy=False)[0])), None)

    def dismiss_remarks(self) -> None:
        super().dismiss_remarks()
        self._greeting = None

    # The course's progress

    def arrive(self, moment: Moment) -> None:
        super().arrive(moment)
        if moment.state.winner is not None and not self.finished:
            self.finished = self.done = True
            progress().finish(self.lesson.id)
            self._hear_of_progress()

    def _hear_of_progress(self) -> None:
        self.warnings += filter(None, [progress().take_news()])

    # What is shown

    @property
    def names(self) -> tuple[str, str]:
        return "", ""

    @property
    def stop(self) -> Novelty | None:
        return None if self._greeting == "welcome" else super().stop

    @property
    def title(self) -> str:
        return say("novelties.title") if self.stop else self.lesson.words("title")

    @property
    def reviewed_seats(self) -> Sequence[int]:
        return ()

    def stand_in(self) -> tuple[Table, Sequence[LogLine]] | None:
        """Until the hands are drawn, the table before that."""
        if self._greeting != "welcome":
            return super().stand_in()
        frames = self.game.frames()
        undealt = frames[: next(number for number, frame in enumerate(frames) if frame.line.kind == "drew")]
        return undealt[-1].table, [frame.line for frame in undealt]

    def page_of_the_game(self) -> Page:
        words = self.lesson.words
        if self._greeting == "welcome":
            paragraphs = [Paragraph(words("task"), "task", "win.three-keys"), Paragraph(words("decks"))]
            return Page([*paragraphs, Paragraph(words("setup"))], [self._button("deal", primary=True)])
        if stop := self.stop:
            page = self.page_of_the_stop(stop)
        else:
            page = self._ending() if self.looking_back else self._in_play()
        return page._replace(buttons=[*page.buttons, *self._ways_out()]) if self._greeting else page

    def spare_buttons(self) -> list[Button]:
        return [] if self._greeting else self._ways_out()

    def _ways_out(self) -> list[Button]:
        buttons = [] if self.looking_back or self._greeting == "started_over" else [self._button("new_game")]
        if self._other:
            buttons.append(Button("other_game", self.lesson.words("button.other_game", n=round_of(self._other.turn))))
        return buttons

    def _in_play(self) -> Page:
        page, moment, words = super().page_of_the_game(), self.game.moment, self.lesson.words
        turn = words("their_turn") if self.is_bots(moment) else words("your_turn", n=round_of(moment.state.turn))
        page = page._replace(progress="" if moment.state.step == "setup" else turn)
        if self._greeting in ("resumed", "switched"):
            # It isn't as they left it if something has been lost.
            remarks = [] if self.warnings else [Paragraph(words(self._greeting))]
            return page._replace(paragraphs=[*remarks, *page.paragraphs])
        if self._greeting == "started_over" and self._other:
            return page._replace(paragraphs=[Paragraph(words("started_over")), *page.paragraphs])
        return page

    def _ending(self) -> Page:
        state, words = self.game.moment.state, self.lesson.words
        won = state.winner == 0
        score = words("won" if won else "lost", yours=state.sides[0].keys, theirs=state.sides[1].keys)
        paragraphs = [Paragraph(score, "success" if won else "note", "win.three-keys"), Paragraph(words("success"))]
        return Page(paragraphs, [self._button("play_again", True)], locked=False, ending="won" if won else "seen")

    def _button(self, name: str, primary: bool = False) -> Button:
        return Button(name, self.lesson.words(f"button.{name}"), primary)
