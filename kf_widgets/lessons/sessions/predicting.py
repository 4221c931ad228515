"""Answering a prediction, and then seeing it played."""

from __future__ import annotations

import zlib
from collections.abc import Sequence
from functools import reduce

from kf_widgets.engine.stats import KEYS_TO_WIN
from kf_widgets.guide import Button, Page, Paragraph, button
from kf_widgets.lessons.kinds import Ask, Prediction
from kf_widgets.lessons.sessions.base import Session
from kf_widgets.lessons.sessions.straying import Stray
from kf_widgets.scripts.moves import ScriptedMove
from kf_widgets.scripts.statements import Value
from kf_widgets.scripts.story import Story, play_out, starting_point
from kf_widgets.text.language import say, settings

NUMBERS_OFFERED = 5


class Predicting(Session):
    def __init__(self, prediction: Prediction) -> None:
        self.prediction = prediction
        super().__init__(prediction, starting_point(prediction.start))
        self.guesses: list[Value] = []
        self._steps_made = 0
        self._checkpoint = self.start
        self._stray: Stray | None = None
        self._stories: dict[str, Story] = {}

    @property
    def story(self) -> Story:
        # A refusal is worded as it is made, so each language has its own.
        if settings.language not in self._stories:
            self._stories[settings.language] = play_out(self.start, self.prediction.script)
        return self._stories[settings.language]

    def options(self, ask: Ask) -> list[Value]:
        """For a number, a run around the answer, in which its place gives nothing away."""
        answer = ask.fact.of(self.story)
        if isinstance(answer, bool):
            return [True, False]
        if not isinstance(answer, int):
            return list(dict.fromkeys([*ask.fact.choices, answer]))
        if ask.fact.name == "keys":
            return [*range(KEYS_TO_WIN + 1)]
        least = max(0, answer - zlib.crc32(f"{self.story.digest()}{ask.fact.name}".encode()) % NUMBERS_OFFERED)
        slips = (each for each in ask.mistakes.values() if isinstance(each, int))
        return [*sorted({*range(least, least + NUMBERS_OFFERED), *slips})]

    def _question(self, number: int) -> str:
        fact = self.prediction.asks[number].fact
        return self.lesson.words(f"question{number + 1}") or fact.question(self.story)

    @property
    def _all_guessed(self) -> bool:
        return len(self.guesses) == len(self.prediction.asks)

    @property
    def _played(self) -> bool:
        return self._steps_made == len(self.prediction.script)

    @property
    def _all_right(self) -> bool:
        return self.guesses == [ask.fact.of(self.story) for ask in self.prediction.asks]

    def _page(self) -> Page:
        prediction, story = self.prediction, self.story
        if not self._all_guessed:
            number = len(self.guesses)
            ask = prediction.asks[number]
            answers = [Button(f"answer:{at}", ask.fact.label(each, story)) for at, each in enumerate(self.options(ask))]
            paragraphs = [Paragraph(task)] if (task := prediction.words("task")) else []
            paragraphs.append(Paragraph(self._question(number), "task"))
            progress = say("lesson.progress", n=number + 1, total=len(prediction.asks)) if prediction.asks[1:] else ""
            return Page(paragraphs, answers=answers, progress=progress, spotlight=prediction.spotlight)
        if not self._played:
            paragraphs = [Paragraph(prediction.words("do") or self._moves_left(), "task")]
            if self._stray:
                paragraphs.append(self._stray.paragraph())
            if not prediction.words("do"):
                paragraphs += self._reminder()
            return Page(paragraphs, [button("do_it")], locked=False, spotlight=prediction.spotlight)
        buttons = [button("watch", primary=not self._all_right)] if story.events else []
        return Page(self._results(story), [*buttons, button("again")], ending="won" if self._all_right else "seen")

    def _moves_left(self) -> str:
        left = self.prediction.script[self._steps_made :]
        named = [f"**{each.words()}**" for each in left if isinstance(each, ScriptedMove)]
        if len(named) < len(left):
            return say("lesson.now_play_it")
        moves = reduce(lambda first, second: say("lesson.and_then", first=first, second=second), named)
        return say("lesson.now_play", moves=moves)

    def _reminder(self) -> list[Paragraph]:
        """The situation, and each question with the learner's answer."""
        told = [self.prediction.words("task")]
        for number, (ask, guess) in enumerate(zip(self.prediction.asks, self.guesses, strict=True)):
            label = ask.fact.label(guess, self.story)
            told.append(say("lesson.your_answer", question=self._question(number), guess=label))
        return [Paragraph(text) for text in told if text]

    def _results(self, story: Story) -> Sequence[Paragraph]:
        prediction = self.prediction
        answers = [ask.fact.of(story) for ask in prediction.asks]
        values = {f"answer{number}": answer for number, answer in enumerate(answers, 1)}
        paragraphs, slips_explained = [], 0
        for ask, guess, answer in zip(prediction.asks, self.guesses, answers, strict=True):
            key = "lesson.right" if guess == answer else "lesson.wrong"
            text = say(key, result=ask.fact.result(story), guess=ask.fact.label(guess, story))
            if mistake := next((name for name, value in ask.mistakes.items() if value == guess != answer), None):
                text = f"{text} {prediction.feedback(mistake, **values)}"
                slips_explained += 1
            paragraphs.append(Paragraph(text, "success" if guess == answer else "mistake"))
        rule = story.refusal.rule if story.refusal else self.main_rule
        moral = prediction.words("success", **values) or str(story.refusal or "")
        slips = sum(each.tone == "mistake" for each in paragraphs)
        if 0 < slips == slips_explained or not moral:
            return [*paragraphs[:-1], paragraphs[-1]._replace(rule=rule)]
        return [*paragraphs, Paragraph(moral, "note", rule)]

    def on_answer(self, index: str) -> None:
        self.guesses.append(self.options(self.prediction.asks[len(self.guesses)])[int(index)])
        if self._all_guessed and (self._played or not self.prediction.by_hand):
            self.on_do_it()

    def on_do_it(self) -> None:
        # In this order, or the move would first bring up the page that asks for it.
        self._conclude()
        self._steer(self.story.now)

    def _conclude(self) -> None:
        self._steps_made = len(self.prediction.script)
        self.finished = True
        self.ended_wrong = not self._all_right
        self.missed |= self.ended_wrong

    def after_move(self) -> None:
        if self.game.moment is self._checkpoint:
            return
        asked = self.prediction.script[self._steps_made] if self._all_guessed and not self._played else None
        on_track = asked and self._is_the_step(self._checkpoint, asked, True)
        self._stray = Stray(self.game.moment, asked) if asked and not on_track and not self.game.can_redo else None
        if not on_track:
            self._steer(self.story.now if self._played else self._checkpoint)
        elif not self.game.choice:
            self._checkpoint = self.game.moment
            self._steps_made += 1
            if self._played:
                self._conclude()

    def on_watch(self) -> None:
        self._watch(self.story)

    def on_again(self) -> None:
        self.guesses, self._steps_made, self._checkpoint, self._stray = [], 0, self.start, None
        self._steer(self.start)

    def _stories_to_study(self, known: bool) -> Sequence[Story]:
        return [self.story]

    def _text_form(self) -> Sequence[str]:
        return [*map(self._question, range(len(self.prediction.asks))), *self._opening_and_digest(self.story)]
