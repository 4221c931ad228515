"""Looking back on a game: how the race went, and the turns in which a player could have done clearly better."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import NamedTuple

from kf_widgets.bots.advice import worded
from kf_widgets.bots.comparing import Difference, differences
from kf_widgets.bots.hints.foresight import Foresight
from kf_widgets.bots.hints.key_race import is_threatened, way_to
from kf_widgets.bots.judging import AEMBER, Judge
from kf_widgets.bots.lines import END, followed, retried
from kf_widgets.bots.planning import Planner, is_sure
from kf_widgets.bots.surprises import sure_part
from kf_widgets.bots.tree import Intent, choice_of, intent_of
from kf_widgets.engine import stats
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import searching
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.state import State
from kf_widgets.text.language import say
from kf_widgets.text.names import listed
from kf_widgets.text.seats import You

MOST_FINDINGS = 3
# A line is clearly better if it is ahead by this much on every one of so many guesses at the hidden cards.
CLEARLY, GUESSES = 2 * AEMBER, 4
BUDGET = 600


class Standing(NamedTuple):
    """Both players' Æmber and keys, by seat, at the end of a turn."""

    turn: int
    active: int
    aember: tuple[int, int]
    keys: tuple[int, int]


def standings(end: Moment) -> list[Standing]:
    """One for each turn of the game that led to `end`; the last is as the game stands."""
    states: dict[int, State] = {}
    for moment in end.lineage():
        if moment.state.turn != moment.before.turn:
            # One move ends a turn and forges the next player's key, so the end of the turn lies inside it.
            states |= {state.turn: state for _, state in moment.replay()}
        states[moment.state.turn] = moment.state
    return [
        Standing(turn, state.active, (first.aember, second.aember), (first.keys, second.keys))
        for turn, state in sorted(states.items())
        for first, second in [state.sides]
    ]


class BetterTurn(NamedTuple):
    """`start` is the real moment at which the turn began, and `choices` the better line's moves and answers from it.

    The line stops at the first hidden card that it turns up. `margin` is in hundredths of an Æmber.
    """

    start: Moment
    choices: tuple[Move | int, ...]
    margin: int
    differences: tuple[Difference, ...]
    is_sure: bool
    is_whole: bool

    @property
    def turn(self) -> int:
        return self.start.state.turn

    @property
    def moves(self) -> list[str]:
        """A sentence or two for each move, in which **this** is bold."""
        return worded(self.start, self.choices) + ([] if self.is_whole else [say("analysis.play_on")])

    @property
    def gain(self) -> str:
        return self.gain_for(True)

    def gain_for(self, you: You) -> str:
        """What the line would have gained over the turn as it was played, and at what price."""
        gains = listed(each.text_for(you) for each in self.differences if each.is_gain)
        prices = listed(each.text_for(you) for each in self.differences if not each.is_gain)
        told = say("analysis.gain" if self.is_sure else "analysis.likely_gain", gains=gains, you=you)
        return f"{told} {say('analysis.price', prices=prices)}" if prices else told


class Review(NamedTuple):
    """The findings in the first `done` of a seat's `total` turns, in the order of the game."""

    done: int
    total: int
    findings: tuple[BetterTurn, ...]

    @property
    def summary(self) -> str:
        return self.summary_for(True)

    def summary_for(self, you: You) -> str:
        if self.done < self.total:
            return say("analysis.working", done=self.done, total=self.total, you=you)
        if not self.total:
            return say("analysis.no_turns", you=you)
        found = len(self.findings)
        key = "none" if not found else "few" if found < MOST_FINDINGS else "most"
        return say(f"analysis.found_{key}", n=found, total=self.total, you=you)


def review(end: Moment, seat: int, seed: int = 0) -> Iterator[Review]:
    """The review so far: at once, and again after each of the seat's finished turns. The last is complete."""
    return (so_far for so_far, _ in groupby(review_in_slices(end, seat, seed)))


