from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "bawretchadontius",
    gets(FRIENDLY_CREATURES & HOLDING_AEMBER, reap=deal(4, one(CREATURES))),
    play_fight_reap=exalt(one(FRIENDLY_CREATURES)) >> exalt(several(2, ENEMY_CREATURES)),
)
card("cera-severa", fight_reap=capture(1), destroyed=deal(sum_of(AEMBER_ON, SELF), one(ENEMY_CREATURES)))
