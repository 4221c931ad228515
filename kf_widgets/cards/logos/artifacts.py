from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("library-of-babble", action=draw(1))
