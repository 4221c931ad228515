from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("curse-of-forgery", TREACHERY, before_forging(YOU, purge(SELF) >> stop_key()))
