from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("skeleton-key", action=capture(1, one(FRIENDLY_CREATURES)))
