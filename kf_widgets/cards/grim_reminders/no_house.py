from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("encounter-golem", hazardous(3), after_your_action(put_on_bottom(IT)), destroyed=when(HAUNTED, archive(SELF)))
card("duma-the-returned", destroyed=return_to_hand(top_of_discard(3)) >> when(HAUNTED, archive(SELF)))
card(
    "immortal-greking",
    play=take_control(one(ENEMY_CREATURES), to="anywhere")
    >> with_house_of(SELF, while_in_play(belongs_to_that_house(IT))),
    destroyed=when(HAUNTED, archive(SELF)),
)
