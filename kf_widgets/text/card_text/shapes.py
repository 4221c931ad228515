"""The arguments that the grammar expects of the words that it takes apart, so that a new one is never overlooked.

Effects and constant abilities need no entry: their wordings name their arguments.
"""

from __future__ import annotations

from kf_widgets.engine.abilities import LeadInAbility
from kf_widgets.engine.term import Term
from kf_widgets.engine.terms import Amount, Cards, Condition, Players, SetTo
from kf_widgets.text.card_text.scope import require

_WORDS_BY_ARGUMENTS = {
    1: """purged
          highest_power the_most_powerful the_least_powerful
          controller_of owner_of opponent_of
          not one any_number hand deck discard archives house trait named with having neighbors to_its most_powerful
          upgrades_on with_upgrades it_is
          least_powerful players_who count houses exists active_house counters_on with_counter set_to""",
    2: """neighbor_on all_on bottom_of_deck top_discards bottom_discards topmost
          sharing count_different most_alike one_of_each true_of ceildiv max
          has_key
          own and or several up_to spread at_random from_one_pile top_of_deck sum_of add sub mul floordiv mod min
          ge gt le lt eq icons_on""",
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
