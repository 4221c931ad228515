from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("ixxyxli-fixfinger", ELUSIVE, gets(OTHER & CREATURES & trait("martian"), armor=1))
card("mindwarper", ELUSIVE, action=capture(1, one(ENEMY_CREATURES), own_side=True))
card("skybooster-squadron", reap=return_to_hand(SELF))
card("yxilx-dominator", TAUNT, ENTERS_STUNNED)
card("zorg", ENTERS_STUNNED, before_fight=stun(FOE | neighbors_of(FOE)))
