"""Checking a hint's reason: its two lines are played in the real game, whose hidden cards the coach never saw.

Nothing here uses the code that chose the reason. Results are read from the game's events and its table.
"""

import random
from functools import cached_property
from itertools import chain, islice

from kf_widgets.engine import stats
from kf_widgets.engine.history import Moment
from kf_widgets.engine.records import Move, Spot
from kf_widgets.engine.search import endings
from kf_widgets.engine.sources import applying
from tests.bots.games import look_alike

END = Move("end")


def _number_of(wish, asked):
    if isinstance(wish, Spot) and wish.slot < 0:
        wish = Spot(wish.side, len(asked.state.sides[wish.side].battleline))
    return next((n for n, answer in enumerate(asked.question.answers) if answer == wish), None)


def _answered(moment, wishes):
    """A question that wasn't foreseen, such as whether to reveal a card that has been drawn, is declined."""
    wishes = list(wishes)
    while moment.question:
        while wishes and _number_of(wishes[0], moment) is None and isinstance(wishes[0], str):
            wishes.pop(0)
        number = _number_of(wishes[0], moment) if wishes else None
        if number is None:
            number = next((n for n, each in enumerate(moment.question.answers) if each in ("done", "skip", "no")), 0)
        else:
            wishes.pop(0)
        moment = moment.answered(number)
    return moment


def played(start, line):
    """To the opponent's choice of a house. Every move must be legal."""
    moment = start
    for move, answers in line:
        assert move is None or move in moment.legal, f"{move} is not legal"
        moment = _answered(moment.after(move) if move else moment, answers)
    while moment.state.turn == start.state.turn and moment.state.winner is None:
        moment = _answered(moment.after(END if END in moment.legal else moment.legal[0]), [])
    return Result(start, moment)


class Result:
    def __init__(self, start, end):
        self.start, self.end, self.state, self.seat = start, end, end.state, start.state.active
        self.mine, self.theirs = end.state.sides[self.seat], end.state.sides[1 - self.seat]

    @cached_property
    def events(self):
        moment, events = self.end, []
        while moment is not self.start:
            moment, events = moment.parent, [*moment.events, *events]
        return events

    def told(self, kind, player):
        return [each for each in self.events if each.kind == kind and each.player == player]

    def controls(self, card, player):
        return self.state.in_play.get(card) == player

    def aember(self, player):
        return stats.spendable(self.state, player)

    def arrivals(self, cards):
        return sum(self.start.state.in_play.get(card) != self.seat for card in cards)

    def power(self, side):
        return sum(stats.power(self.state, card) for card in side.battleline)

    def damage(self, cards):
        return sum(self.state.damage.get(card, 0) for card in cards)

    @property
    def has_enough(self):
        return self.aember(self.seat) >= stats.key_cost(self.state, self.seat)

    @property
    def is_banned(self):
        return any(applying(self.state, ban, player=self.seat) for ban in ("cannot_forge", "skips_forge"))

    @property
    def chains_gained(self):
        return sum(each.amount for each in self.told("chains_gained", self.seat))

    @property
    def new_cards(self):
        """In hand, and from the deck."""
        drawn = {card for each in self.told("drew", self.seat) for card in each.cards}
        return drawn.union(self.start.state.sides[self.seat].deck).intersection(self.mine.hand)

    @property
    def drawn_early(self):
        """Cards that came into hand, from the deck, before the last move of the turn."""
        moment, held, earlier = self.end, set(), self.start.state.sides[self.seat]
        while moment is not self.start:
            held, moment = held.union(moment.before.sides[self.seat].hand), moment.parent
        drawn = {card for each in self.told("drew", self.seat) for card in each.cards}
        return len(drawn.union(earlier.deck).intersection(held).difference(earlier.hand))

    @property
    def of_keys(self):
        return (
            self.state.winner,
            self.mine.keys,
            self.theirs.keys,
            self.has_enough and not self.is_banned and self.state.winner is None,
        )

    @property
    def summary(self):
        sides = self.mine, self.theirs
        piles = [(len(side.battleline), len(side.artifacts)) for side in sides]
        return self.of_keys, self.aember(0), self.aember(1), piles


def _stops(a, b):
    return not a.told("forged", 1 - a.seat) and bool(b.told("forged", 1 - a.seat))


def _removes(c, a, b):
    return all(b.controls(card, 1 - a.seat) and not a.controls(card, 1 - a.seat) for card in c.cards)


