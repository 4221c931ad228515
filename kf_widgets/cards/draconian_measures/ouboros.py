from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("glittering-horde", play=steal(FORGED_COLORS))
card("spherular-gem", action=DESTROY_SELF >> if_you_do(gain(FORGED_KEYS)))
