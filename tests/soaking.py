"""One random game with all its checks and bounds, as `tools/soak.py` plays thousands of them."""

import random
import signal
from contextlib import contextmanager
from typing import NamedTuple

from kf_widgets.bots import BeginnerBot
from kf_widgets.cards.sets import FIRST_SETS
from kf_widgets.engine.cards import said_by
from tests.locks import is_locked
from tests.support import (
    census,
    check_invariants,
    check_numbers,
    check_saving,
    check_wording,
    decide,
    random_game,
    reloaded,
)

# Random play may never find the way out of a hard position, so after these a bot takes every other stretch.
RANDOM_DECISIONS, STRETCH, STRETCHES = 700, 200, 30
# The bounds on one move's questions and on one game's time, each far beyond what the fullest table needs.
MOST_ANSWERS, MOST_SECONDS = 500, 60
# The costly checks come at one of a game's first so many decisions, which about two games in three last to.
THOROUGH_WITHIN = 320


class Hang(AssertionError):
    pass


class Soaked(NamedTuple):
    decisions: int
    played: set[str]
    is_locked: bool


class Novelties:
    """What earlier games have had checked. Checks go where something happens for the first time."""

    def __init__(self):
        self._worded, self._stored = set(), set()

    def check(self, game):
        moment = game.moment
        question = moment.question
        asked = [(question.purpose, question.source and question.source.id)] if question else []
        told = [(each.kind, each.rule, not each.cause, not each.cards, not each.other) for each in moment.events]
        if _adds_to(self._worded, asked + told):
            check_wording(game, of_moves=False)
        lasting = [(each.ability, each.source in moment.state.in_play) for each in moment.state.lasting]
        if _adds_to(self._stored, [*lasting, (question.purpose, question.rule)] if question else lasting):
            reloaded(game)


def _adds_to(known, things):
    is_new = not known.issuperset(things)
    known.update(things)
    return is_new


def soak(seed, sets=(FIRST_SETS, FIRST_SETS), novelties=None):
    """Play a game to its end, with the cheap checks at every decision and as a rule all of them at one."""
    thorough_at, cards = random.Random(seed).randrange(THOROUGH_WITHIN), None
    number = 0
    try:
        with time_limit(MOST_SECONDS):
            for number, game in enumerate(_decisions(seed, sets)):
                cards = cards or census(game)
                thorough = number == thorough_at
                # A card that is lost stays lost, so they are counted once a turn.
                if thorough or game.step in ("house", "over"):
                    check_invariants(game, cards, thorough)
                else:
                    check_numbers(game)
                if thorough or (game.winner is not None and seed % 10 == 0):
                    check_saving(game, history=False)
                if thorough:
                    check_saving(game, history=True)
                if novelties:
                    novelties.check(game)
                if len(game.moment.answers) > MOST_ANSWERS:
                    raise Hang("a move asks questions without end")
        with time_limit(MOST_SECONDS):
            if game.winner is None and not is_locked(game.moment):
                raise Hang("the game does not end, and is not shown to be locked")
    except Exception as failure:
        failure.add_note(f"seed {seed}, decision {number}")
        raise
    return Soaked(number, cards_played(game), game.winner is None)


def _decisions(seed, sets):
    for game in random_game(seed, RANDOM_DECISIONS, sets):
        yield game
    bot, dice = BeginnerBot(seed), random.Random(seed)
    for number in range(STRETCH * STRETCHES):
        if game.winner is not None:
            return
        if number // STRETCH % 2:
            decide(game, dice)
        else:
            game.move_to(bot.decide(game.moment).made_at(game.moment))
        yield game


@contextmanager
def time_limit(seconds):
    """Of processor time, so a busy machine doesn't count. Windows has no such timer, and no limit."""
    if not hasattr(signal, "setitimer"):
        yield
        return

    def give_up(*_):
        raise Hang("a move does not return")

    before = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, before)


def cards_played(game):
    """A token creature counts once it is made, a prophecy once it is active, and an Archon power from the start.

    A card whose text forbids playing it counts once it is in play, or in a hand that it can't be discarded from.
    """
    found = set()
    for event in (event for moment in game.moment.lineage() for event in moment.events):
        if event.kind == "played":
            found.update(piece.id for piece in event.card.physical)
        elif event.kind == "prophesied":
            found.add(event.other.id)
        elif event.kind == "has_archon_power" or (event.kind == "put_into_play" and _is_never_played(event.card)):
            found.add(event.card.id)
        elif event.kind == "drew":
            found.update(card.id for card in event.cards if _is_stuck_in_hand(card))
    return found


def _is_never_played(card):
    return card.form == "token" or "never" in said_by(card.printed)


def _is_stuck_in_hand(card):
    return "kept_in_hand" in card.printed.play_rules and _is_never_played(card)
