from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("ring-of-invisibility", gets(HOST, ELUSIVE, SKIRMISH))
