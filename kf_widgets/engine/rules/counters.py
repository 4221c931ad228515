"""Putting counters and statuses on cards, taking them off and moving them."""

from __future__ import annotations

from kf_widgets.engine.cards import Card
from kf_widgets.engine.run import Run
from kf_widgets.engine.tokens import TOKENS


def put(run: Run, token: str, card: Card, count: int = 1, rule: str | None = None) -> None:
    state, entry = run.state, TOKENS[token]
    if not (entry.is_status and card in state.holding(token)):
        state.add_tokens(token, card, count)
        if entry.told_as and count == 1:
            run.tell(entry.told_as, rule or entry.rule, state.in_play[card], (card,))
        else:
            run.tell("token_placed", rule or entry.rule, state.in_play[card], (card,), count, detail=token)


def take_off(run: Run, token: str, card: Card, most: int | None = None) -> int:
    """That many, or all of them. Returns how many came off."""
    state = run.state
    held = state.holding(token).get(card, 0)
    if count := held if most is None else min(most, held):
        state.add_tokens(token, card, -count)
        run.tell("token_removed", TOKENS[token].rule, state.in_play[card], (card,), count, detail=token)
    return count


def move(run: Run, token: str, source: Card, target: Card, count: int) -> None:
    """Moved damage is not dealt, so nothing prevents it (damage.move)."""
    state = run.state
    state.add_tokens(token, source, -count)
    state.set_tokens(token, target, 1 if TOKENS[token].is_status else state.holding(token).get(target, 0) + count)
    rule = "damage.move" if token == "damage" else TOKENS[token].rule
    run.tell("token_moved", rule, state.in_play[source], (source,), count, target, token)
