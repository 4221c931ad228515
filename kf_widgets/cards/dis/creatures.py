from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("charette", play=capture(3))
card("dust-imp", destroyed=gain(2))
card("gub", gets(SELF - ON_FLANK, TAUNT, power=5))
card("shooler", play=when(THEIR_AEMBER >= 4, steal(1)))
