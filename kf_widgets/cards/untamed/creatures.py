from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("bumblebird", ALPHA, play=add_power_counters(2, OTHER & FRIENDLY_CREATURES & UNTAMED))
card("fanghouse", assault(3), hazardous(3))
card("grovekeeper", at_end_of_your_turn(add_power_counters(1, NEIGHBORS)))
card("inka-the-spider", POISON, play_reap=stun(one(CREATURES)))
card("knoxx", gets(SELF, power=3 * count(NEIGHBORS)))
card("mighty-tiger", play=deal(4, one(ENEMY_CREATURES)))
