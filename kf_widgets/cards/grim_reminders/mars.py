from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "plan-10",
    at_end_of_each_turn(return_to_hand(one(UNDER_IT)) >> when(~exists(UNDER_IT), DESTROY_SELF)),
    play=put_face_up_under(CREATURES - MARS),
)
card(
    "the-body-snatchers",
    play=this_turn(instead_of("ending_destroyed", fully_heal(IT) >> take_control(IT), ENEMY_CREATURES)),
)
card("plague-wind", play=this_turn(gets(CREATURES - MARS, power=-3)))
