from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("mimic-gel", playable_only_if(exists(CREATURES)), played_as_copy_of(CREATURES))
card("universal-recycle-bin", action=archive(one(PURGED)))
card("data-forge", play=forge(10 - count(HAND), optional=True))
card("information-exchange", play=when(THEY_STOLE_LAST_TURN, steal(2), steal(1)))
