from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("world-tree", action=put_on_deck(one(DISCARD & CREATURES)))
