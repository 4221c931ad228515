from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("modular-exoskeleton", gets(HOST, power=4), from_discard(at_start_of_your_turn(may(return_to_hand(SELF)))))
card(
    "anachronometer",
    gets(HOST, fight_reap=shuffle_in(DISCARD) >> draw(1) >> discard(top_of_deck(count(THEIR_DISCARD)))),
)
