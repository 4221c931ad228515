from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("avarice", play=capture(2, HOST, own_side=True))
card("chaos-imp", destroyed=lose(1, OPPONENT) >> when(THEIR_AEMBER.equals(0), archive(SELF)))
card("doom-device", at_end_of_your_turn(when(count(IN_PLAY) >= 13, destroy(CREATURES | ARTIFACTS))))
card("lok-the-corruptor", enhance("dis"), reap=lose(count(FRIENDLY_CREATURES & DIS), OPPONENT))
card("offering-to-invidius", play=purge(one(EITHER_DISCARD & CREATURES)))
card("radix-of-suffering", action=lose(1, OPPONENT) >> when(THEIR_AEMBER.equals(0), draw(1)))
card("rotting-mist", play=this_turn(gets(ENEMY_CREATURES, power=-1)))
card("ruination", play=choose(IN_PLAY, destroy(IN_PLAY & sharing("name", IT)), to="destroy"))
