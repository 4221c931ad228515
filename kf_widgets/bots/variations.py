"""Small changes to a planned turn, each played out to its end. Those that most often help come first."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from kf_widgets.bots.lines import followed
from kf_widgets.bots.tree import Intent, Tree, WholeMove, moves_to
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import Node
from kf_widgets.engine.sources import lead_in_abilities

OTHER_ENDINGS = 3
TIDE = Move("tide")
# What follows seldom makes up for answers that are worse than this by themselves.
CLOSE = 50


def variations(tree: Tree, line: Node) -> Iterator[Node]:
    moves = moves_to(line)
    with_cards = [each for each in moves if each.intent.move and each.intent.move.card]
    if with_cards:
        yield from _other_orders(tree, line, with_cards)
        yield from _other_uses(tree, with_cards)
    if tree.root.situation.state.tide is not None:
        yield from _tide_first(tree, moves)
    yield from _other_answers(tree, moves)


def _tide_first(tree: Tree, moves: Sequence[WholeMove]) -> Iterator[Node]:
    """Raising the tide costs at once, and often pays only in the moves that follow."""
    for at, (start, _, _) in enumerate(moves):
        if TIDE in start.situation.legal:
            later = [Intent(move) for _, (move, _), _ in moves[at:] if move and move.card and move.kind != "discard"]
            yield followed(tree, start, [Intent(TIDE), *later])
            return


def _other_orders(tree: Tree, line: Node, moves: Sequence[WholeMove]) -> Iterator[Node]:
    """Backwards, every two moves change places. If that changes nothing, no other order of them is tried."""
    start, intents = moves[0].start, [each.intent for each in moves]
    order_matters = True
    if len(moves) > 2:
        backwards = followed(tree, start, intents[::-1])
        yield backwards
        order_matters = tree.value(backwards) != tree.value(line)
    for at, whole in enumerate(moves[:-1] if order_matters else ()):  # one move last
        if _may_gain_by_waiting(whole):
            yield followed(tree, whole.start, [*intents[at + 1 :], Intent(whole.intent.move)])
    made = {each.move for each in intents}
    for move in start.situation.legal:  # one move first
        if move.card is None or move.kind == "discard":
            continue
        if order_matters if move in made else _may_be_worth_adding(tree, start, move):
            others = [each for each in intents if each.move and each.move.card is not move.card]
            yield followed(tree, start, [Intent(move), *others])


def _may_gain_by_waiting(whole: WholeMove) -> bool:
    """Not a discard, nor a reap or a play that sets off no ability of its own."""
    move = whole.intent.move
    if move is None or move.card is None:
        return False
    if move.kind == "reap":
        return bool(lead_in_abilities(whole.start.situation.state, move.card, "reap"))
    if move.kind == "play":
        return "play" in move.card.printed.own or bool(move.card.printed.constants)
    return move.kind != "discard"


def _may_be_worth_adding(tree: Tree, start: Node, move: Move) -> bool:
    """Not a fight that does harm. Those that pay only together are found by another aim, in planning.py."""
    return move.kind != "fight" or tree.value(tree.best_endings(tree.child(start, move))[0]) > tree.value(start)


def _other_uses(tree: Tree, moves: Sequence[WholeMove]) -> Iterator[Node]:
    for at, (start, (made, _), end) in enumerate(moves):
        assert made
        for move in start.situation.legal:
            if move.card is made.card and move != made and not _wastes_the_card(tree, start, move, end):
                yield followed(tree, start, [Intent(move), *(each.intent for each in moves[at + 1 :])])


def _wastes_the_card(tree: Tree, start: Node, move: Move, played: Node) -> bool:
    return move.kind == "discard" and tree.value(tree.plainly_finished(tree.child(start, move))) < tree.value(played)


def _other_answers(tree: Tree, moves: Sequence[WholeMove]) -> Iterator[Node]:
    for at, (start, (made, _), end) in enumerate(moves):
        later = [Intent(move) for _, (move, _), _ in moves[at + 1 :] if move and move.card]
        # What cards taken from the archives are worth shows only once they are played.
        shows_later = made is not None and made.kind == "house"
        for ending in tree.best_endings(tree.child(start, made) if made else start)[:OTHER_ENDINGS]:
            if ending is not end and (shows_later or tree.value(ending) >= tree.value(end) - CLOSE):
                yield followed(tree, ending, later)
