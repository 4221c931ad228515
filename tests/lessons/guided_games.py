"""The guided games, played and measured with several kinds of learner: `python -m tests.lessons.guided_games`."""

import os
import random
import statistics
import sys
import tempfile
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from kf_widgets.bots import BeginnerBot
from kf_widgets.engine.history import Moment
from kf_widgets.lessons.course.outline import BEFORE_THE_GAME, GAME
from kf_widgets.lessons.guided_match import GuidedMatch
from kf_widgets.matches.novelties import Novelty
from kf_widgets.text.card_text import card_text
from tests.lessons.timing import SECONDS_A_CLICK, SECONDS_OF_THOUGHT, WORDS_A_MINUTE, clicks_for, words

FIRST, SECOND = GAME.lessons
# How often each kind of learner decides at random. One follows the hints, and the others decide as the beginner does.
LEARNERS = {"hints": 0, "beginner": 0, "careless": 1 / 3}


class Played(NamedTuple):
    end: Moment
    stops: dict[Moment, list[Novelty]]
    read: set[str]
    """The texts of the guide, and of the learner's cards."""
    hints: set[str]
    clicks: int
    watching: float
    """Seconds for which the opponent's moves are shown, at the usual speed."""

    @property
    def moments(self):
        return self.end.lineage()

    @property
    def won(self):
        return self.end.state.winner == 0

    @property
    def turns(self):
        """The learner's own, without one in which they only forge the last key."""
        return len({each.state.turn for each in self.moments if each.state.active == 0 and each.state.step == "main"})

    @property
    def decisions(self):
        return sum(each.state.active == 0 for each in self.moments[:-1])

    @property
    def largest_enemy_line(self):
        return max(len(each.state.sides[1].battleline) for each in self.moments)

    @property
    def threatened(self):
        return any((event.kind, event.player) == ("check", 1) for each in self.moments for event in each.events)

    @property
    def stop_count(self):
        return sum(map(len, self.stops.values()))

    @property
    def minutes(self):
        """As for a lesson, with its time for thought in each turn. Each text is read once, and no hint is."""
        seconds = self.clicks * SECONDS_A_CLICK + self.turns * SECONDS_OF_THOUGHT + self.watching
        return words(self.read) / WORDS_A_MINUTE + seconds / 60


def taught_by_the_track():
    return {rule for chapter in BEFORE_THE_GAME for lesson in chapter.lessons for rule in lesson.rules}


class _Unsaved(GuidedMatch):
    def save(self, even_unchanged=False):
        """So that no game knows what another has explained."""


def _decide(match, carelessness, chance):
    moment = match.game.moment
    if chance.random() < carelessness:
        moves = [move for move in moment.legal if move.kind != "end"] or moment.legal
        choice = chance.choice(range(len(moment.question.answers)) if moment.question else moves)
    else:
        choice = BeginnerBot().decide(moment).choice
    match.game.move_to(moment.made(choice))


def play(lesson, learner, seed, known):
    """One game from this deal, by a learner who has been taught the `known` rules."""
    match, chance = _Unsaved(replace(lesson, seed=seed)), random.Random(seed)
    read = {each.text for each in match.page().paragraphs}
    match.press("deal")
    match.known = frozenset(known)
    stops, hints, clicks, watching = {}, set(), 1, 0
    while match.stop or match.game.winner is None:
        moment = match.game.moment
        if match.stop or match.delay is None:
            read |= {each.text for each in match.page().paragraphs if each.tone != "hint"}
            read |= {" ".join(card_text(card.printed)) for card in moment.state.sides[0].hand}
        if match.stop:
            stops.setdefault(moment, []).append(match.stop)
            match.press("step")
            clicks += 1
        elif match.delay is not None:
            watching += match.delay
            match.tick()
        else:
            if learner == "hints":
                match.press("hint")
                hints |= {each.text for each in match.page().paragraphs if each.tone == "hint"}
                match.press("do_it")
            else:
                _decide(match, LEARNERS[learner], chance)
            clicks += clicks_for(match.game.moment)
    return Played(match.game.moment, stops, read, hints, clicks, watching)


@cache
def known_before(lesson):
    """The second game follows a first one, whose own deal is played by the hints."""
    known = taught_by_the_track()
    if lesson is SECOND:
        known |= {stop.rule for stops in play(FIRST, "hints", FIRST.seed, known).stops.values() for stop in stops}
    return frozenset(known)


def _row(games):
    def spread(name):
        values = [getattr(game, name) for game in games]
        return f"{name} {statistics.median(values):.3g} ({min(values):.3g} to {max(values):.3g})"

    shares = (f"{name} {statistics.mean(getattr(game, name) for game in games):.0%}" for name in ("won", "threatened"))
    return ", ".join([*shares, *map(spread, ("turns", "decisions", "minutes", "largest_enemy_line", "stop_count"))])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["KF_WIDGETS_HOME"]:
        for lesson in GAME.lessons:
            known, deals = known_before(lesson), range(int(sys.argv[1]) if sys.argv[1:] else 100)
            print(lesson.id, "its own deal, by the hints:", _row([play(lesson, "hints", lesson.seed, known)]))
            for learner in LEARNERS:
                print(lesson.id, f"{learner}:", _row([play(lesson, learner, seed, known) for seed in deals]))
