from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("bottomless-depths", after_discarding(YOU, put_under(IT & DISCARD)))
card("ihaka-of-the-depths", as_long_as(YOUR_TURN, after_drawing(YOU, may(put_on_bottom(top_of_discard())))))
card("immersioneer", reap=choose_player(discard(top_of_deck(3, THAT_PLAYER))), scrap=shuffle_in(bottom_of_discard(3)))
card("tangimangi", as_long_as(THEY_ARE_HAUNTED, keys_cost(3, OPPONENT)))
card("circlespeak", play=capture(2, one(CREATURES), off=HAUNTED_PLAYERS))
