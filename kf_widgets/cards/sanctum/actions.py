from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("healing-blast", play=fully_heal(one(CREATURES)) >> when(THAT_MANY >= 4, gain(2)))
