from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "shard-of-change",
    action=repeat(SHARDS, may(swap_with_hand(one(DISCARD & sharing("type", HAND)), one(HAND & sharing("type", IT))))),
)
card(
    "skollenbuzzz",
    play_reap=may(put_face_up_under(one(HAND & CREATURES))),
    destroyed=put_into_play(UNDER_IT & CREATURES, in_any_order=True) >> put_on_deck(SELF),
)
card(
    "high-street-churn",
    play=choose_house(
        repeat_while(discard(at_random(THEIR_HAND)), ~exists(THOSE & OF_THAT_HOUSE)) >> refill(OPPONENT), OPPONENT
    ),
)
