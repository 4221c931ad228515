from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("circle-of-power", power_is(FRIENDLY_CREATURES & UNTAMED, 5))
