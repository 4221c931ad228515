from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card(
    "agamignus",
    after_entering(OTHER & CREATURES & trait("mutant"), gain(1)),
    fate=destroy(CREATURES - trait("mutant")),
)
card("fallen-sovereign", gains_trait(NEIGHBORS, "mutant"), fate=put_into_play(SELF))
card(
    "vial-of-mutation",
    play=put_counter("mutation", several(2, CREATURES))
    >> while_it_is(with_counter("mutation"), gains_trait(IT, "mutant")),
)


def _none_fell_earlier(context: Context) -> bool:
    """Are the Mutants destroyed in this move the turn's only ones?"""
    state = context.state
    fallen = (each.card for each in state.this_turn if each.kind.startswith("destroyed"))
    this_turn = sum(each is not None and "mutant" in each.traits for each in fallen)
    is_unspent = ("spent", context.card) not in state.marks
    return is_unspent and this_turn <= len(trait("mutant").among(context, state.fallen))


# Of Mutants that fall together, the first is the one for which the ability resolves first.
_NOT_YET_PAID = condition("not_yet_paid", lambda context: context.state.marks.count(("spent", context.card)) == 1)
_FIRST_MUTANT = condition("first_mutant", _none_fell_earlier)
card(
    "rack-of-redemption",
    as_long_as(
        _FIRST_MUTANT, once(after_destruction(CREATURES & trait("mutant"), when(_NOT_YET_PAID, gain(1, ITS_OWNER))))
    ),
)
