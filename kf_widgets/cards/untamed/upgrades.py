from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Players
from kf_widgets.engine.vocabulary import *

card("camouflage", cannot_attack(CREATURES - ON_FLANK, HOST))

_ITS_CONTROLLER = Players(lambda context: (context.state.controller(context.candidate),), "its_controller")

card("earthbind", as_long_as(times("discarded", _ITS_CONTROLLER).equals(0), cannot_use(HOST)))
card("way-of-the-bear", gets(HOST, assault(2)))
card("way-of-the-porcupine", gets(HOST, hazardous(3)))
card("way-of-the-wolf", gets(HOST, SKIRMISH))
