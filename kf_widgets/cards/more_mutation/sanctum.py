from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "ascendant-hester", gets(OTHER & FRIENDLY_CREATURES, armor=2 * AEMBER_ON), play_fight=capture(1, FRIENDLY_CREATURES)
)
card("grey-aberrant", loses_traits(CREATURES))
card(
    "sirs-colossus",
    TAUNT,
    play=capture(1, spread(THEIR_AEMBER, FRIENDLY_CREATURES)),
    fight=return_to_supply(AEMBER_ON, one(FRIENDLY_CREATURES)),
)
