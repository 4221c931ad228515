from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("regrowth", play=return_to_hand(one(DISCARD & CREATURES)))
