"""Playing a turn out to its end: by the moves that are meant, and then by those that gain the most."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from kf_widgets.bots.tree import Intent, Tree, moves_to
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import Node

END = Move("end")
LONGEST_LINE = 60
# The gain of a discard, and of a move that there were no steps to try. Those wait until nothing better is left.
LEAST_GAIN = 1

Aim = Callable[[Node], int]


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
    if tree.is_spent:
        return tree.plainly_finished(tree.child(node, END))
    closing = [
        tree.best_endings(tree.child(node, move))[0] for move in node.situation.legal if move == END or move in gains
    ]
    return max(filter(tree.is_over, reversed(closing)), key=tree.value)


def _is_plain_fight(move: Move) -> bool:
    return move.kind == "fight" and move.card is not None and "fight" not in move.card.printed.own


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
            gains[move] = min(gains[move], LEAST_GAIN)
        elif move.kind == "prophecy":  # with a card that is left over, but before that is discarded
            gains[move] = min(gains[move], LEAST_GAIN + 1)

    halfway = (tree.steps + tree.limit) // 2
    # Half of the steps that are left are kept for making the moves. Plain fights cost the most, so they come last.
    for move in sorted([move for move in moves if move not in gains], key=_is_plain_fight):
        if move.kind == "discard" or tree.steps >= halfway:
            gains[move] = LEAST_GAIN
        else:
            try_out(move)
    while moves:
        best = max(moves, key=gains.__getitem__)
        if best in tried and gains[best] > 0:
            return tried[best]
        if not (untried := [move for move in moves if move not in tried]):
            break
        if tree.is_spent:
            if good := [move for move in tried if gains[move] > 0]:
                return tried[max(good, key=gains.__getitem__)]
            tree.unfinished.add(node)
            break
        try_out(max(untried, key=gains.__getitem__))
    return None
