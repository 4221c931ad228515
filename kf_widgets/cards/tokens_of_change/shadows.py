from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("sneaky-feats", play=make_token() >> when(STOLE_THIS_TURN, archive(SELF)))
