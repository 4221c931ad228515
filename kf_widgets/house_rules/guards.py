"""What no check of one declaration can foresee, such as two cards that loop together, fails in play with a sentence.

Only the words of house-rule cards are guarded, so other cards cost no more.
"""

from __future__ import annotations

from collections.abc import Callable
from itertools import count
from typing import Any, TypeVar

from kf_widgets.engine.run import GameOver, Unanswered
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Amount, Cards, Condition, Context, Effect
from kf_widgets.engine.vocabulary.flow import MOST_REPEATS, repeat_while
from kf_widgets.engine.vocabulary.picks import Declined
from kf_widgets.text.errors import KeyForgeError
from kf_widgets.text.language import say
from kf_widgets.text.names import shortened, title

T = TypeVar("T", bound=Term)

# The largest moves of real cards tell a few hundred events.
MOST_EVENTS = 3000


class Endless(Exception):
    pass


def guarded(term: T) -> T:
    """The term must be new, since it is changed."""
    if isinstance(term, Effect):
        term.resolve = _explained(_bounded(_ending(*term.args) if term.name == "repeat_while" else term.resolve))
    elif isinstance(term, Amount):
        term.value = _explained(term.value)
    elif isinstance(term, Condition):
        term.holds = _explained(term.holds)
    elif isinstance(term, Cards):
        term.test = _explained(term.test)
    return term


def _bounded(resolve: Callable[[Context], None]) -> Callable[[Context], None]:
    def bounded(context: Context) -> None:
        if context.run.told > MOST_EVENTS:
            raise Endless
        resolve(context)

    return bounded


def _ending(effect: Effect, again: Condition) -> Callable[[Context], None]:
    """The engine would cut an endless repeat short without a word."""

    def resolve(context: Context) -> None:
        rounds = count(1)

        def goes_on(context: Context) -> bool:
            if (holds := again.holds(context)) and next(rounds) == MOST_REPEATS:
                raise Endless
            return holds

        repeat_while(effect, Condition(goes_on, again.name)).resolve(context)

    return resolve


def _explained(work: Callable[..., Any]) -> Callable[..., Any]:
    def explained(context: Context, *more: object) -> Any:
        try:
            return work(context, *more)
        except (Unanswered, GameOver, Declined, KeyForgeError):
            raise
        except Exception as error:
            raise failure(title(context.source.origin), error) from error

    return explained


def failure(card: str, error: Exception) -> KeyForgeError:
    if isinstance(error, Endless | RecursionError):
        return KeyForgeError(say("house_rules.mistake.endless", card=card))
    return KeyForgeError(say("house_rules.mistake.failed", card=card, cause=shortened(repr(error))))
