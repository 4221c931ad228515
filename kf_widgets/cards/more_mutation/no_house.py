from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

_FIND_TWO_HALVES = search_for(up_to(2, (DECK | DISCARD) & GIGANTIC_HALVES))
card("build-your-champion", play=_FIND_TWO_HALVES >> archive(IT))
card("digging-up-the-monster", play=_FIND_TWO_HALVES >> put_on_deck(IT))
card("tomes-gigantica", play=_FIND_TWO_HALVES >> return_to_hand(IT) >> purge(SELF))
