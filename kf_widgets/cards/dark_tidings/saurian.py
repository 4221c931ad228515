from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("bury-riches", play=when(HIGH_TIDE, as_player(EACH_PLAYER, take_aember(1, FRIENDLY_CREATURES)), raise_tide()))
card(
    "the-first-scroll",
    after_forging(EACH_PLAYER, as_player(THAT_PLAYER, capture(1, FRIENDLY_CREATURES, own_side=True))),
)
