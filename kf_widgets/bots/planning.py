"""Planning a turn: build a line move by move for each house, then vary the best, then try them on other guesses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kf_widgets.bots.effort import weight
from kf_widgets.bots.judging import Judge, shortfall
from kf_widgets.bots.lines import Aim, completed, retried
from kf_widgets.bots.redealing import redealt
from kf_widgets.bots.surprises import sure_part
from kf_widgets.bots.tree import Tree
from kf_widgets.bots.variations import variations
from kf_widgets.engine import stats
from kf_widgets.engine.search import Node
from kf_widgets.engine.situation import Situation

# The limit is so many times the budget, and never less than this.
OVERDRAFT, LEAST_LIMIT = 3, 600
OTHER_GUESSES = 2
# A line that is this far behind the best is not worth more thought.
HOPELESS = 250
# Small changes to a line seldom make up more than this.
WORTH_VARYING = 150
# The worth of a step towards an aim that only several moves together reach.
URGE_TO_STOP, URGE_TO_WOUND, URGE_TO_FLUSH_OUT = 300, 45, 120


class Planner:
    """The rest of the turn, for the player who is to decide. `budget` is in steps (effort.py).

    Varying lines stops at the budget. Building them may go far over it, but stops at the `limit`, which
    `patience` multiplies.
    """

    def __init__(
        self, moment: Situation, seed: int, budget: int, judge: Judge | None = None, patience: int = 1
    ) -> None:
        self.seat, self.budget = moment.state.active, budget
        self._moment, self._seed = moment, seed
        self._judge = judge or Judge(moment.state, self.seat)
        self.limit = patience * max(OVERDRAFT * budget, LEAST_LIMIT)
        # A crowded table has more moves to share the steps, as well as dearer ones.
        self._hurry_after = 2 * budget * patience // max(patience, weight(moment.before))
        self.tree = self.guess(0)

    def guess(self, number: int) -> Tree:
        """The only way in which the real moment is read, so that nothing hidden reaches the search."""
        guess = redealt(self._moment, self.seat, self._seed + 7919 * number)
        return Tree(guess, self._judge, self._hurry_after, self.limit // 4 if number else self.limit)

    def best(self) -> Node:
        """The end of the best line found, on the first guess."""
        return self.likeliest(self.lines())

    def lines(self) -> list[Node]:
        """The best line found for each house, before and after it was varied, the best first."""
        tree = self.tree
        if tree.root.situation.state.step == "forge":
            return tree.best_endings(tree.root)[:1]  # the turn itself is searched when the house is to be chosen
        built = self._built()
        lines = sorted(built, key=tree.value, reverse=True)
        for line in lines.copy():
            if tree.value(line) > max(map(tree.value, lines)) - WORTH_VARYING:
                rivals = sum(tree.value(line) - HOPELESS < tree.value(each) < tree.value(line) for each in built)
                lines.append(self._improved(line, self.budget - (self.budget - tree.steps) // 3 * bool(rivals)))
        return sorted(dict.fromkeys(lines), key=tree.value, reverse=True)

    def _built(self) -> list[Node]:
        """A line for each house: the plainly best moves or, if the house stands a chance, a line with a further aim."""
        tree = self.tree
        moves, plain = {start: len(start.situation.legal) or 1 for start in self._starts()}, {}
        for start in list(moves):
            # Each house gets its share of the steps, so that the first can't take them all.
            tree.limit = tree.steps + (self.limit - tree.steps) * moves[start] // sum(moves.values())
            plain[start] = completed(tree, start, tree.value)
            del moves[start]
        tree.limit = self.limit
        bar = max(map(tree.value, plain.values())) - HOPELESS
        built = []
        for start, line in plain.items():
            aims = self._further_aims(stands_a_chance=tree.value(line) > bar)
            built.append(max([line, *(completed(tree, start, aim) for aim in aims)], key=tree.value))
        return built

    def _starts(self) -> list[Node]:
        tree, root = self.tree, self.tree.root
        if root.situation.question:
            return tree.best_endings(root)[:1]
        if root.situation.state.step != "house":
            return [root]
        houses = (tree.child(root, move) for move in root.situation.legal)
        # What cards taken from the archives are worth shows only once they are played.
        return [max(tree.best_endings(each), key=self._cards_in_hand) for each in houses]

    def _cards_in_hand(self, node: Node) -> int:
        return len(node.situation.state.sides[self.seat].hand)

    def _further_aims(self, stands_a_chance: bool) -> Iterator[Aim]:
        value, other = self.tree.value, 1 - self.seat

        def to_stop_the_key(node: Node) -> int:
            return value(node) + URGE_TO_STOP * min(0, shortfall(node.situation.state, other))

        def to_wound(node: Node) -> int:
            state, foes = node.situation.state, start.sides[other].battleline
            wounds = (state.damage.get(card, 0) if card in state.in_play else card.printed.power for card in foes)
            flushed = sum(("attacked", card) in state.marks for card in elusive)
            return value(node) + URGE_TO_WOUND * sum(wounds) + URGE_TO_FLUSH_OUT * flushed

        start = self.tree.root.situation.state
        elusive = [card for card in start.sides[other].battleline if stats.keyword(start, card, "elusive")]
        if shortfall(start, other) < 0 and self.tree.steps < self.tree.hurry_after:
            yield to_stop_the_key
        if stands_a_chance and start.sides[other].battleline and self.tree.steps < self.budget:
            yield to_wound

    def _improved(self, line: Node, until: int) -> Node:
        tree, settled = self.tree, False
        while not settled and tree.steps < until and line.situation.state.winner != self.seat:
            settled = True
            for varied in variations(tree, line):
                if tree.value(varied) > tree.value(line):
                    line, settled = varied, False
                    break
                if tree.steps >= until:
                    break
        return line

    def likeliest(self, lines: Sequence[Node]) -> Node:
        """A line that turns up hidden cards may only have been lucky, so it is judged on other guesses too."""
        tree = self.tree
        sure = {line: is_sure(line, self.seat) for line in lines}
        lines = [line for line in lines if sure[line] or tree.value(line) > tree.value(lines[0]) - 2 * HOPELESS]
        if len(lines) == 1 or tree.steps > tree.hurry_after or all(sure[line] for line in lines):
            return lines[0]
        guesses = [self.guess(number + 1) for number in range(OTHER_GUESSES)]

        def total(line: Node) -> int:
            if sure[line]:
                return tree.value(line) * (1 + len(guesses))
            return tree.value(line) + sum(each.value(retried(each, line)) for each in guesses)

        return max(lines, key=total)


def is_sure(line: Node, seat: int) -> bool:
    moments = [node.situation for node in line.path()]
    return sure_part(moments, seat) == len(moments)
