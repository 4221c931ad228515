"""Whether any card of a game uses a word, so that a game asks and remembers only what one of its cards cares about."""

from __future__ import annotations

from functools import lru_cache

from kf_widgets.engine.cards import Printed
from kf_widgets.engine.memory import Pile
from kf_widgets.engine.state import State


def is_mentioned(state: State, *words: str) -> bool:
    """A word is the name of a term, of one of its options, or an argument that is plain text."""
    first, second = state.sides
    return _any_mentions(tuple(state.place), (first.token, second.token), words)


@lru_cache(maxsize=64)
def _any_mentions(cards: Pile, references: tuple[Printed | None, ...], words: tuple[str, ...]) -> bool:
    faces = {*(each.printed for card in cards for each in (card, *card.made_of)), *filter(None, references)}
    return any(not _words_of(printed).isdisjoint(words) for printed in faces)


@lru_cache(maxsize=4096)
def _words_of(printed: Printed) -> frozenset[str]:
    terms = (term for ability in printed.abilities for term in ability.walk())
    return frozenset(word for term in terms for word in (term.name, *term.options, *term.args) if isinstance(word, str))
