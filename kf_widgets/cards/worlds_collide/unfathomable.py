from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("lateral-shift", play=look_at(THEIR_HAND) >> play(one(LOOKED_AT)))
