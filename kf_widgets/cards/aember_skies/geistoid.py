from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("doppelganger", at_start_of_your_turn(copying(one(NEIGHBORS), this_turn(gains_its_text(SELF)))))
