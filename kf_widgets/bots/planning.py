"""Planning a turn: build a line move by move for each house, then vary the best, then try them on other guesses."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from kf_widgets.bots.judging import Judge, shortfall
from kf_widgets.bots.redealing import redealt
from kf_widgets.bots.surprises import sure_part
from kf_widgets.bots.tree import Intent, Tree, WholeMove, moves_to
from kf_widgets.engine import stats
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import Node
from kf_widgets.engine.situation import Situation

END = Move("end")
LONGEST_LINE = 60
OTHER_GUESSES = 2
# A line that is this far behind the best is not worth more thought.
HOPELESS = 250
OTHER_ENDINGS = 3
# The worth of a step towards an aim that only several moves together reach.
URGE_TO_STOP, URGE_TO_WOUND, URGE_TO_FLUSH_OUT = 300, 45, 120

Aim = Callable[[Node], int]


class Planner:
    """The rest of the turn, for the player who is to decide. `budget` is in engine steps: moves and answers."""

    def __init__(self, moment: Situation, seed: int, budget: int, judge: Judge | None = None) -> None:
        self.seat, self.budget = moment.state.active, budget
        self._moment, self._seed = moment, seed
        self._judge = judge or Judge(moment.state, self.seat)
        self.tree = self.guess(0)

    def guess(self, number: int) -> Tree:
        """The only way in which the real moment is read, so that nothing hidden reaches the search."""
        return Tree(redealt(self._moment, self.seat, self._seed + 7919 * number), self._judge, 2 * self.budget)

    def best(self) -> Node:
        """The end of the best line found, on the first guess."""
        return self._likeliest(self.lines())

    def lines(self) -> list[Node]:
        """The best line found for each house, before and after it was varied, the best first."""
        tree = self.tree
        if tree.root.situation.state.step == "forge":
            return tree.best_endings(tree.root)[:1]  # the turn itself is searched when the house is to be chosen
        built = self._built()
        lines = sorted(built, key=tree.value, reverse=True)
        for line in lines.copy():
            if tree.value(line) > max(map(tree.value, lines)) - HOPELESS:
                rivals = sum(tree.value(line) - HOPELESS < tree.value(each) < tree.value(line) for each in built)
                lines.append(self._improved(line, self.budget - (self.budget - tree.steps) // 3 * bool(rivals)))
        return sorted(dict.fromkeys(lines), key=tree.value, reverse=True)

    def _built(self) -> list[Node]:
        """A line for each house: the plainly best moves or, if the house stands a chance, a line with a further aim."""
        tree = self.tree
        plain = {start: completed(tree, start, tree.value) for start in self._starts()}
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
        while not settled and line.situation.state.winner != self.seat:
            settled = True
            for start, intents in self._variations(moves_to(line)):
                if tree.steps >= until:
                    return line
                if tree.value(varied := followed(tree, start, intents)) > tree.value(line):
                    line, settled = varied, False
                    break
        return line

    def _variations(self, line: Sequence[WholeMove]) -> Iterator[tuple[Node, list[Intent]]]:
        """Where to leave the line, and what to do from there: the changes that most often help come first."""
        tree = self.tree
        steps = [step for step in line if step.intent.move and step.intent.move.card]
        intents = [step.intent for step in steps]

        def others(move: Move, since: int = 0) -> list[Intent]:
            return [each for each in intents[since:] if each.move and each.move.card is not move.card]

        for at, step in enumerate(steps[:-1]):  # one move last
            yield step.start, [*intents[at + 1 :], Intent(step.intent.move)]
        if steps:  # one move first
            for move in steps[0].start.situation.legal:
                if move.card and move.kind != "discard":
                    yield steps[0].start, [Intent(move), *others(move)]
        for at, step in enumerate(steps):  # another use of one card
            assert step.intent.move
            for move in step.start.situation.legal:
                if move.card is step.intent.move.card and move != step.intent.move:
                    yield step.start, [Intent(move), *intents[at + 1 :]]
        for step in line:  # other answers
            made = step.intent.move
            later = [Intent(each.intent.move) for each in line[line.index(step) + 1 :] if each in steps]
            for ending in tree.best_endings(tree.child(step.start, made) if made else step.start)[:OTHER_ENDINGS]:
                if ending is not step.end:
                    yield ending, later
        for at in range(1, len(steps) - 1):  # two moves swapped
            yield steps[at].start, [intents[at + 1], Intent(intents[at].move), *intents[at + 2 :]]

    def _likeliest(self, lines: Sequence[Node]) -> Node:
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


def retried(tree: Tree, line: Node) -> Node:
    """The same line on another guess."""
    return followed(tree, tree.root, [step.intent for step in moves_to(line) if step.intent.move != END])


def followed(tree: Tree, node: Node, intents: Sequence[Intent]) -> Node:
    """The end of a turn that makes those of these moves that are legal, and then whatever else does good."""
    for intent in intents:
        if tree.is_over(node):
            break
        node = tree.attempt(node, intent) or node
    return completed(tree, node, tree.value)


def completed(tree: Tree, node: Node, aim: Aim) -> Node:
    """The end of a turn that always makes the move that gains the most.

    A move is taken to gain what it did when it was last tried, and is tried again only when it seems to be the best.
    """
    gains: dict[Move, int] = {}
    for _ in range(LONGEST_LINE):
        if tree.is_over(node) or not (following := _best_move(tree, node, aim, gains)):
            break
        node = following
    if tree.is_over(node):
        return tree.plainly_finished(node)
    closing = [
        tree.best_endings(tree.child(node, move))[0] for move in node.situation.legal if move == END or move in gains
    ]
    return max(filter(tree.is_over, reversed(closing)), key=tree.value)


def _best_move(tree: Tree, node: Node, aim: Aim, gains: dict[Move, int]) -> Node | None:
    moves = [move for move in node.situation.legal if move != END]
    tried: dict[Move, Node] = {}
    now = aim(node)

    def try_out(move: Move) -> None:
        tried[move] = ending = max(tree.best_endings(tree.child(node, move)), key=aim)
        # A move that ends the turn waits until nothing else is left, unless it wins.
        waits = tree.is_over(ending) and ending.situation.state.winner != tree.judge.seat
        gains[move] = 0 if waits else aim(ending) - now
        if move.kind == "discard":
            gains[move] = min(gains[move], 1)

    for move in moves:
        if move not in gains:
            try_out(move)
    while moves:
        best = max(moves, key=gains.__getitem__)
        if best in tried and gains[best] > 0:
            return tried[best]
        if not (untried := [move for move in moves if move not in tried]):
            break
        try_out(max(untried, key=gains.__getitem__))
    return None
