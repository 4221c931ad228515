from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("mars-first", play=choose(FRIENDLY_CREATURES & MARS, then=ready(IT) >> use(IT)))
