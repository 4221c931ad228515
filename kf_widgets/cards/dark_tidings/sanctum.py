from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("redhand-registry", after_stealing(OPPONENT, on_their_next_turn(skips("forge", OPPONENT))))
