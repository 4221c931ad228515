"""How long each English notebook should take someone who makes no slip: `python -m tests.lessons.timing`."""

import re
from typing import NamedTuple

from kf_widgets.engine.records import Move
from kf_widgets.lessons.course.outline import BEFORE_THE_GAME, CHAPTERS, GAME, LATER_CHAPTERS, SHORT_TRACK
from kf_widgets.lessons.kitchen.tour import Tour
from kf_widgets.lessons.kitchen.touring import Touring
from kf_widgets.lessons.sessions import begin
from kf_widgets.lessons.strategy import Odds
from kf_widgets.scripts.story import Story
from kf_widgets.teach import Comparison, Exercise, Exploration, Prediction, Walkthrough
from tests.lessons.lessons import finish
from tests.notebooks.reading import TUTORIALS, cells, source

WORDS_A_MINUTE = 150
SECONDS_A_CLICK = 4
SECONDS_OF_THOUGHT = 10
CLICKS_ON_KNOBS = 6
CLICKS_IN_A_DECK = 15
# guided_games.py times the whole games.
LESSON_CHAPTERS = [chapter for chapter in (*CHAPTERS, *LATER_CHAPTERS) if chapter.lessons and chapter != GAME]


class Effort(NamedTuple):
    lessons: int
    words: int
    clicks: int

    @property
    def minutes(self):
        return self.words / WORDS_A_MINUTE + (self.clicks * SECONDS_A_CLICK + self.lessons * SECONDS_OF_THOUGHT) / 60


def words(texts):
    return sum(len(re.findall(r"\w[\w'’-]*", re.sub(r"\]\(.*?\)", "", text))) for text in texts)


def _on(page):
    yield from (each.text for each in page.paragraphs)
    yield from (each.label for each in (*page.answers, *page.controls))
    for pane in page.panes:
        yield from (*pane.results, *(line.text for line in pane.lines))


def clicks_for(moment):
    """A card and then its menu are two clicks. Any other decision is one."""
    return 2 if isinstance(moment.action, Move) and moment.action.card and not moment.parent.question else 1


def _clicks_on_the_table(session):
    own = [each for each in Story(session.start, session.game.moment).moments if each.parent.state.active == 0]
    return sum(map(clicks_for, own))


def _of_tour(tour):
    """The parts that it doesn't ask for are read at will, as hints are."""
    session, read, clicks = Touring(tour), {tour.words("title")}, 1
    while True:
        read.update(_on(session.page()))
        if session.finished:
            return Effort(1, words(read), clicks)
        session.select(session.errand.answer) if session.errand else session.press("next")
        clicks += 1


def _of_lesson(lesson):
    if isinstance(lesson, Tour):
        return _of_tour(lesson)
    session = begin(lesson)
    read = {lesson.words("title"), *_on(session.page())}
    if not isinstance(lesson, Exploration):
        session.on_change = lambda: read.update(_on(session.page()))
    finish(session)
    match lesson:
        case Exercise():
            clicks = _clicks_on_the_table(session)
        case Prediction():
            clicks = len(lesson.asks) + (_clicks_on_the_table(session) if lesson.by_hand else 0)
        case Walkthrough():
            clicks = sum(not stage.step for stage in lesson.stages) + _clicks_on_the_table(session)
        case Exploration():
            clicks = CLICKS_ON_KNOBS
        case Comparison():
            clicks = 1
        case Odds():
            clicks = 1 + CLICKS_IN_A_DECK * bool(lesson.deck)
    # The last click is on "Continue".
    return Effort(1, words(read), clicks + 1)


def effort(*chapters):
    parts = [_of_lesson(lesson) for chapter in chapters for lesson in chapter.lessons]
    for chapter in chapters:
        prose = (source(cell) for cell in cells(TUTORIALS / "en" / chapter.notebook) if cell["cell_type"] == "markdown")
        parts.append(Effort(0, words(prose), 1))
    return Effort(*map(sum, zip(*parts, strict=True)))


def rows():
    """A row for each notebook: its lessons, words, clicks and minutes."""
    efforts = {f"`{chapter.name}`": effort(chapter) for chapter in (*LESSON_CHAPTERS, SHORT_TRACK[1])}
    efforts["The short track: `01-start` and `short-track`"] = effort(*BEFORE_THE_GAME)
    return [f"| {name} | {x.lessons} | {x.words} | {x.clicks} | {x.minutes:.1f} |" for name, x in efforts.items()]


if __name__ == "__main__":
    print("\n".join(rows()))
