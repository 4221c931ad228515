from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "fading-apparition",
    ENTRENCH,
    as_long_as(exists(SELF & ~READY), constant("reaps_from", players=YOU, value=FRIENDLY_CREATURES)),
)
card("paranormal-palisade", ENTRENCH, gets(SELF & EXHAUSTED, TAUNT, armor=4))
card("out-of-ideas", play=shuffle_in(SELF | top_of_discard()))
