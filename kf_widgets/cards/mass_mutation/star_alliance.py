from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("scout-pete", play_fight_reap=look_at(TOP_CARD) >> may(discard(IT)))
card("hadron-collision", play=remove_counters("warded", one(CREATURES)) >> deal(3, IT, ignore_armor=True))
