from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("rockatiel", ELUSIVE, hazardous(1), play_reap=shuffle_in(up_to(2, CREATURES)))
card(
    "titanic-bumblebird",
    play_reap=destroy(one(ENEMY_CREATURES))
    >> if_you_do(add_power_counters(power_of(DESTROYED_THIS_WAY), one(FRIENDLY_CREATURES))),
)
