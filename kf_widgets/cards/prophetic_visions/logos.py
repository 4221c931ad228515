from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("reiteration", play=draw(2) >> put_on_bottom(several(2, HAND)), fate=discard(at_random(HAND, 2)))
