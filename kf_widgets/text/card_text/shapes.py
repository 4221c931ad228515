"""The arguments that the grammar expects of the words that it takes apart, so that a new one is never overlooked.

Effects and constant abilities need no entry: their wordings name their arguments.
"""

from __future__ import annotations

from kf_widgets.engine.abilities import LeadInAbility
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Amount, Cards, Condition, Players, SetTo
from kf_widgets.text.card_text.scope import require

_WORDS_BY_ARGUMENTS = {
    1: """not one any_number hand deck discard archives purged house trait named with with_counter having neighbors
          to_its upgrades_on with_upgrades most_powerful least_powerful the_most_powerful the_least_powerful
          players_who controller_of
          count houses counters_on highest_power set_to exists active_house it_is""",
    2: """own and or several up_to spread at_random from_one_pile one_of_each sharing neighbor_on all_on
          top_of_deck bottom_of_deck top_discards bottom_discards topmost
          sum_of icons_on count_different most_alike add sub mul floordiv ceildiv mod min max
          ge gt le lt eq true_of has_key""",
    4: "all_different",
    5: "times",
}
_ARGUMENTS = {name: count for count, names in _WORDS_BY_ARGUMENTS.items() for name in names.split()}


def check_shapes(ability: Term) -> None:
    for term in ability.walk():
        if isinstance(term, Cards | Amount | Condition | Players | SetTo | LeadInAbility):
            require(len(term.args) == _ARGUMENTS.get(term.name, 0) and not term.options, term)
        elif term.name == "then":
            require(not term.options, term)
