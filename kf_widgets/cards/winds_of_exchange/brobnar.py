from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("berserker", ENTERS_READY, enters_with("enraged"), fight=DESTROY_SELF)
