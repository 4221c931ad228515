"""What the tests of the course share: lessons by kind, and playing them as a learner would."""

from itertools import product

import pytest

import kf_widgets as kf
from kf_widgets.lessons.course.outline import LATER_LESSONS
from kf_widgets.lessons.sessions import begin
from kf_widgets.lessons.strategy import Odds
from kf_widgets.scripts.facts.options import KINDS as MOVE_KINDS
from kf_widgets.teach import Comparison, Exercise, Exploration, Prediction, Walkthrough

KINDS = (Exercise, Prediction, Exploration, Comparison, Walkthrough, Odds)


def lessons(*kinds, later=True):
    """Without `later`, only the beginner's."""
    wanted = (kf.EXERCISES[each] for each in kf.EXERCISES if later or each not in LATER_LESSONS)
    return [lesson for lesson in wanted if isinstance(lesson, kinds or KINDS)]


def for_each(*kinds, later=True):
    return pytest.mark.parametrize("lesson", lessons(*kinds, later=later), ids=lambda lesson: lesson.id)


def make(session, steps):
    """Make the steps while the table takes moves. A refusal is passed on, as the board does."""
    for step in steps:
        if session.page().locked or session.finished:
            return None
        try:
            step.make(session.game)
        except kf.IllegalMove as refusal:
            return session.refused(str(refusal), refusal.rule)


class _Clicker:
    """Stands in for the game in a step, and makes the move a click at a time."""

    def __init__(self, board):
        self.board = board

    def __getattr__(self, call):
        def make_move(*words, flank=None):
            board, words = self.board, list(words)
            kind = MOVE_KINDS.get(call, call)
            if kind != "choose" and not board.move(kind, None if kind in ("end", "tide") else words.pop(0)):
                return
            choice = board.game.choice
            if choice and choice.options[0].kind == "spot" and flank is not None:
                words.insert(0, flank)
            for word in words:
                if board.game.choice and not board.choose(board.game.choice.options[0] if word is None else word):
                    return

        return make_move


def click(board, steps):
    for step in steps:
        if not (board.locked or board.finished or board.notice):
            step.make(_Clicker(board))


def told(session, tone=None):
    return " ".join(each.text for each in session.page().paragraphs if tone in (None, each.tone))


def buttons(session):
    return [each.id for each in session.page().buttons if not each.disabled]


def answers(session):
    return [ask.fact.of(session.story) for ask in session.lesson.asks]


def guess(session, guesses):
    for ask, value in zip(session.lesson.asks, guesses, strict=True):
        session.press(f"answer:{session.options(ask).index(value)}")
    if session.lesson.by_hand:
        make(session, session.lesson.script)


def walk(session):
    for stage in session.lesson.stages:
        assert session.stage is stage
        if stage.step:
            stage.step.make(session.game)
        else:
            session.press("next")


def extremes(knobs):
    ends = [(False, True) if isinstance(knob.value, bool) else (knob.least, knob.most) for knob in knobs.values()]
    return [dict(zip(knobs, values, strict=True)) for values in product(*ends)]


def finish(session):
    """Do the lesson without a slip."""
    match lesson := session.lesson:
        case Exercise():
            make(session, lesson.solution)
        case Prediction():
            guess(session, answers(session))
        case Walkthrough():
            walk(session)
        case Exploration():
            for values in extremes(lesson.knobs):
                for name, value in values.items():
                    if not session.finished:
                        session.adjust(name, value)
        case Comparison():
            session.press("both")
        case Odds():
            session.press(f"answer:{lesson.best}")
    return session


def finished(lesson):
    return finish(begin(lesson))
