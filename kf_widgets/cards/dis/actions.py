from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("binding-irons", play=gain_chains(3, OPPONENT))
card("unlocked-gateway", OMEGA, play=destroy(CREATURES))
