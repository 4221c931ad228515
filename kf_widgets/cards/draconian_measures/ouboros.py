from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("glittering-horde", play=steal(FORGED_COLORS))
card("spherular-gem", action=DESTROY_SELF >> if_you_do(gain(FORGED_KEYS)))
card(
    "seda-the-sleeper",
    gets(SELF & EXHAUSTED & ON_FLANK, INVULNERABILITY),
    after_readying(SELF, may(deal(2, SELF) >> exhaust(SELF)), YOU),
    play=capture(6),
)
card("dray-conis", ENTRENCH, at_start_of_your_turn(when(IS_EXHAUSTED, destroy(CREATURES))))
card(
    "tranquil-reiner",
    stays_exhausted(SELF),
    fight_reap=ready(one(CREATURES & EXHAUSTED - trait("dragon"))) >> if_you_do(gain(3)),
)
