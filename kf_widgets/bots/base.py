"""What every bot is: something that decides, at a moment, from what its seat can see."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from kf_widgets.bots.effort import weight
from kf_widgets.bots.imagined_game import ImaginedGame
from kf_widgets.bots.redealing import redealt
from kf_widgets.engine.cards import Card, mentions
from kf_widgets.engine.records import Move
from kf_widgets.engine.situation import Situation
from kf_widgets.game.game import Game
from kf_widgets.game.naming import Answer
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say

S = TypeVar("S", bound=Situation)

# Some decks can keep each other from ever forging, so a game between bots is given up after this turn.
LAST_TURN = 200
# Far more than any real turn needs. Past these a bot takes the first way out, so no loop of cards can hold it.
MOST_TURN_RECORDS, MOST_ANSWERS = 150, 100
# A bot weighs only so many answers in one move on a crowded table, and the order of only so many abilities on any.
MOST_WEIGHED, MOST_ORDERED = 6, 14
# The reasons for a decision that was weighed, and for one that was made without a look at the options.
JUDGED, HURRIED = "judged", "hurried"
WAYS_OUT = ("done", "skip", "no")
HARMS = ("destroy", "stun", "exhaust")


class Decision(NamedTuple):
    """A move, or the number of an answer. `advice` works out why it is good.

    A `reason` other than "judged" says that no lines were compared, and is a key under `why` in bots.toml.
    """

    choice: Move | int
    reason: str = JUDGED
    cards: Sequence[Card] = ()
    amount: int = 0

    def made_at(self, moment: S) -> S:
        return moment.made(self.choice)


class Bot:
    """The same seed and the same views of the table give the same decisions. A bot of your own overrides `act`."""

    seed = 0

    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def act(self, game: Game) -> Move | Answer:
        """One of `game.legal_moves()`, or while `game.choice` is open, an answer to that."""
        if not isinstance(game, Game) or game.winner is not None:
            raise KeyForgeError(say("own_bots.nothing_to_decide"))
        choice = (self.decide if type(self).act is Bot.act else self._weigh)(game.moment).choice
        return game.choice.all_options[choice] if game.choice and isinstance(choice, int) else choice

    def decide(self, moment: Situation) -> Decision:
        """What to do for the player who is to decide, in a game that is not over."""
        return self._weigh(moment) if type(self).act is Bot.act else decision_by(self.act, moment, self.seed)

    @classmethod
    def has_a_mind(cls) -> bool:
        """False for `Bot` itself, and for a subclass that has no way of deciding."""
        return any(getattr(cls, name) is not getattr(Bot, name) for name in ("act", "decide", "_weigh", "_think"))

    def _weigh(self, moment: Situation) -> Decision:
        return way_out(moment) or self._think(redealt(moment, moment.state.active, self.seed))

    def _think(self, moment: Situation) -> Decision:
        """Everything hidden in this moment is a guess, so it may be looked at freely."""
        raise NotImplementedError(say("own_bots.no_mind"))


def decision_by(act: Callable[[Game], object], moment: Situation, seed: int) -> Decision:
    game = ImaginedGame.seen_at(moment, seed)
    return Decision(game.step_meant_by(act(game.fork())))


def answer_numbers(moment: Situation) -> Sequence[int]:
    """The answers worth telling apart. Cards from a deck come by name, since their order is a secret."""
    assert moment.question
    answers, (first, second) = moment.question.answers, moment.state.sides
    if type(answers[0]) is not Card or set(answers).isdisjoint(first.deck + second.deck):
        return in_trying_order(moment)
    names = [(each.id, each.house, each.handle) if isinstance(each, Card) else ("~", "", 0) for each in answers]
    return sorted(range(len(answers)), key=names.__getitem__)


def in_trying_order(moment: Situation) -> Sequence[int]:
    """Enemies come first for a harm that is repeated, since only a few of its many endings can be looked at."""
    question, state = moment.question, moment.state
    assert question
    numbers = range(question.distinct)
    if question.purpose in HARMS and question.source and mentions(question.source.printed, ("repeat",)):
        return sorted(numbers, key=lambda number: state.in_play.get(question.answers[number]) == state.active)
    if may_come_round_again(moment):
        return sorted(numbers, key=lambda number: question.answers[number] not in WAYS_OUT)
    return numbers


def may_come_round_again(moment: Situation) -> bool:
    """Is it an offer from a discard pile? Two such cards can take turns there, so a bot needs a reason to accept."""
    question = moment.question
    if not (question and question.source and "from_discard" in question.source.printed.play_rules):
        return False
    return moment.state.zone(question.source) == "discard" and question.answers[-1] in WAYS_OUT


def shortest_answer(moment: Situation) -> int:
    """The one that declines, if any does."""
    assert moment.question
    numbers, answers = answer_numbers(moment), moment.question.answers
    return next((number for number in numbers if answers[number] in WAYS_OUT), numbers[0])


def way_out(moment: Situation) -> Decision | None:
    """What to do if the move or the turn has gone on for too long, or would."""
    if question := moment.question:
        if len(moment.answers) >= MOST_ANSWERS:
            return Decision(shortest_answer(moment), "long_enough")
        # An order of abilities takes an answer for each of them.
        length = len(moment.answers) + (len(question.answers) if question.purpose == "order" else 0)
        crowded = length > MOST_WEIGHED and weight(moment.before) > 1
        hurried = crowded or (question.purpose == "order" and length > MOST_ORDERED)
        return Decision(shortest_answer(moment), HURRIED) if hurried else None
    too_long = moment.state.step == "main" and len(moment.state.this_turn) >= MOST_TURN_RECORDS
    return Decision(Move("end"), "long_enough") if too_long else None
