from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("luis-compere", ELUSIVE, as_long_as(DRAWN_IN_DRAW_STEP >= 2, after("turn_ends", steal(2), by=OPPONENT)))
