from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("scout-pete", play_fight_reap=look_at(TOP_CARD) >> may(discard(IT)))
card("hadron-collision", play=remove_counters("warded", one(CREATURES)) >> deal(3, IT, ignore_armor=True))
card("away-team", destroyed=put_in_archives(upgrades_on(SELF)))
card("blast-shielding", gets(HOST, armor=2), after_using(HOST, may(attach(SELF, one(neighbors_of(HOST))))))
card("commander-dhrxgar", after_attaching_to(SELF | NEIGHBORS, gain(1)))
card("ensign-el-samra", enhance("draw", "draw", "draw"), action=reveal(one(HAND)) >> resolve_icons(IT))
card("matter-maker", play_as_active(UPGRADES))
