from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("static-collection-array", as_long_as(HIGH_TIDE, keys_cost(-1, YOU)), as_long_as(LOW_TIDE, keys_cost(1, YOU)))
card("grand-alliance-council", play=holding(one_of_each("house", CREATURES), destroy(CREATURES - PICKED), to="spare"))
card("selective-preservation", play=holding(one_of_each("power", CREATURES), destroy(CREATURES - PICKED), to="spare"))
card("sabotage-mission", play=on_their_next_turn(keys_cost(count_different("power", FRIENDLY_CREATURES))))
card(
    "make-it-so",
    play=repeat_while(
        choose_house(reveal(TOP_CARD) >> when(exists(IT & OF_THAT_HOUSE), draw(1))), exists(IT & OF_THAT_HOUSE)
    ),
)
card("officers-blaster", gets(HOST, power=2, destroyed=attach(ORIGIN, neighbor_on("right"))))
card(
    "com-officer-gross",
    play=may(search(one(DECK & named("com-officer-hings"))) >> shuffle_deck()),
    fight_reap=add_power_counters(1, between(SELF, one(FRIENDLY & named("com-officer-hings")))),
)
card(
    "com-officer-hings",
    play=may(search(one(DECK & named("com-officer-gross"))) >> shuffle_deck()),
    fight_reap=draw(count(between(SELF, one(FRIENDLY & named("com-officer-gross"))))),
)
card("the-ulfberht-device", cannot_repeat_house(EACH_PLAYER))
card("rocketeer-tryska", as_long_as(HIGH_TIDE, enter_ready(NEIGHBORS, EACH_PLAYER)))
card("diplomat-agung", play_fight_reap=choose_house(this_turn(also_belongs_to(one(FRIENDLY_CREATURES)))))
