from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("luis-compere", ELUSIVE, as_long_as(DRAWN_IN_DRAW_STEP >= 2, after("turn_ends", steal(2), by=OPPONENT)))
card("honorable-abagnale", ELUSIVE, spends_their_aember(3))
card("keep-the-change", play=pay_up_to(6) >> draw(THAT_MANY))
card("nightmare-urchin", reap=when(OVERWHELMED, steal(2), steal(1)))
