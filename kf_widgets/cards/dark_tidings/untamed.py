from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("all-tide-up", play=when(HIGH_TIDE, gain(1), raise_tide()))
