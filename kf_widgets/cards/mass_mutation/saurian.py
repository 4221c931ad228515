from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "deusillus",
    play=capture(THEIR_AEMBER) >> deal(5, one(ENEMY_CREATURES)),
    fight_reap=return_to_supply(1) >> deal(2, ENEMY_CREATURES),
)
