from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("a-gift-of-aember", play=destroy(up_to(2, CREATURES)) >> for_each(THOSE, gain(1, ITS_CONTROLLER)))
card(
    "vapor-imp",
    enhance("discard", "discard"),
    reap=discard(at_random(HAND)) >> with_type_of(THOSE, on_their_next_turn(cannot_play(OPPONENT, OF_THAT_TYPE))),
)
