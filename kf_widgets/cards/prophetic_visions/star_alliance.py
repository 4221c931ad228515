from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("recovery-operation", play=discard(bottom_of_deck(3)) >> put_on_deck(any_number(THOSE)))
