from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("cowards-end", play=destroy(CREATURES - DAMAGED) >> gain_chains(3))
card("pound", play=deal(2, one(CREATURES), splash=1))
card("tremor", play=stun(one(CREATURES) | neighbors_of(IT)))
