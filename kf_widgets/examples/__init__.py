"""What shows each rule on a board: a lesson, a ruling, or an example written for it. `choosing.py` loads them."""

from __future__ import annotations

from kf_widgets.text.rules import RULES

__all__ = ["UNPLAYABLE", "has_example"]

# The rules that no table can show, and why. The glossary's terms are no rules of play, and have no example either.
UNPLAYABLE = {
    "deck.thirty-six": "It says how decks are printed.",
    "token.unlimited": "It is about the pieces in the box, which a board doesn't count.",
    "chain.starting": "It applies while the opening hands are dealt, before any position.",
    "chain.handicap": "Players agree on it between games.",
    "chain.bidding": "Players bid before they have their decks.",
    "limit.infinite-loop": "No card of the listed sets is known to make such a loop.",
}


def has_example(rule_id: str) -> bool:
    """Whether the page `rule/ID` has a board to play on. It loads no example to tell."""
    return rule_id in RULES and not RULES[rule_id].is_term and rule_id not in UNPLAYABLE
