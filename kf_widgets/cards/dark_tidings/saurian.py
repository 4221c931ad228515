from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("bury-riches", play=when(HIGH_TIDE, as_player(EACH_PLAYER, take_aember(1, FRIENDLY_CREATURES)), raise_tide()))
card(
    "the-first-scroll",
    after_forging(EACH_PLAYER, as_player(THAT_PLAYER, capture(1, FRIENDLY_CREATURES, own_side=True))),
)
card("censor-philo", immune_to(CREATURES & HOLDING_AEMBER))
card("undagnathus-evil-twin", as_long_as(LOW_TIDE, constant("damage_doubled", SELF)))
card("bestiarii-urso", play_reap=may(unstun(one(CREATURES))))
card(
    "eclectic-ambrosius",
    at_end_of_your_turn(put_counter("knowledge", SELF)),
    action=remove_counters("knowledge", SELF, 3) >> if_you_do(gain(6)),
)
card(
    "eclectic-ambrosius-evil-twin",
    reap=put_counter("ignorance", one(ENEMY_CREATURES)) >> while_it_is(with_counter("ignorance"), blank(IT)),
)
