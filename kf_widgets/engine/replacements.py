"""The one way in which an ability or a token prevents an event, or puts something else in its place.

A rule that is about to do something replaceable asks here first (effect.replacement). The replacing effect reads the
event's card as `IT`, its amount as `THAT_MANY` and its player as `THAT_PLAYER`.
"""

from __future__ import annotations

from collections.abc import Hashable, Sequence

from kf_widgets.engine import stats
from kf_widgets.engine.abilities import Replaceable
from kf_widgets.engine.cards import Card
from kf_widgets.engine.run import Run
from kf_widgets.engine.sources import applying
from kf_widgets.engine.state import State
from kf_widgets.engine.terms import Context
from kf_widgets.engine.tokens import TOKENS

RULE = "effect.replacement"
# The kind of event and the rule with which the log tells of a "cannot".
PREVENTION_TOLD_AS: dict[Replaceable, tuple[str, str]] = {
    "being_dealt_damage": ("invulnerable", "timing.damage"),
    "stealing_aember": ("theft_barred", "ability.cannot-beats-must"),
}
# The question to ask when several abilities would replace one event.
ASKED_AS: dict[Replaceable, str] = {"gaining_aember": "intercept", "taking_damage": "redirect"}
_SHIELDS = {token.name: token.prevents for token in TOKENS.values() if token.prevents}


def is_prevented(
    run: Run, event: Replaceable, player: int, card: Card | None = None, *, by_tokens: bool = True
) -> bool:
    """A "cannot" comes first, and only then is a token such as a ward spent."""
    state = run.state
    for context in applying(state, event, card, player):
        if context.source.value is None:
            origin = context.source.origin
            kind, rule = PREVENTION_TOLD_AS.get(event, ("prevented", "ability.cannot-beats-must"))
            run.tell(kind, rule, player, (card or origin,), other=origin if card else None)
            return True
    if card and event in ("being_dealt_damage", "being_destroyed") and stats.is_invulnerable(state, card):
        run.tell("invulnerability", "keyword.invulnerability", player, (card,), detail=event)
        return True
    for token, prevents in _SHIELDS.items() if by_tokens else ():
        if (
            token in state.tokens
            and card
            and card in state.tokens[token]
            and event in prevents
            and stats.is_creature(state, card)
        ):
            state.set_tokens(token, card, 0)
            run.tell("token_spent", TOKENS[token].rule, player, (card,), 1, detail=token)
            return True
    return False


def on_offer(state: State, event: Replaceable, player: int, card: Card | None = None) -> Sequence[Context]:
    """The abilities that would replace the event."""
    if state.index is not None and event not in state.index:
        return ()
    found = applying(state, event, card, player)
    for context in found:
        context.player, context.it = player, (card,) if card else ()
    return [context for context in found if context.source.value is not None]


def pick(run: Run, event: Replaceable, offered: Sequence[Context], amount: int = 0) -> Context:
    """Only one applies. The active player says which, where that can matter."""
    if len(offered) == 1:
        return offered[0]
    different = {_likeness(context): context for context in reversed(offered)}
    by_origin = {context.source.origin: context for context in offered if context in different.values()}
    about = offered[0].it[0] if offered[0].it else None
    return by_origin[run.ask(ASKED_AS.get(event, "replace"), RULE, list(by_origin), source=about, amount=amount)]


def _likeness(context: Context) -> Hashable:
    effect = context.source.value
    names_its_card = any(term.name in ("self", "origin") for term in effect.walk())
    return repr(effect), context.source.origin if names_its_card else None


def carry_out(run: Run, context: Context, amount: int = 0) -> Context:
    context.run, context.done = run, amount
    outer = run.cause, run.resolving
    run.cause, run.resolving = context.card, context
    context.source.value.resolve(context)
    run.cause, run.resolving = outer
    return context


def replace(run: Run, event: Replaceable, player: int, card: Card | None = None, amount: int = 0) -> Context | None:
    """Resolve what happens in place of the event, and give its context. None: the event goes ahead."""
    offered = on_offer(run.state, event, player, card)
    return carry_out(run, pick(run, event, offered, amount), amount) if offered else None
