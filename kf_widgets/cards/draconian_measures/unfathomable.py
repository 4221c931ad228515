from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "hydrogan",
    play=put_face_up_under(OTHER & CREATURES),
    fight_reap=put_into_play(one(UNDER_IT & CREATURES)),
    destroyed=purge(UNDER_IT),
)
card("fathomshare", play=capture(1, spread(half(THEIR_AEMBER), FRIENDLY_CREATURES)))
card(
    "slapdash-enamel",
    at_start_of_your_turn(destroy(IN_PLAY & with_counter("corrosion"))),
    action=put_counter("corrosion", one(IN_PLAY)),
)