def _wins_fight(c, a, b):
    targets = [each.other for each in a.events if each.kind == "attacked"][:1]
    destroyed = {card for each in a.events if each.kind == "destroyed" for card in each.cards}
    return _removes(c, a, b) and list(c.cards) == targets and targets[0] in destroyed


def _is_guarded(card, result):
    line = result.mine.battleline
    if card not in line:
        return False
    nearby = line[max(line.index(card) - 1, 0) : line.index(card) + 2]
    taunting = [each for each in nearby if stats.keyword(result.state, each, "taunt")]
    return bool(taunting) and card not in taunting


def _lasts(card, result):
    return any(each.source is card for each in result.state.lasting)


# For each kind: is the claim `c` true of the result `a`, compared with `b`?
CHECKS = {
    "win": lambda c, a, b: a.state.winner == a.seat != b.state.winner,
    "stop_win": lambda c, a, b: _stops(a, b) and a.state.winner is None and b.state.winner == 1 - a.seat,
    "stop_key": lambda c, a, b: _stops(a, b) and b.state.winner is None,
    "key_fewer": lambda c, a, b: a.theirs.keys < b.theirs.keys,
    "forge": lambda c, a, b: len(a.told("forged", a.seat)) > len(b.told("forged", a.seat)),
    "check": lambda c, a, b: a.has_enough and not b.has_enough and a.mine.keys < 2,
    "last_check": lambda c, a, b: a.has_enough and not b.has_enough and a.mine.keys == 2,
    "unbars": lambda c, a, b: a.has_enough and b.has_enough and b.is_banned and not a.is_banned,
    "removes": _removes,
    "wins_fight": _wins_fight,
    "sends_back": lambda c, a, b: _removes(c, a, b) and set(c.cards) <= set(a.theirs.hand),
    "saves": lambda c, a, b: all(a.controls(card, a.seat) and not b.controls(card, a.seat) for card in c.cards),
    "aember": lambda c, a, b: a.aember(a.seat) - b.aember(a.seat) == c.amount,
    "their_aember": lambda c, a, b: b.aember(1 - a.seat) - a.aember(1 - a.seat) == c.amount,
    "creatures": lambda c, a, b: a.arrivals(a.mine.battleline) - b.arrivals(b.mine.battleline) == c.amount,
    "artifacts": lambda c, a, b: a.arrivals(a.mine.artifacts) - b.arrivals(b.mine.artifacts) == c.amount,
    "chains": lambda c, a, b: b.chains_gained - a.chains_gained == c.amount,
    "stuns": lambda c, a, b: all(card in a.state.stunned and card not in b.state.stunned for card in c.cards),
    "exhausts": lambda c, a, b: all(card in a.state.exhausted and card not in b.state.exhausted for card in c.cards),
    "unstuns": lambda c, a, b: all(card not in a.state.stunned and card in b.state.stunned for card in c.cards),
    "upgrades": lambda c, a, b: all(
        len(a.state.upgrades.get(card, ())) > len(b.state.upgrades.get(card, ())) for card in c.cards
    ),
    "guards": lambda c, a, b: all(_is_guarded(card, a) and not _is_guarded(card, b) for card in c.cards),
    "damages": lambda c, a, b: a.damage(c.cards) - b.damage(c.cards) == c.amount,
    "spares": lambda c, a, b: b.damage(c.cards) - a.damage(c.cards) == c.amount,
    "lasts": lambda c, a, b: all(_lasts(card, a) and not _lasts(card, b) for card in c.cards),
    "their_power": lambda c, a, b: b.power(b.theirs) - a.power(a.theirs) == c.amount,
    "power": lambda c, a, b: a.power(a.mine) - b.power(b.mine) == c.amount,
    "their_chains": lambda c, a, b: a.theirs.chains - b.theirs.chains == c.amount,
    "their_hand": lambda c, a, b: len(b.theirs.hand) - len(a.theirs.hand) == c.amount,
    "archives": lambda c, a, b: len(a.mine.archives) - len(b.mine.archives) == c.amount,
    "draws_early": lambda c, a, b: a.drawn_early - b.drawn_early == c.amount,
    "keeps": lambda c, a, b: set(c.cards) <= set(a.mine.hand) - (set(b.mine.hand) - b.new_cards),
    "draws": lambda c, a, b: len(a.new_cards) - len(b.new_cards) == c.amount,
}


def _holds(claim, result, other):
    return CHECKS[claim.kind](claim, result, other)


