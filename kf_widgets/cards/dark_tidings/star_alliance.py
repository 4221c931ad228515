from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

_ITS_EQUALS = OTHER & CREATURES & sharing("power", SELF)
_RECALIBRATE = may(either(add_power_counters(1, SELF), remove_counters("power_counters", SELF, 1)))
card("5c077", reap=choose(FRIENDLY & _ITS_EQUALS, then=ready(IT) >> use(IT), to="ready_and_use") >> _RECALIBRATE)
card("5c077-evil-twin", reap=destroy(one(_ITS_EQUALS)) >> _RECALIBRATE)
card("aember-vac", gets(HOST, at_start_of_your_turn(when(HIGH_TIDE, capture(2)))), play=raise_tide())
card("agent-sepdia", fight_reap=deal(1, one(CREATURES)) >> when(HIGH_TIDE, stun(IT)))
card("biome-discovery", play=when(HIGH_TIDE, may(look_at(top_of_deck(2)) >> discard(one(LOOKED_AT))), raise_tide()))
card(
    "ceaseforge",
    cannot_forge(EACH_PLAYER),
    at_start_of_your_turn(remove_counters("time", SELF, 1) >> when(own_counters("time").equals(0), DESTROY_SELF)),
    play=put_counter("time", SELF, 2),
)
card("ch-337a", ELUSIVE, as_long_as(HIGH_TIDE, gets(NEIGHBORS, ELUSIVE)))
card("ch-337a-evil-twin", SKIRMISH, as_long_as(HIGH_TIDE, gets(NEIGHBORS, SKIRMISH)))
card("colonist-chapman", TAUNT, gets(NEIGHBORS - STAR_ALLIANCE, reap=gain(1)))
card("colonist-chapman-evil-twin", ELUSIVE, play=capture(THEIR_AEMBER) >> capture(YOUR_AEMBER, own_side=True))
card(
    "com-officer-gross",
    play=may(search_for(up_to(1, DECK & named("com-officer-hings"))) >> return_to_hand(IT)),
    fight_reap=add_power_counters(1, between(SELF, one(FRIENDLY & named("com-officer-hings")))),
)
card(
    "com-officer-hings",
    play=may(search_for(up_to(1, DECK & named("com-officer-gross"))) >> return_to_hand(IT)),
    fight_reap=draw(count(between(SELF, one(FRIENDLY & named("com-officer-gross"))))),
)
card("cr-officer-hawkins", DEPLOY, play=gain(count(NEIGHBORS - STAR_ALLIANCE)))
card("cr-officer-hawkins-evil-twin", DEPLOY, play=lose(count(NEIGHBORS - STAR_ALLIANCE), OPPONENT))
card("d1-v3-pod", as_long_as(HIGH_TIDE, gets(HOST, SKIRMISH)), as_long_as(LOW_TIDE, gets(HOST, ELUSIVE)))
card("diplomat-agung", play_fight_reap=choose_house(this_turn(also_belongs_to(one(FRIENDLY_CREATURES)))))
card("exploratory-craft", action=exhaust(up_to(3, FRIENDLY_CREATURES)) >> draw(houses_among(THOSE)))
card("grand-alliance-council", play=holding(one_of_each("house", CREATURES), destroy(CREATURES - PICKED), to="spare"))
card("lieutenant-valmart", play_fight_reap=when(HIGH_TIDE, on_their_next_turn(keys_cost(3))))
_GUESSED_RIGHT = exists(IT & OF_THAT_HOUSE)
card("make-it-so", play=repeat_while(choose_house(reveal(TOP_CARD) >> when(_GUESSED_RIGHT, draw(1))), _GUESSED_RIGHT))
card("officers-blaster", gets(HOST, power=2, destroyed=attach(ORIGIN, neighbor_on("right"))))
card(
    "operative-espion",
    ELUSIVE,
    after_raising_tide(ACTIVE_PLAYER, as_player(THAT_PLAYER, may(use(one(FRIENDLY_CREATURES))))),
)
card("operative-espion-evil-twin", ELUSIVE, after_raising_tide(ACTIVE_PLAYER, may(deal(3, one(CREATURES)))))
_NONE_USED_YET = ~exists(REMEMBERED)
card(
    "prof-emeritus-kering",
    DEPLOY,
    play_fight_reap=each_neighbor(when(_NONE_USED_YET | HIGH_TIDE, remember(IT) >> use(IT))),
)
card("rocketeer-tryska", as_long_as(HIGH_TIDE, enter_ready(NEIGHBORS, EACH_PLAYER)))
card("rocketeer-tryska-evil-twin", SKIRMISH, enters_ready_if(HIGH_TIDE))
card("sabotage-mission", play=on_their_next_turn(keys_cost(count_different("power", FRIENDLY_CREATURES))))
card("selective-preservation", play=holding(one_of_each("power", CREATURES), destroy(CREATURES - PICKED), to="spare"))
card("shield-u-later", playable_as_upgrade(gets(HOST, armor=2)))
card("shield-u-later-evil-twin", playable_as_upgrade(armor_is(HOST, 0), gets(HOST, power=-2)))
card("static-collection-array", as_long_as(HIGH_TIDE, keys_cost(-1, YOU)), as_long_as(LOW_TIDE, keys_cost(1, YOU)))
card(
    "t3r-35a",
    as_long_as(exists(NEIGHBORS & OF_ACTIVE_HOUSE), may_use(SELF)),
    playable_as_upgrade(as_long_as(exists(neighbors_of(HOST) & OF_ACTIVE_HOUSE), constant("may_use", HOST))),
)
card("technobabble", play=stun(one(CREATURES)) >> stun(neighbors_of(IT) & sharing("house", IT)))
card("the-ulfberht-device", cannot_repeat_house(EACH_PLAYER))
_PLAY_AN_ALLY = may(play(one(HAND - STAR_ALLIANCE)))
card("together", play=_PLAY_AN_ALLY >> when(HIGH_TIDE, _PLAY_AN_ALLY))
card(
    "unity-or-discord",
    play=either(
        use(one(FRIENDLY_CREATURES - STAR_ALLIANCE)), return_to_hand(with_upgrades(up_to(2, FRIENDLY_CREATURES)))
    ),
)