def review_in_slices(end: Moment, seat: int, seed: int = 0) -> Iterator[Review]:
    """The same, but also between the searches within a turn, so that no step holds up a page for long."""
    turns, found = _turns(end, seat), list[BetterTurn]()
    so_far = Review(0, len(turns), ())
    yield so_far
    for done, turn in enumerate(turns, 1):
        findings = []
        for finding, goes_on in _better_lines(turn, seed):
            findings += [finding] if finding else []
            if goes_on:
                yield so_far
        found += [max(findings, key=lambda each: each.margin)] if findings else []
        greatest = sorted(found, key=lambda each: -each.margin)[:MOST_FINDINGS]
        so_far = Review(done, len(turns), tuple(sorted(greatest, key=lambda each: each.turn)))
        yield so_far


def _turns(end: Moment, seat: int) -> list[list[Moment]]:
    """For each turn that the seat finished without an edit, the moment before each move, and the one after the last."""
    moments = [moment for moment in end.lineage() if moment.question is None]
    turns, at = [], 0
    for _, group in groupby(moments, key=lambda moment: moment.state.turn):
        start, at = at, at + len(list(group))
        turn = moments[start : at + 1]
        first, last = turn[0].state, turn[-1].state
        by_the_rules = all(isinstance(moment.action, Move) for moment in turn[1:])
        if first.active == seat and by_the_rules and last.turn != first.turn:
            turns.append(turn)
    return turns


def _better_lines(turn: Sequence[Moment], seed: int) -> Iterator[tuple[BetterTurn | None, bool]]:
    """The player learns something with each hidden card that turns up, so the turn is judged afresh from there.

    Each part gives what was found in it, and whether another part follows.
    """
    start, seat = turn[0], turn[0].state.active
    judge = Judge(start.state, seat)
    since, made, intents = start, list[Move | int](), list[Intent]()
    agreed: tuple[Move | int, ...] = ()
    for moment in turn[1:]:
        assert isinstance(moment.action, Move)
        given = moment.given_answers()
        intents.append(intent_of(moment))
        made += [moment.action, *moment.answers]
        moments = [Situation(moment.before), *(asked for asked, _ in given), moment]
        if moment is turn[-1] or sure_part(moments, seat) < len(moments):
            finding = _better_line(Planner(since, seed, BUDGET, judge), since, intents)
            whole = finding and finding._replace(start=start, choices=agreed + finding.choices)
            yield whole, moment is not turn[-1]
            since, agreed, intents = moment, tuple(made), []


@searching()
def _better_line(search: Planner, start: Moment, played: Sequence[Intent]) -> BetterTurn | None:
    best, seat = search.best(), search.seat
    sure = is_sure(best, seat) and is_sure(followed(search.tree, search.tree.root, played), seat)
    # The guess on which the line was found would flatter it.
    trees = [search.tree] if sure else [search.guess(-1 - number) for number in range(GUESSES)]
    trials = []
    for tree in trees:
        better, actual = best if sure else retried(tree, best), followed(tree, tree.root, played)
        if played[-1].move != END and not tree.unfinished.isdisjoint(actual.path()):
            return None  # the player's own line is underrated, since the steps ran out before its end
        trials.append((tree.value(better) - tree.value(actual), better, actual))
        if trials[-1][0] < CLEARLY:
            return None
    margin, better, actual = min(trials, key=lambda trial: trial[0])
    told = differences(actual.situation.state, better.situation.state, seat)
    if not any(each.is_gain for each in told):
        return None
    path = best.path()
    foreseen = path[: sure_part([node.situation for node in path], seat) + 1]
    choices = tuple(choice_of(node) for earlier, node in pairwise(foreseen) if not search.tree.is_over(earlier))
    return BetterTurn(
        start, choices, margin, told, sure, is_whole=is_sure(best, seat) or choice_of(foreseen[-1]) == END
    )


@searching()
def could_stop_key(moment: Moment, seat: int) -> bool:
    """Is the opponent about to forge, and can the seat, whose turn it is, still prevent that without luck?

    The search is bounded, so False means that no way was found.
    """
    state = moment.state
    if state.winner is not None or state.active != seat or not stats.at_check(state, 1 - seat):
        return False
    if state.step not in ("house", "main"):
        return False
    foresight = Foresight(moment)
    return is_threatened(foresight) and way_to("stop", foresight) is not None
