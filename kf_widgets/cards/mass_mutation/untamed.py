from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("keyfrog", destroyed=forge())
card("chonkers", SKIRMISH, destroys_foe=double_power_counters(SELF), play=add_power_counters(1, SELF))
card("look-what-i-found", OMEGA, play=return_to_hand(one_of_each("type", DISCARD)))
card("blossom-drake", gets(SELF, power=count(ARTIFACTS)), blank(ARTIFACTS))
card(
    "mutation-of-cunning",
    play=choose(CREATURES, then=until_your_next_turn(gets(IT, ELUSIVE), gains_trait(IT, "mutant"))),
)
