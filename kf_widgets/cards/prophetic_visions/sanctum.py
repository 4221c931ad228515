from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("sir-jaune", play=capture(third(THEIR_AEMBER)), fate=lose(third(YOUR_AEMBER)))
