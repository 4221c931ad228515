from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("all-tide-up", play=when(HIGH_TIDE, gain(1), raise_tide()))
card(
    "ol-paddy", reap=when(HIGH_TIDE, discard(bottom_of_deck(3)), discard(bottom_of_deck(1))) >> play(THOSE & CREATURES)
)
card("aemberfin-shark-evil-twin", at_end_of_your_turn(lose(1, EACH_PLAYER) >> add_power_counters(THAT_MANY, SELF)))
card("mookling-evil-twin", after_forging(OPPONENT, add_power_counters(THAT_MANY, SELF)))
