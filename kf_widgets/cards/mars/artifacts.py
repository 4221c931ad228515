from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("incubation-chamber", omni=may(reveal(one(HAND & MARS & CREATURES)) >> archive(IT)))
