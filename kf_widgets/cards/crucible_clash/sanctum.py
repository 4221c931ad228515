from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("congregate", play=name_trait(when(count(FRIENDLY_CREATURES & WITH_THAT_TRAIT) >= 2, gain(2))))
