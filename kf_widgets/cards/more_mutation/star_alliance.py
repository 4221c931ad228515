from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("cadet-allison", play_reap=discard(at_random(HAND)) >> if_you_do(with_house_of(IT, activate_that_house())))
card("gysgt-margot", fight_reap=deal(2, one(ENEMY_CREATURES)) >> ward(one(FRIENDLY_CREATURES)))
card(
    "j43g3r-v",
    reap=repeat(2, this_turn(once(may_reap(CREATURES - STAR_ALLIANCE)))),
    fight=repeat(2, this_turn(once(may_fight(CREATURES - STAR_ALLIANCE)))),
)
