"""Turning the knobs of an exploration, and comparing a move with and without a keyword."""

from __future__ import annotations

from collections.abc import Sequence

from kf_widgets.game.game import Game
from kf_widgets.lessons.facts import Fact
from kf_widgets.lessons.kinds import Comparison, Exploration
from kf_widgets.lessons.sessions.base import Button, Control, Page, Paragraph, Session, button
from kf_widgets.lessons.steps import Step, game_at, play_out
from kf_widgets.lessons.story import Story
from kf_widgets.text.catalogue import lookup
from kf_widgets.text.language import say, settings


def played(game: Game, script: Sequence[Step]) -> Story:
    start = game.moment.straight_from(None)
    return Story(start, *play_out(start, script))


def results(story: Story, facts: Sequence[Fact]) -> list[str]:
    """What the engine made of the script, a sentence for each fact."""
    lines = [
        say("lesson.result", fact=fact.words("result", story), answer=fact.label(fact.of(story), story))
        for fact in facts
    ]
    return [*lines, str(story.refusal)] if story.refusal else lines


def _plain(lines: Sequence[str]) -> list[str]:
    return [line.replace("**", "") for line in lines]


class Exploring(Session):
    def __init__(self, exploration: Exploration) -> None:
        self.exploration = exploration
        self.values = {name: knob.value for name, knob in exploration.knobs.items()}
        super().__init__(exploration, self.story.start)
        self._steer(self.story.now)

    @property
    def story(self) -> Story:
        return played(self.exploration.build(**self.values), self.exploration.script)

    def _knob_label(self, name: str) -> str:
        shared = f"lesson.knob.{name}"
        return self.lesson.words(f"knobs.{name}") or (say(shared) if lookup(shared, settings.language) else name)

    def _page(self) -> Page:
        exploration, story = self.exploration, self.story
        controls = [
            Control(name, self._knob_label(name), self.values[name], knob.least, knob.most)
            for name, knob in exploration.knobs.items()
        ]
        rule = story.refusal.rule if story.refusal else exploration.rules[0] if exploration.rules else None
        outcome = Paragraph(" ".join(results(story, exploration.shows)), "note", rule)
        buttons = [button("watch")] if story.events else []
        return Page([Paragraph(exploration.words("task"), "task"), outcome], buttons, controls=controls)

    def adjust(self, name: str, value: int | bool) -> None:
        knob = self.exploration.knobs[name]
        self.values[name] = value if isinstance(knob.value, bool) else max(knob.least, min(knob.most, value))
        self.finished = True
        self._steer(self.story.now)

    def after_move(self) -> None:
        self._steer(self.story.now)

    def on_watch(self) -> None:
        self._watch(self.story)

    def _text_form(self) -> Sequence[str]:
        exploration = self.exploration
        story = played(
            exploration.build(**{name: k.value for name, k in exploration.knobs.items()}), exploration.script
        )
        return [*self._opening_and_digest(story), *_plain(results(story, exploration.shows))]


class Comparing(Session):
    """Both results are always told; the table shows one side at a time."""

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison
        self.with_keyword = True
        super().__init__(comparison, self.side(True).start)
        self._steer(self.side(True).now)

    def side(self, with_keyword: bool) -> Story:
        return played(self.comparison.build(with_keyword), self.comparison.script)

    def heading(self, with_keyword: bool) -> str:
        return say(f"lesson.{'with' if with_keyword else 'without'}.{self.comparison.keyword}")

    def _told(self, with_keyword: bool) -> str:
        return " ".join(
            [f"**{self.heading(with_keyword)}:**", *results(self.side(with_keyword), self.comparison.shows)]
        )

    def _page(self) -> Page:
        paragraphs = [Paragraph(self.lesson.words("task"), "task"), *(Paragraph(self._told(x)) for x in (True, False))]
        answers = [
            Button(f"side:{int(each)}", self.heading(each), state="chosen" if each == self.with_keyword else None)
            for each in (True, False)
        ]
        return Page(paragraphs, [button("watch")] if self.side(self.with_keyword).events else [], answers)

    def on_side(self, which: str) -> None:
        self.with_keyword, self.finished = which == "1", True
        self.after_move()

    def after_move(self) -> None:
        self._steer(self.side(self.with_keyword).now)

    def on_watch(self) -> None:
        self._watch(self.side(self.with_keyword))

    def _text_form(self) -> Sequence[str]:
        return [repr(game_at(self.start, self.lesson.reveal)), *_plain([self._told(True), self._told(False)])]
