"""Turning the knobs of an exploration, and comparing a move with and without a keyword."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache

from kf_widgets.game.log import LogLine
from kf_widgets.guide import ROUTINE, Button, Control, Page, Pane, Paragraph, button
from kf_widgets.lessons.kinds import Comparison, Exploration
from kf_widgets.lessons.sessions.base import Session
from kf_widgets.scripts.statements import Fact
from kf_widgets.scripts.story import Story, game_at
from kf_widgets.text.catalogue import lookup
from kf_widgets.text.language import say, settings

LINES_IN_A_PANE = 6


def results(story: Story, facts: Sequence[Fact]) -> list[str]:
    """What the engine made of the script, a sentence for each fact."""
    lines = [fact.result(story) for fact in facts]
    return [*lines, str(story.refusal)] if story.refusal else lines


def _from_hand(*stories: Story) -> bool:
    return any(event.kind in ("played", "discarded") for story in stories for event in story.events)


def _for_a_pane(lines: Sequence[LogLine], ranked: Sequence[int]) -> list[LogLine]:
    """The best of the lines, in their order. Who fell is always told, or they would seem to have survived."""
    numbers = [number for number in ranked if lines[number].kind not in ROUTINE]
    numbers.sort(key=lambda number: (lines[number].kind != "destroyed", lines[number].kind == "attacked"))
    return [lines[number] for number in sorted(numbers[:LINES_IN_A_PANE])]


def _plain(lines: Sequence[str]) -> list[str]:
    return [line.replace("**", "") for line in lines]


class Exploring(Session):
    def __init__(self, exploration: Exploration) -> None:
        self.exploration = exploration
        self.values = {name: knob.value for name, knob in exploration.knobs.items()}
        self._played = lru_cache(maxsize=1)(self._play)
        super().__init__(exploration, self.story.start)
        self._steer(self.story.now)
        self._first_outcome = self._outcome()
        # Creatures that fall would leave the table bare, so the position before the move stays in sight.
        self._in_panes = any(event.kind in ("attacked", "damaged") for event in self.story.events)

    def _outcome(self) -> list[object]:
        story = self.story
        return [fact.of(story) for fact in self.exploration.shows]

    @property
    def story(self) -> Story:
        return self._played(settings.language, *self.values.values())

    def _play(self, _language: str, *values: int | bool) -> Story:
        return self.exploration.story(**dict(zip(self.values, values, strict=True)))

    def _knob_label(self, name: str) -> str:
        shared = f"lesson.knob.{name}"
        return self.lesson.words(f"knobs.{name}") or (say(shared) if lookup(shared, settings.language) else name)

    def _page(self) -> Page:
        exploration, story = self.exploration, self.story
        controls = [
            Control(name, self._knob_label(name), self.values[name], knob.least, knob.most)
            for name, knob in exploration.knobs.items()
        ]
        rule = story.refusal.rule if story.refusal else self.main_rule
        outcome = results(story, exploration.shows)
        buttons = [button("watch")] if story.events else []
        task = Paragraph(exploration.words("task"), "task")
        # With a label there from the start, "Done" doesn't push the controls from under the pointer.
        label = say("lesson.exploring")
        page = Page([task], buttons, controls=controls, progress=label, ending="seen" if self.finished else None)
        if not self._in_panes:
            return page._replace(paragraphs=[task, Paragraph(" ".join(outcome), "note", rule)])
        told = story.lines(exploration.reveal)
        lines = _for_a_pane(told, sorted(range(len(told)), key=lambda n: told[n].rule not in exploration.rules))
        before = Pane(say("lesson.before"), story.start, story.start, _from_hand(story))
        after = Pane(say("lesson.after"), story.start, story.now, _from_hand(story), story.lines(), lines, outcome)
        return page._replace(paragraphs=[task._replace(rule=rule)], panes=[before, after])

    def adjust(self, name: str, value: int | bool) -> None:
        knob = self.exploration.knobs[name]
        self.values[name] = value if isinstance(knob.value, bool) else max(knob.least, min(knob.most, value))
        self._watched = None
        self.finished |= self._outcome() != self._first_outcome
        self._steer(self.story.now)
        self.on_change()

    def after_move(self) -> None:
        self._steer(self.story.now)

    def on_watch(self) -> None:
        self._watch(self.story)

    def _stories_to_study(self, known: bool) -> Sequence[Story]:
        return [self.story]

    def _text_form(self) -> Sequence[str]:
        exploration = self.exploration
        story = exploration.story()
        return [*self._opening_and_digest(story), *_plain(results(story, exploration.shows))]


class Comparing(Session):
    """Two tables side by side, before the move and then after it."""

    def __init__(self, comparison: Comparison) -> None:
        self.comparison = comparison
        super().__init__(comparison, comparison.story(True).start)
        self._made = False

    def heading(self, with_keyword: bool) -> str:
        keyword = self.comparison.keyword
        key = f"lesson.{'with' if with_keyword else 'without'}"
        known = lookup(f"{key}.{keyword}", settings.language)
        return say(f"{key}.{keyword}") if known else say(f"{key}.other", name=keyword)

    def _key_lines(self, with_keyword: bool) -> list[LogLine]:
        """The lines that the other side lacks come first in the claim for room."""
        here, there = (
            self.comparison.story(each).lines(self.lesson.reveal) for each in (with_keyword, not with_keyword)
        )
        shared = {line.text for line in there}
        ranked = sorted(range(len(here)), key=lambda n: (here[n].text in shared, here[n].rule not in self.lesson.rules))
        return _for_a_pane(here, ranked)

    def _pane(self, with_keyword: bool) -> Pane:
        heading, story = self.heading(with_keyword), self.comparison.story(with_keyword)
        from_hand = _from_hand(self.comparison.story(True), self.comparison.story(False))
        if not self._made:
            return Pane(heading, story.start, story.start, from_hand)
        told, outcome = self._key_lines(with_keyword), results(story, self.comparison.shows)
        return Pane(heading, story.start, story.now, from_hand, story.lines(), told, outcome)

    def _page(self) -> Page:
        paragraphs = [Paragraph(self.lesson.words("task"), "task", self.main_rule)]
        panes = [self._pane(True), self._pane(False)]
        if not self._made:
            return Page(paragraphs, [button("both", primary=True)], panes=panes)
        paragraphs.append(Paragraph(self.lesson.words("success") or say("lesson.compared"), "success"))
        watched = [each for each in (True, False) if self.comparison.story(each).events]
        answers = [Button(f"side:{int(each)}", say("lesson.watch_side", side=self.heading(each))) for each in watched]
        return Page(paragraphs, [button("again")], answers, panes=panes, ending="seen")

    def on_both(self) -> None:
        self._made = self.finished = True

    def on_again(self) -> None:
        self._made = False

    def on_side(self, which: str) -> None:
        self._watch(self.comparison.story(which == "1"))

    def after_move(self) -> None:
        self._steer(self.start)

    def _stories_to_study(self, known: bool) -> Sequence[Story]:
        return [self.comparison.story(True), self.comparison.story(False)]

    def _text_form(self) -> Sequence[str]:
        told = [
            [f"{self.heading(x)}:", *results(self.comparison.story(x), self.comparison.shows)] for x in (True, False)
        ]
        return [repr(game_at(self.start, self.lesson.reveal)), *_plain([" ".join(each) for each in told])]
