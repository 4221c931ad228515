from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("arm-the-plebeians", play=make_token() >> ward(IT))
card("bellatoran-warrior")
card("scholar", reap=draw(1))
