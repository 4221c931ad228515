from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("lateral-shift", play=look_at(THEIR_HAND) >> play(one(LOOKED_AT)))
card(
    "valoocanth",
    as_long_as(LOW_TIDE, cannot_use(SELF)),
    fight_reap=exhaust(one(ENEMY_CREATURES)) >> exhaust(neighbors_of(IT)),
)
