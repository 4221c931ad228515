from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("reiteration", play=draw(2) >> put_on_bottom(several(2, HAND)), fate=discard(at_random(HAND, 2)))
card(
    "unity-prism",
    ALPHA,
    play=this_turn(may_play(ANY_CARD), as_long_as(times("played") >= 4, cannot_play(YOU))),
    scrap=reveal(HAND) >> gain(houses_among(IT)),
)
