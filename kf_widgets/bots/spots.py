"""Telling when it can't matter to a move where its creature is placed, so that a search need try only one spot."""

from __future__ import annotations

from functools import lru_cache

from kf_widgets.engine.records import Spot
from kf_widgets.engine.situation import Situation
from kf_widgets.engine.sources import index
from kf_widgets.engine.term import Term

# The words with which an ability can tell where a friendly creature stands.
WORDS_OF_PLACE = frozenset((
    "neighbors", "flank", "to_its",
    "center", "left_flank", "right_flank", "neighbor_on", "all_on", "between", "each_neighbor",
    "neighbors_of_its_house", "unlike_a_neighbor", "like_a_neighbor", "like_both_neighbors",
))  # fmt: skip


def any_spot_will_do(asked: Situation) -> bool:
    """Is a creature being placed, and does neither its own text nor any ability at work look at where it stands?"""
    question = asked.question
    if not (question and question.source and isinstance(question.answers[0], Spot)):
        return False
    at_work = (source.ability for sources in index(asked.state).values() for source in sources)
    return not any(map(_minds_place, (*question.source.printed.abilities, *at_work)))


@lru_cache(maxsize=4096)
def _minds_place(ability: Term) -> bool:
    return any(term.name in WORDS_OF_PLACE or "splash" in term.options for term in ability.walk())
