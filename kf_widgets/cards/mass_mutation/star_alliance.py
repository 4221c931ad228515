from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("scout-pete", play_fight_reap=look_at(TOP_CARD) >> may(discard(IT)))
