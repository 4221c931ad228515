from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("calv-1n", playable_as_upgrade(gets(HOST, fight_reap=draw(1))), fight_reap=draw(1))
card("explo-rover", SKIRMISH, playable_as_upgrade(gets(HOST, SKIRMISH)))
card("lay-of-the-land", play=look_at(top_of_deck(3)) >> put_on_deck(LOOKED_AT) >> draw(1))
card("helmsman-spears", fight_reap=discard(any_number(HAND)) >> draw(THAT_MANY))
