from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("forgemaster", keys_cost(-1), additional_key())
card("tinkerer", keys_cost(-2, YOU), needs_more_keys(1))
card("fighting-expertise", color_costs("red", 1), as_long_as(has_key("red"), gets(FRIENDLY_CREATURES, fight=steal(1))))
