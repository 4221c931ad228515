from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "agent-buuff",
    reap=when(OVERWHELMED, add_power_counters(3, one(FRIENDLY_CREATURES)), add_power_counters(1, FRIENDLY_CREATURES)),
)
card("all-are-mars", action=choose(FRIENDLY_CREATURES, ready(IT) >> use(IT), to="ready_and_use"))
card("arbiter-vyynx", reap=destroy(one(FRIENDLY_CREATURES - MARS)) >> if_you_do(take_control(one(ENEMY_CREATURES))))
card(
    "digital-manipulation",
    play=discard(top_of_deck(1, OPPONENT))
    >> when(exists(THOSE - MARS), capture(1, one(ENEMY_CREATURES), own_side=True)),
)
card("edifice-for-mars", play=destroy(one(ARTIFACTS - MARS)) >> if_you_do(may(ready(one(FRIENDLY)))))
card("emperor-memrox", gets(SELF & IN_THE_CENTER, INVULNERABILITY), reap=archive(one(HAND)) >> gain(count(ARCHIVES)))
card(
    "empowered-zark",
    fight=capture(2)
    >> when(sum_of(AEMBER_ON, SELF) >= 3, may(return_to_supply(3) >> ready(CREATURES & MARS - trait("agent")))),
)
card("golden-k1-tt13", ENTRENCH, as_long_as(IS_EXHAUSTED, gets(NEIGHBORS, reap=gain(1))))
card("key-drain", play=discard(any_number(HAND)) >> forge(9 - THAT_MANY))
card(
    "klyyhnug",
    enhance("damage", "power", "power"),
    reap=may(remove_counters("power_counters", one(CREATURES))) >> if_you_do(archive(one(HAND))),
)
card("lyylyug", ELUSIVE, reap=capture(1, one(least_powerful(ENEMY_CREATURES)), own_side=True))
card("martian-propagation", play=destroy(FRIENDLY_CREATURES) >> draw(2 * THAT_MANY))
card(
    "monster-zero",
    DEPLOY,
    belongs_to(NEIGHBORS, "mars"),
    play=add_power_counters(highest_power(FRIENDLY_CREATURES), SELF),
)
card("operator-olluyyg", ENTRENCH, as_long_as(IS_EXHAUSTED, keys_cost(3, OPPONENT)))
card(
    "productive-trash",
    play=may(discard(one(HAND - MARS))) >> if_you_do(capture(1, spread(icons_on(THOSE), FRIENDLY_CREATURES))),
)
card(
    "replacement-targ",
    DEPLOY,
    play=return_to_hand(one(NEIGHBORS - trait("soldier")))
    >> if_you_do(capture(2, one(most_powerful(FRIENDLY_CREATURES)))),
)
card(
    "transmutation",
    play=add_power_counters(2, one(CREATURES))
    >> may(remove_counters("power_counters", one(FRIENDLY_CREATURES), up_to=True) >> capture(1, IT, times=THAT_MANY)),
)
card(
    "ujkyytr-prime",
    fight_reap=when(OVERWHELMED, stun(one(ENEMY_CREATURES)) >> stun(neighbors_of(IT)), stun(one(CREATURES))),
)
card("zzyszzs-compactor", action=put_on_bottom(one(CREATURES)) >> if_you_do(add_power_counters(2, one(CREATURES))))
