from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("bartos-the-ruiner", gets((CREATURES | ARTIFACTS) - MARS, after_using(SELF, DESTROY_SELF)))
card("cobalt-kapulet", reap=capture(2, times=count(NEIGHBORS & MARS)))
card(
    "crimson-dax",
    reap=may(reveal(one(HAND - MARS))) >> if_you_do(purge(IT) >> add_power_counters(3, one(CREATURES & MARS))),
)
card("deimos-burst", play=destroy(FRIENDLY & ARTIFACTS | FRIENDLY_CREATURES & ON_FLANK) >> gain(THAT_MANY))
card("donor-vox", enhance("capture", "damage"), scrap=add_power_counters(2, one(FRIENDLY_CREATURES & MARS)))
card(
    "eldest-batchminder", enhance("mars", "mars"), at_end_of_your_turn(add_power_counters(2, OTHER & CREATURES & MARS))
)
card("envyx-glider", fight=on_their_next_turn(keys_cost(count(FRIENDLY_CREATURES & MARS))))
card("gamma-blaster", gets(HOST, reap=destroy(one(ENEMY_CREATURES & HOLDING_AEMBER))))
_THOSE_ARCHIVES = pile("archives", THAT_PLAYER)
# All of one ability's damage is dealt at once (damage.simultaneous).
card(
    "harmonic-pack",
    play=remember(one(CREATURES), to="deal")
    >> choose_player(
        reveal(at_random(_THOSE_ARCHIVES))
        >> if_you_do(deal(5, REMEMBERED) >> discard(IT & _THOSE_ARCHIVES), deal(2, REMEMBERED))
    ),
)
card(
    "intentional-discharge",
    enhance("mars"),
    play=return_to_hand(one(FRIENDLY_CREATURES)) >> if_you_do(ready(one(FRIENDLY_CREATURES & MARS))),
)
card(
    "iyxrenu-the-clever",
    ELUSIVE,
    enhance("capture", "capture", "capture"),
    action=lose(1) >> if_you_do(take_aember(AEMBER_ON, one(CREATURES))),
)
card("kyypax-encapsulator", ELUSIVE, reap=put_in_archives(one(ENEMY_CREATURES)))
card("nice-to-greet-you", enhance("mars"), play=ready(CREATURES & MARS))
card("number-612", splash_attack(2), TAUNT)
card("phosphorus-blast", play=deal(2, CREATURES - MARS))
card("saucer-149", VERSATILE, play=exalt(SELF, times=4), action=move_aember(2, SELF, one(ENEMY_CREATURES)))
card("shark-bait", play=deal(2, one(FRIENDLY_CREATURES - MARS)) >> when(~IT_IS_DESTROYED, capture(2, IT)))
card("stealth-modifications", gets(HOST | neighbors_of(HOST), ELUSIVE), play=ward(HOST | neighbors_of(HOST)))
card("synwyx-the-bold", fight=capture(2, one(ENEMY_CREATURES), own_side=True))
card("tangrant", as_long_as(~active_house_is("mars"), may_play_one(MARS)))
card("watneys-calculation", play=when(THEY_HAVE_MORE, destroy(one(ENEMY_CREATURES))))
card("wind-shield", gets(HOST, ELUSIVE, reap=capture(1, one(FRIENDLY_CREATURES))))
card("yandylinx", reap=discard(one(HAND)) >> if_you_do(lose(1, OPPONENT)), scrap=capture(1, FRIENDLY_CREATURES & MARS))