def _begins_with(line, choice, moment):
    move, answers = line[0] if line else (END, ())
    return move == choice if isinstance(choice, Move) else _number_of(answers[0], moment) == choice


def _outline(end):
    return end.state.table(), end.answers, end.revealed, *((side.discard, side.archives) for side in end.state.sides)


def _meets_luck(moment, choice):
    """Does the decision come out otherwise, or ask otherwise, if the hidden cards lie otherwise?"""
    dice, seen = random.Random(0), set()
    for twin in filter(None, chain([moment], (look_alike(moment, dice) for _ in range(60)))):
        seen.add(tuple(map(_outline, islice(endings(twin, choice), 8))))
        if len(seen) > 1:
            return True
    return False


def faults(hint, moment):
    """What is false in the hint's reason."""
    choice, reason = hint
    match reason.kind:
        case "better" | "close" | "idle" | "unclear":
            yield from _faults_of_a_comparison(hint, moment)
        case "forced" | "nothing_left":
            if len(moment.question.answers if moment.question else moment.legal) > 1:
                yield "there is another choice"
        case "luck" | "aember_and_luck":
            if not _meets_luck(moment, choice):
                yield "no luck is involved"
            seat = moment.state.active
            frames = Moment(moment.state).after(choice).replay() if reason.amount else []
            if frames and all(
                s.sides[seat].aember < moment.state.sides[seat].aember + reason.amount for _, s in frames
            ):
                yield "the Æmber is not gained"
        case "others_need_luck":
            others = range(len(moment.question.answers)) if moment.question else moment.legal
            if not all(_meets_luck(moment, each) for each in others if each != choice):
                yield "another choice needs no luck"
        case "keep" | "mulligan":
            houses = [card.house for card in moment.state.sides[moment.state.active].hand]
            if max(map(houses.count, houses)) != reason.amount:
                yield "the hand is miscounted"
    if reason.fallen and not played(moment, reason.line[:1]).state.in_play.keys().isdisjoint(reason.fallen):
        yield "the creature survives"
    if aim := reason.aim:
        result, at_once = played(moment, reason.line), played(moment, reason.line[:1])
        if not (_holds(aim, result, at_once) if aim.later else _holds(aim, at_once, played(moment, []))):
            yield f"the aim {aim} is missed"


def _faults_of_a_comparison(hint, moment):
    choice, reason = hint
    if not _begins_with(reason.line, choice, moment):
        yield "the line begins otherwise"
    if reason.rival is not None and not _begins_with(reason.other, reason.rival, moment):
        yield "the other line begins otherwise"
    result, other = played(moment, reason.line), played(moment, reason.other)
    yield from (f"the gain {each} is false" for each in reason.gains if not _holds(each, result, other))
    yield from (f"the price {each} is false" for each in reason.prices if not _holds(each, other, result))
    if direct := [each for each in reason.gains if not each.later]:
        alone = played(moment, reason.line[:1]), played(moment, reason.other[: reason.rival is not None])
        yield from (f"the gain {each} takes more moves" for each in direct if not _holds(each, *alone))
    if reason.kind != "better" and result.of_keys != other.of_keys:
        yield "a key is no small matter"
    if not (reason.gains or reason.prices) and result.summary != other.summary and result.state.winner != result.seat:
        yield "the lines are not alike"
    first = reason.gains[0].kind if reason.gains else None
    if result.theirs.keys < other.theirs.keys and first not in ("win", "stop_win", "stop_key", "key_fewer"):
        yield "the key does not come first"


def broken_promises(hint, moment, end):
    """What the hint said was to come, and didn't by the `end` of a turn in which every hint was followed.

    A card that turned up on the way may bring more than was promised, and a win or a stopped key outdoes the rest.
    """
    reason, result = hint.reason, Result(moment, end)
    if not any(each.later for each in reason.claims):
        return
    if result.state.winner == result.seat or result.theirs.keys < played(moment, reason.line).theirs.keys:
        return
    promises = [(each, reason.other) for each in reason.gains if each.later]
    for claim, other in promises + ([(reason.aim, reason.line[:1])] if reason.aim and reason.aim.later else []):
        other = played(moment, other)
        claim = claim._replace(kind="removes") if claim.kind == "sends_back" else claim
        at_least = [claim._replace(amount=claim.amount + more) for more in range(30 if claim.amount else 1)]
        outdone = claim.kind in ("damages", "stuns", "exhausts") and not result.state.in_play.keys() >= set(claim.cards)
        if not outdone and not any(_holds(each, result, other) for each in at_least):
            yield claim
