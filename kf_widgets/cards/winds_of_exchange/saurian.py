from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("arm-the-plebeians", play=make_token() >> ward(IT))
card("bellatoran-warrior")
card("scholar", reap=draw(1))
card("aedile-tullia", after_exalting(FRIENDLY_CREATURES - TOKEN_CREATURES, make_token()))
card("recruit", play=make_token() >> when(EXALTED_A_FRIEND, archive(SELF)))
