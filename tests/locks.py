"""Telling a game that its cards have locked for ever from one that merely goes on, by trying all that can be done."""

from kf_widgets.engine.search import endings, searching
from kf_widgets.engine.situation import Situation

# With more different positions than this in reach, a game is not shown to be locked.
MOST_POSITIONS = 20_000
# Pools and counters that only grow would make every position new. No card tells amounts this large apart.
PLENTY = 40
# A move in which chance has a say is tried with so many rolls: enough for every order of the few cards that are left.
ROLLS = 40


@searching()
def is_locked(moment):
    """Can nobody win, whatever both players do?"""
    waiting, met = [each.state for each in endings(moment.bare())], set()
    while waiting:
        state = _timeless(waiting.pop())
        if state.winner is not None or len(met) > MOST_POSITIONS:
            return False
        if (key := state.fingerprint()) not in met:
            met.add(key)
            waiting += (each for move in Situation(state).legal for each in _results(state, move))
    return True


def _timeless(state):
    state = state.copy()
    state.turn, state.chance = 2, 0
    for side in state.sides:
        side.aember = min(side.aember, PLENTY)
    for token, holders in state.tokens.items():
        for card, count in holders.items():
            state.set_tokens(token, card, min(count, PLENTY))
    return state


def _results(state, move):
    for roll in range(ROLLS):
        start = state.copy()
        start.chance = roll
        results = [each.state for each in endings(Situation(start), move)]
        yield from results
        if all(each.chance == roll for each in results):
            return
