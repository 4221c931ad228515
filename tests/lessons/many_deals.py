"""Measuring the options of an `Odds` lesson on the engine. `python -m tests.lessons.many_deals` prints the totals."""

from kf_widgets.bots.redealing import redealt
from kf_widgets.engine import search
from kf_widgets.engine.records import Move
from kf_widgets.lessons.strategy import Harvest, Odds
from kf_widgets.scripts.story import Story, play_out, starting_point
from tests.lessons.best_play import turn_under_way
from tests.lessons.lessons import lessons

END = Move("end")


def outcomes(lesson, option):
    """The measure in each deal. A deal keeps what the learner sees, and shuffles the rest by its number."""
    start = starting_point(lesson.start)
    story = play_out(start, lesson.options[option].moves)
    assert story.refusal is None, story.refusal
    steps, measured = [*_steps(story)], []

    def met(state):
        return lesson.measure.aim.holds(Story.in_short(start, state, ()))

    for seed in range(lesson.deals):
        situation = redealt(start, 0, seed)
        for step in steps:
            situation = situation.made(step)
        if isinstance(lesson.measure, Harvest):
            measured.append(_harvest(situation, lesson.measure.turns))
        else:
            measured.append(_prospect(situation, met))
    return measured


def _steps(story):
    for moment in story.moments:
        if moment.parent.question:
            yield from moment.answers[len(moment.parent.answers) :]
        else:
            yield from (moment.action, *moment.answers)


@search.searching()
def _prospect(situation, holds):
    seat = situation.state.active

    def goes_on(node):
        # A discard can be put off to the end of a line, unless a card then takes it back, which wins no Æmber here.
        return turn_under_way(node, seat) and getattr(node.step, "kind", None) != "discard"

    met = (holds(node.situation.state) for node in search.Search(situation).breadth_first(goes_on))
    return int(all(met) if seat else any(met))


def _worth_playing(card):
    return card.printed.type == "creature" or card.printed.aember > 0


def _plain_move(situation):
    state, legal = situation.state, situation.legal
    if state.active == 1:
        return legal[0] if state.step == "house" else END
    if state.step == "house":
        side = state.sides[0]
        houses = [card.house for card in (*filter(_worth_playing, side.hand), *side.battleline)]
        return max(legal, key=lambda move: houses.count(move.house))
    plays = [move for move in legal if move.kind == "play" and _worth_playing(move.card)]
    plays.sort(key=lambda move: move.card.printed.type != "creature")
    return next(iter([*plays, *(move for move in legal if move.kind in ("reap", "discard"))]), END)


def _harvest(situation, turns):
    gained = 0
    while turns:
        move, before = _plain_move(situation), situation.state
        situation = next(search.endings(situation, move))
        if before.active == 0:
            gained += situation.state.sides[0].aember - before.sides[0].aember
            turns -= move == END
    return gained


if __name__ == "__main__":
    for each in lessons(Odds):
        print(each.id, {name: sum(outcomes(each, name)) for name in each.options})
