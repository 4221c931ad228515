"""Playing a turn out with only those moves whose result the player can count on."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from kf_widgets.bots.effort import weight
from kf_widgets.bots.judging import Judge
from kf_widgets.bots.lines import END, followed
from kf_widgets.bots.redealing import known_cards, redealt
from kf_widgets.bots.scoring import is_barred
from kf_widgets.bots.surprises import is_gamble
from kf_widgets.bots.tree import Intent, Tree, choice_of, meaning, moves_to
from kf_widgets.engine import stats
from kf_widgets.engine.cards import Card
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.records import Move
from kf_widgets.engine.search import Node, endings
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.state import State
from kf_widgets.engine.visibility import seen_cards

# A move that turns up hidden cards can still be counted on, if the table comes out alike on this many guesses.
GUESSES = 16
# The steps for finding the answers of one move, and for adding to a line whatever else does good.
STEPS_FOR_ANSWERS, STEPS_TO_COMPLETE = 80, 200
# More ways than this for the opponent to begin their turn are not tried, and are taken to forge.
REPLIES = 20
# A coach teaches that keys come first, so it makes more of having enough for one than a bot does.
KEY_IN_SIGHT = 100


class ForeseenMove(NamedTuple):
    """`way` runs from before the move to its end. `choices` are the player's own, and not the opponent's after them."""

    intent: Intent
    choices: tuple[Move | int, ...]
    way: tuple[Situation, ...]

    @property
    def before(self) -> State:
        return self.way[0].state

    @property
    def after(self) -> State:
        return self.way[-1].state


class SureLine(NamedTuple):
    """The rest of a turn, up to the opponent's choice of a house. The moves that were left out of it are `lucky`.

    `known` are the cards that the player can foresee in their places. `their_keys` is the most that the opponent can
    then have. A line `is_blind` if luck decides the move that is already under way.
    """

    moves: tuple[ForeseenMove, ...]
    lucky: tuple[Intent, ...]
    known: frozenset[Card]
    value: int
    their_keys: int
    is_blind: bool

    @property
    def end(self) -> State:
        return self.moves[-1].after

    @property
    def intents(self) -> list[Intent]:
        return [each.intent for each in self.moves if each.intent.move != END]

    @property
    def choice(self) -> Move | int:
        return self.moves[0].choices[0]


def has_enough(state: State, player: int) -> bool:
    return stats.at_check(state, player) and not is_barred(state, player)


def has_a_key(state: State, start: State) -> bool:
    """Has the player whose turn it was at the start forged a key since, or enough for one?"""
    seat = start.active
    return state.sides[seat].keys > start.sides[seat].keys or has_enough(state, seat)


def intents_of(line: Node) -> list[Intent]:
    return [each.intent for each in moves_to(line) if each.intent.move != END]


def cards_of(intents: Iterable[Intent]) -> Pile:
    return tuple(dict.fromkeys(each.move.card for each in intents if each.move and each.move.card))


class Foresight:
    """Lines from one decision, on one guess at the hidden cards."""

    def __init__(self, moment: Situation, seed: int = 0) -> None:
        self.moment, self.seed, self.seat = moment, seed, moment.state.active
        self.judge, self.is_crowded = Judge(moment.state, self.seat), weight(moment.before) > 1
        self.root = redealt(moment, self.seat, seed)
        self._known = frozenset(known_cards(moment.state, self.seat, moment.question))
        self._made: dict[tuple[Situation, Intent], ForeseenMove | None] = {}
        self._varies: dict[Intent, bool] = {}

    def is_over(self, state: State) -> bool:
        return state.winner is not None or state.turn != self.judge.turn

    def sure(self, intents: Iterable[Intent]) -> SureLine:
        """Those of the moves that are legal and need no luck, and then the end of the turn."""
        moves, lucky, now, known, is_blind = list[ForeseenMove](), [], self.root, self._known, False
        waiting = list(intents)
        while not self.is_over(now.state):
            intent = waiting.pop(0) if waiting else _way_to_the_end(now)
            card = intent.move and intent.move.card
            if (card and card not in known) or not (move := self.made(now, intent)):
                continue
            if intent.move != END and self._needs_luck(move, known):
                if card:
                    lucky.append(intent)
                    continue
                is_blind = True
            moves.append(move)
            now, known = move.way[-1], self._still_known(known, move)
        kept = tuple(card for card in now.state.sides[self.seat].hand if card in known)
        value = self.judge.value(now.state, kept) + KEY_IN_SIGHT * has_a_key(now.state, self.root.state)
        return SureLine(tuple(moves), tuple(lucky), known, value, self._most_keys(moves[-1]), is_blind)

    def completed(self, first: Intent, rest: Sequence[Intent]) -> SureLine:
        """A line that begins otherwise, keeps what it can of the rest, and adds whatever else does good."""
        begun = self.made(self.root, first)
        assert begun
        if begun.after.step == "house":
            return self.sure([begun.intent])
        tree = self._tree(begun.way[-1], STEPS_TO_COMPLETE)
        return self.sure([begun.intent, *intents_of(followed(tree, tree.root, rest))])

    def made(self, start: Situation, intent: Intent) -> ForeseenMove | None:
        """The move with the best answers where the intended ones aren't on offer. None if it's illegal."""
        if (intent.move is None) != (start.question is not None):
            return None
        if (start, intent) not in self._made:
            # A tree of its own, since a shared one would give the moves of whichever line got there first.
            tree = self._tree(start, STEPS_FOR_ANSWERS)
            end = tree.attempt(tree.root, intent)
            self._made[start, intent] = self._foreseen(end.path()) if end else None
        return self._made[start, intent]

    def on_other_guesses(self, start: Situation, intent: Intent) -> Iterator[ForeseenMove]:
        real = self.moment if start is self.root else start
        guesses = (redealt(real, self.seat, self.seed + 1 + number, number) for number in range(GUESSES))
        return filter(None, (self.made(guess, intent) for guess in guesses))

    def _tree(self, start: Situation, steps: int) -> Tree:
        return Tree(start, self.judge, 0 if self.is_crowded else steps, steps)

    def _foreseen(self, path: Sequence[Node]) -> ForeseenMove:
        way = tuple(node.situation for node in path)
        own = [(asked, choice_of(node)) for asked, node in zip(way, path[1:], strict=False)]
        own = [(asked, choice) for asked, choice in own if not self.is_over(asked.state)]
        first = own[0][1]
        answers = [meaning(asked.question.answers[n], asked) for asked, n in own if asked.question and type(n) is int]
        intent = Intent(first if isinstance(first, Move) else None, tuple(answers))
        return ForeseenMove(intent, tuple(choice for _, choice in own), way)

    def _needs_luck(self, move: ForeseenMove, known: frozenset[Card]) -> bool:
        unknown = {each for each in move.intent.answers if isinstance(each, Card) and each not in known}
        drawn = set(move.before.sides[self.seat].hand) - known
        touched = unknown.union(drawn.difference(move.after.sides[self.seat].hand), drawn & {*move.way[-1].revealed})
        if touched and not touched.isdisjoint(seen_cards(move.before, self.seat)):
            return True  # it picks, shows or moves a card that was only guessed to have turned up
        if not unknown and not is_gamble(move.way, self.seat):
            return False
        # Other guesses would take for granted whatever this one has already turned up.
        if self.is_crowded or seen_cards(move.before, self.seat) - known or self._plays_a_hidden_card(move, known):
            return True
        if move.intent not in self._varies:
            guessed = (move, *self.on_other_guesses(move.way[0], move.intent))
            self._varies[move.intent] = len({_result(each, self._still_known(known, each)) for each in guessed}) > 1
        return self._varies[move.intent]

    def _still_known(self, known: frozenset[Card], move: ForeseenMove) -> frozenset[Card]:
        before, after = move.before, move.after
        known &= seen_cards(after, self.seat)
        if after.chance != before.chance:
            # What comes out of a shuffle is a guess, even if it was in plain view before.
            had = before.sides[self.seat]
            known -= set(after.sides[self.seat].hand).difference(had.hand, had.archives)
        return known

    def _plays_a_hidden_card(self, move: ForeseenMove, known: frozenset[Card]) -> bool:
        """It could be anything, however alike the guesses are."""
        played = {each.card for each in move.after.this_turn[len(move.before.this_turn) :] if each.kind == "played"}
        turned_up = seen_cards(move.after, self.seat).difference(known, move.after.sides[self.seat].hand)
        return any(card.printed in played for card in turned_up)

    def _most_keys(self, last: ForeseenMove) -> int:
        other = 1 - self.seat
        handed_over = next(each for each in last.way if self.is_over(each.state))
        replies = list(islice(endings(handed_over), REPLIES + 1)) if handed_over.question else [handed_over]
        if len(replies) > REPLIES:
            return handed_over.state.sides[other].keys + 1
        return max(each.state.sides[other].keys for each in replies)


def _way_to_the_end(now: Situation) -> Intent:
    return Intent(None if now.question else now.legal[0] if now.state.step == "house" else END)


def _result(move: ForeseenMove, known: frozenset[Card]) -> Hashable:
    state = move.after
    sides = tuple(
        (side.aember, side.keys, side.chains, len(side.hand), len(side.archives), known.intersection(side.hand))
        for side in state.sides
    )
    tokens = frozenset((name, frozenset(holders.items())) for name, holders in state.tokens.items())
    return move.intent, sides, state.table(), tokens, state.lasting, state.tide
