"""The strongest bot, which searches its whole turn."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from types import MappingProxyType

from kf_widgets.bots.base import Bot, Decision, way_out
from kf_widgets.bots.beginner import BeginnerBot
from kf_widgets.bots.lines import END
from kf_widgets.bots.planning import Planner
from kf_widgets.bots.surprises import sure_part, view
from kf_widgets.bots.tree import choice_of
from kf_widgets.engine.search import searching
from kf_widgets.engine.situation import Situation

# Engine steps for choosing a house with all that follows. Thinking again later in the turn gets less and less.
BUDGET = 500

# By what is seen and the number of answers given.
Plan = dict[Hashable, Decision]


class SearcherBot(Bot):
    """Plans its turn on guesses at the hidden cards, and keeps to the plan until something unforeseen turns up."""

    _plan: Mapping[Hashable, Decision] = MappingProxyType({})

    def _weigh(self, moment: Situation) -> Decision:
        if moment.state.step == "setup":
            return BeginnerBot(self.seed).decide(moment)
        if decision := way_out(moment):
            return decision
        answered = len(moment.answers) if moment.question else 0
        seen = view(moment), answered
        if seen not in self._plan:
            with searching():
                self._plan = _plan(Planner(moment, self.seed, budget(moment)), answered)
        # No plan at all means that the steps ran out before any good move was found.
        return self._plan[seen] if self._plan else BeginnerBot(self.seed).decide(moment)


def budget(moment: Situation) -> int:
    return BUDGET if moment.state.step == "house" else 2 * BUDGET // (4 + len(moment.state.this_turn))


def _plan(planner: Planner, answered: int) -> Plan:
    """What to do at each table that can be foreseen. A question can come twice, so the answers so far are counted."""
    tree, path = planner.tree, planner.best().path()
    sure = sure_part([node.situation for node in path], tree.judge.seat)
    plan: Plan = {}
    for at, node in enumerate(path[: min(sure, len(path) - 1)]):
        if node in tree.unfinished and choice_of(path[at + 1]) == END:
            break
        if not tree.is_over(node):
            answered = answered if node.situation.question else 0
            plan[view(node.situation), answered] = Decision(choice_of(path[at + 1]))
            answered += bool(node.situation.question)
    return plan
