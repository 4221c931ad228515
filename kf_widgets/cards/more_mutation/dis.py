from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("scaethe", destroyed=destroy(one(least_powerful(ENEMY_CREATURES))))
card("tormax", play_fight_reap=discard(HAND) >> purge(at_random(THEIR_HAND, 2)))
card(
    "wretched-anathema",
    as_long_as(~exists(OTHER & FRIENDLY_CREATURES), gets(SELF, action=gain(4))),
    play_reap=destroy(several(2, OTHER & CREATURES)),
)
