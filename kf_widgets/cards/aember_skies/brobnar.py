from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("akugyo", instead_of("gaining_aember", intercept(SELF), players=OPPONENT), fight=take_aember(2, SELF))
card("alien-puffer", hazardous(3), destroyed=gain(2))
card("anvil-crawler", refills(1, EACH_PLAYER))
card("armored-spikes", gets(HOST, hazardous(2), armor=2))
card(
    "beehemoth",
    POISON,
    at_start_of_your_turn(add_power_counters(1, one(CREATURES))),
    reap=move_anywhere(SELF) >> remove_counters("power_counters", NEIGHBORS) >> gain(THAT_MANY),
)
card("belcher", action=discard_until(CREATURES) >> if_you_do(deal(power_of(THOSE), one(ENEMY_CREATURES))))
card("bigger-guns-for-everyone", gets(HOST, fight=deal(5, one(CREATURES))))
card("blue-aemberdrake", destroyed=gain(4) >> forge(color="blue"))
card("bosch-the-unyielding", TAUNT, fight=fully_heal(SELF))
card("brunx-and-bongle", fight=when(FIRST_USE, may(ready(SELF) >> reap_with(SELF))))
card("cirrus-mace", action=add_power_counters(2, one(CREATURES)) >> deal(2, neighbors_of(IT)))
card(
    "clap-of-thunder",
    play=destroy(one(least_powerful(CREATURES))) >> ready(one(most_powerful(CREATURES))) >> enrage(IT),
)
card(
    "colossipede", gets(FRIENDLY_CREATURES & HOLDING_AEMBER, fight=take_aember(AEMBER_ON, SELF)), play=exalt(CREATURES)
)
card("crunch", fight_reap=choose(NEIGHBORS, add_power_counters(power_of(IT), SELF)))
card("db-gobber", reap=lose(1, OPPONENT), scrap=as_player(players_who(YOUR_AEMBER >= 7), lose(2)))
card(
    "dreadstarr-the-lone",
    as_long_as(~exists(OTHER & FRIENDLY_CREATURES & BROBNAR), gets(SELF, VERSATILE)),
    fight=lose(1, OPPONENT),
)
card("eruption", VERSATILE, play=exalt(SELF, times=3), fight=take_aember(1, SELF))
card("falcron", gets(NEIGHBORS, reap=steal(1)))
card("fancy-donavon", enhance("brobnar"), scrap=ready_and_fight(one(FRIENDLY_CREATURES - BROBNAR)))
card("grat-tattuu", enhance("brobnar", "brobnar"), gets(OTHER & FRIENDLY_CREATURES & BROBNAR, power=2))
card("grinder-swarm", gets(SELF, power=count(CREATURES)), fight=capture(2))
card("grizzled-wyvern", play=capture_from_either(6) >> when(sum_of(AEMBER_ON, SELF) < 6, DESTROY_SELF))
card(
    "hungry-hippogriff",
    enhance(*["capture"] * 5),
    gets(OTHER & FRIENDLY_CREATURES, destroyed=take_aember(AEMBER_ON, SELF)),
)
card("icarus-20", gets(FRIENDLY_CREATURES, action=draw(1)))

_GIVE_IT_WINGS = this_turn(gets(IT, fight=shuffle_in(one(ARTIFACTS))))
card(
    "improvised-aviation", play=this_turn(once(enter_ready(CREATURES)), once(after_playing(CREATURES, _GIVE_IT_WINGS)))
)
card("impzilla", SKIRMISH, fight=destroy(one(most_powerful(ENEMY_CREATURES))))
card("incensed", play=this_turn(gets(FRIENDLY_CREATURES, fight=gain(1))))
card("lancet", gets(FRIENDLY_CREATURES, fight=capture(1)))
card("malifi-dragon", at_end_of_your_turn(when(YOUR_AEMBER <= 4, gain(2))))
card("nagoo-yani", play_fight=deal(4, one(ENEMY_CREATURES)), scrap=deal(2, ENEMY_CREATURES & ON_FLANK))
card("naja", reap=gain(3))
card("narplet", gets(NEIGHBORS, VERSATILE))
card("on-the-mark", play=move_aember(AEMBER_ON, one(FRIENDLY_CREATURES), one(ENEMY_CREATURES)))
card("raince-furyheart", SKIRMISH, before_fight=exalt(FOE))
card("raise-your-glass", play=choose(least_powerful(FRIENDLY_CREATURES), ready(IT) >> use(IT), to="ready_and_use"))
card("red-aemberdrake", destroyed=gain(4) >> forge(color="red"))
card("rorqual", gets(SELF, power=AEMBER_ON), fight_reap=exalt(SELF), action=take_aember(AEMBER_ON, SELF))
card(
    "screeyan",
    at_end_of_your_turn(
        discard(top_of_deck(1, OPPONENT)) >> for_each_house_of(THOSE, on_their_next_turn(cannot_choose_it(OPPONENT)))
    ),
)
card("sentient-cloud", gets(most_powerful(FRIENDLY_CREATURES), fight=gain(2)))
card("strength-within", enhance("damage", "damage"), gets(HOST, keys_cost(sum_of(DAMAGE_ON, SELF), OPPONENT)))
card("terrance-surefoot", ELUSIVE, after_reaping(ENEMY_CREATURES, return_to_supply(1)), play_reap=capture(1))
card("titanarpon", ELUSIVE, as_long_as(times("played", type="creature").equals(0), once(enter_ready(CREATURES))))
card("tyrannus-aquilae", at_end_of_each_turn(capture(1)), fight=take_aember(1, SELF))
card("volax", destroyed=gain(YOUR_AEMBER))
card("yellow-aemberdrake", destroyed=gain(4) >> forge(color="yellow"))
