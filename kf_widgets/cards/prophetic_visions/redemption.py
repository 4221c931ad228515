from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "agamignus",
    after_entering(OTHER & CREATURES & trait("mutant"), gain(1)),
    fate=destroy(CREATURES - trait("mutant")),
)
card("fallen-sovereign", gains_trait(NEIGHBORS, "mutant"), fate=put_into_play(SELF))
