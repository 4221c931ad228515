"""The strongest bot, which searches its whole turn."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from functools import cache, partial

from kf_widgets.bots.base import HURRIED, Bot, Decision, answer_numbers, way_out
from kf_widgets.bots.beginner import BeginnerBot
from kf_widgets.bots.lines import END
from kf_widgets.bots.planning import Planner
from kf_widgets.bots.reasons import reasoned
from kf_widgets.bots.spots import any_spot_will_do
from kf_widgets.bots.surprises import is_gamble, sure_part, view
from kf_widgets.bots.tree import Tree, choice_of
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import Node, searching
from kf_widgets.engine.situation import Situation

# Engine steps for choosing a house with all that follows. Thinking again later in the turn gets less and less.
BUDGET = 500
# These reasons speak of all the other options, so they aren't given unless those could all be looked at.
SWEEPING = frozenset(("house_best", "keeps", "nothing_left", "no_difference", "saves_archives", "useless"))

# By what is seen and the number of answers given. Finding a reason has a cost, so that waits until it is wanted.
Plan = dict[Hashable, Callable[[], Decision]]


class SearcherBot(Bot):
    """Plans its turn on guesses at the hidden cards, and keeps to the plan until something unforeseen turns up.

    With more `patience`, it looks that many times as far on a table where it can't look at everything.
    """

    def __init__(self, seed: int = 0, *, patience: int = 1) -> None:
        super().__init__(seed)
        self.patience = patience
        self._plan: Plan = {}

    def decide(self, moment: Situation) -> Decision:
        if moment.state.step == "setup":
            return BeginnerBot(self.seed).decide(moment)
        if decision := way_out(moment):
            return decision
        answered = len(moment.answers) if moment.question else 0
        seen = view(moment), answered
        if seen not in self._plan:
            with searching():
                self._plan = _plan(Planner(moment, self.seed, _budget(moment), patience=self.patience), answered)
        # No plan at all means that the steps ran out before any good move was found.
        return self._plan[seen]() if self._plan else BeginnerBot(self.seed).decide(moment)


def _budget(moment: Situation) -> int:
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
            plan[view(node.situation), answered] = cache(partial(_decision, tree, path[at:], sure - at))
            answered += bool(node.situation.question)
    return plan


def _decision(tree: Tree, path: Sequence[Node], sure: int) -> Decision:
    decision, moment = _explained(tree, path, sure), path[0].situation
    cut_short = (tree.weight > 1 or tree.unfinished) and moment.legal != [END]
    return Decision(decision.choice, HURRIED) if cut_short and decision.reason in SWEEPING else decision


def _explained(tree: Tree, path: Sequence[Node], sure: int) -> Decision:
    """The first decision of a line, with a reason that holds whatever the hidden cards are."""
    moment, choice = path[0].situation, choice_of(path[1])
    if isinstance(choice, Move) and choice.kind == "house":
        decision = _by_the_end(tree, choice, path[:sure])
        return decision._replace(reason=f"house_{decision.reason}") if moment.legal[1:] else Decision(choice, "forced")
    if choice == END:
        kept = [move.card for move in moment.legal if move.kind == "discard" and move.card]
        return Decision(END, "keeps" if kept else "nothing_left", kept)
    if moment.question and moment.question.purpose == "take_archives":
        assert isinstance(choice, int)
        return Decision(choice, "more_cards" if moment.question.answers[choice] == "yes" else "saves_archives")
    end = next(at for at in range(1, len(path)) if path[at].situation.question is None)
    if is_gamble([node.situation for node in path[: end + 1]], tree.judge.seat):
        return Decision(choice, "unseen")
    decision = reasoned(choice, moment, path[end].situation)
    if isinstance(choice, int):
        return _answer(tree, path[0], decision, path[end])
    if decision.reason == "best" and choice.kind == "discard":
        return Decision(choice, "useless")
    if decision.reason == "takes" and _by_the_end(tree, choice, path[:sure]).reason == "stops_key":
        return Decision(choice, "prepares_stop")
    if decision.reason == "best" and not tree.is_over(path[end]):
        return decision if tree.value(path[end]) > tree.value(path[0]) else Decision(choice, "prepares")
    return decision


def _by_the_end(tree: Tree, choice: Move, sure_path: Sequence[Node]) -> Decision:
    """With the reason that the whole line gives, as far as it can be foreseen."""
    last = [node.situation for node in sure_path if node.situation.state.turn == tree.judge.turn][-1]
    return reasoned(choice, sure_path[0].situation, last)


def _answer(tree: Tree, asked: Node, decision: Decision, end: Node) -> Decision:
    rivals = [ending for ending in tree.best_endings(asked) if ending is not end]
    is_a_choice = len(answer_numbers(asked.situation)) > 1  # answers that lead to the same table have one ending
    all_tried = asked in tree.fully_answered or any_spot_will_do(asked.situation)
    if is_a_choice and all_tried and all(tree.value(ending) == tree.value(end) for ending in rivals):
        return Decision(decision.choice, "no_difference")
    # What any answer would bring is no reason for this one.
    if rivals and decision == reasoned(decision.choice, asked.situation, rivals[-1].situation):
        return Decision(decision.choice, "best")
    return decision
