from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

_FIRST_REAP_OF_THE_TURN = THAT_MANY.equals(1)
card("aember-conduction-unit", after_reaping(ENEMY_CREATURES, when(_FIRST_REAP_OF_THE_TURN, stun(IT))))

card("combat-pheromones", omni=DESTROY_SELF >> this_turn(once(may_use(OTHER & MARS)), once(may_use(OTHER & MARS))))
card("commpod", action=reveal(any_number(HAND & MARS)) >> ready(up_to(THAT_MANY, CREATURES & MARS)))
card("crystal-hive", action=this_turn(after_reaping(CREATURES, gain(1))))
card("custom-virus", omni=DESTROY_SELF >> may(purge(one(HAND & CREATURES)) >> destroy(CREATURES & SHARING_A_TRAIT)))
card("feeding-pit", action=discard(one(HAND & CREATURES)) >> if_you_do(gain(1)))
card("incubation-chamber", omni=may(reveal(one(HAND & MARS & CREATURES)) >> archive(IT)))
card("invasion-portal", action=discard_until(CREATURES & MARS) >> return_to_hand(IT))
card("mothergun", action=reveal(any_number(HAND & MARS)) >> deal(THAT_MANY, one(CREATURES)))
card("shard-of-hate", action=stun(spread(SHARDS, ENEMY_CREATURES)))
card("sniffer", action=this_turn(loses(CREATURES, ELUSIVE)))

_OF_ANOTHER_NAME = such_that(
    "another_name", lambda context, card: all(card.printed is not it.printed for it in context.it)
)
card(
    "swap-widget",
    action=return_to_hand(one(FRIENDLY_CREATURES & MARS & READY))
    >> if_you_do(put_into_play(one(HAND & CREATURES & MARS & _OF_ANOTHER_NAME)) >> ready(IT)),
)
