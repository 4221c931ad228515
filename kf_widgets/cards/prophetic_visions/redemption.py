from kf_widgets.cards.library import card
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
