"""A session is one learner's way through one lesson. It says what to show, and takes clicks."""

from __future__ import annotations

from kf_widgets.lessons.kinds import Comparison, Exercise, Exploration, Lesson, Prediction, Walkthrough
from kf_widgets.lessons.sessions.base import Session
from kf_widgets.lessons.sessions.doing import Doing
from kf_widgets.lessons.sessions.exploring import Comparing, Exploring
from kf_widgets.lessons.sessions.predicting import Predicting
from kf_widgets.lessons.sessions.walking import Walking
from kf_widgets.lessons.sessions.weighing import Weighing
from kf_widgets.lessons.strategy import Odds


def begin(lesson: Lesson) -> Session:
    match lesson:
        case Exercise():
            return Doing(lesson)
        case Prediction():
            return Predicting(lesson)
        case Exploration():
            return Exploring(lesson)
        case Comparison():
            return Comparing(lesson)
        case Walkthrough():
            return Walking(lesson)
        case Odds():
            return Weighing(lesson)
    raise TypeError(type(lesson))
