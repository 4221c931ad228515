from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("keyfrog", destroyed=forge())
card("chonkers", SKIRMISH, destroys_foe=double_power_counters(SELF), play=add_power_counters(1, SELF))
