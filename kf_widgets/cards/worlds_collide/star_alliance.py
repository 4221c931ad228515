from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("calv-1n", playable_as_upgrade(gets(HOST, fight_reap=draw(1))), fight_reap=draw(1))
card("explo-rover", SKIRMISH, playable_as_upgrade(gets(HOST, SKIRMISH)))
