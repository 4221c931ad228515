from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("berinon", after_entering(CREATURES & trait("mutant"), enrage(SELF)), reap=capture(2))
