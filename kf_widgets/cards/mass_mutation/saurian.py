from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "deusillus",
    play=capture(THEIR_AEMBER) >> deal(5, one(ENEMY_CREATURES)),
    fight_reap=return_to_supply(1) >> deal(2, ENEMY_CREATURES),
)
card("high-priest-torvus", reap=may(exalt(SELF)) >> if_you_do(this_turn(once(after_your_action(return_to_hand(IT))))))
