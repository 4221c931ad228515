from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("digging-up-the-monster", play=search_for(up_to(2, (DECK | DISCARD) & GIGANTIC_HALVES)) >> put_on_deck(IT))
