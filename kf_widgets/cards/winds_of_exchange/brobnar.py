from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("berserker", ENTERS_READY, enters_with("enraged"), fight=DESTROY_SELF)
card(
    "nirbor-flamewing",
    from_discard(
        at_start_of_your_turn(may(destroy(one(FRIENDLY_CREATURES))) >> if_you_do(put_into_play(SELF, arriving="ready")))
    ),
    destroyed=make_token(),
)
card(
    "kretchee",
    after_exalting(CREATURES, place_aember(1, IT), by=EACH_PLAYER),
    after_capturing(CREATURES, place_aember(1, IT)),
)
