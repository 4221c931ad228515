from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("prospector", destroyed=draw(1))
card("gezdrutyo-the-arcane", action=steal(2) >> flip_face_down(SELF))
card(
    "corner-the-market",
    play=on_their_next_turn(cannot_play(OPPONENT), after_discarding(OPPONENT, may(archive(IT & THEIR_DISCARD)))),
)
card("cursed-relic", enhance(*["aember"] * 6), UNPLAYABLE, KEPT_IN_HAND)
card("scrapscrounger", reap=swap_with_hand(one(DISCARD & ARTIFACTS), one(HAND)))
