from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("swindle", ALPHA, OMEGA, play=steal(3))
