from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("orb-of-wonder", omni=DESTROY_SELF >> if_you_do(search_for(up_to(1, DECK), shown=False) >> return_to_hand(IT)))
