from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("binate-rupture", ALPHA, play=as_player(EACH_PLAYER, gain(YOUR_AEMBER)))
card("labwork", play=archive(one(HAND)))
