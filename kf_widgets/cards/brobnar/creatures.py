from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("brammo", play=deal(2, ENEMY_CREATURES & ON_FLANK))
card("cowfyne", before_fight=deal(2, neighbors_of(FOE)))
card("culf-the-quiet", ELUSIVE)
card("foozle", reap=when(times("destroyed", OPPONENT, type="creature") >= 1, gain(1)))
card("ganger-chieftain", play=may(ready_and_fight(one(NEIGHBORS))))
card("groke", fight=lose(1, OPPONENT))
