from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("relentless-creeper", from_discard(after_you_choose("dis", may(return_to_hand(SELF)))))
card("greed", refills(count(FRIENDLY_CREATURES & trait("sin")), YOU))
card(
    "xeno-fiend",
    fight=look_at(top_of_deck(3)) >> return_to_hand(one(LOOKED_AT)) >> put_on_bottom(one(LOOKED_AT)),
    destroyed=steal(1),
)
card("break-key", play=when(THEIR_KEYS > YOUR_KEYS, unforge() >> if_you_do(gain(6, OPPONENT))))
card("desire", keys_cost(4), reap=forge(0 - count(FRIENDLY_CREATURES & trait("sin"))))
card(
    "gluttony",
    play=exalt(SELF, times=count(FRIENDLY_CREATURES & trait("sin"))),
    reap=take_aember(AEMBER_ON, FRIENDLY_CREATURES),
)
card("turnkey", play=unforge() >> if_you_do(from_now_on(when_this_leaves_play(as_player(OPPONENT, forge_for_free())))))
card("waking-nightmare", enhance("capture"), play=on_their_next_turn(keys_cost(count(CREATURES & DIS))))
card("drecker", constant("shares_fight_damage", NEIGHBORS), reap=steal(1))
card(
    "maleficorn",
    enhance("damage", "damage", "damage", "damage"),
    after("damaged_by_icon", deal(1, IT), ENEMY_CREATURES),
)
card("the-pale-star", omni=DESTROY_SELF >> this_turn(power_is(CREATURES, 1), armor_is(CREATURES, 0)))
card("skixuno", OMEGA, play=destroy(OTHER & CREATURES) >> add_power_counters(count(DESTROYED_THIS_WAY), SELF))
card("etans-jar", play=name_card(while_in_play(cannot_play(EACH_PLAYER, WITH_THAT_NAME))))
card(
    "mark-of-dis",
    play=deal(2, one(CREATURES))
    >> when(
        ~IT_IS_DESTROYED,
        for_each_house_of(
            IT,
            when(exists(IT & FRIENDLY), on_your_next_turn(must_choose(YOU)), on_their_next_turn(must_choose(OPPONENT))),
        ),
    ),
)
card("picaroon", DEPLOY, gets(SELF, power=without_loops(sum_of(POWER, NEIGHBORS - trait("changeling")))))
card("wail-of-the-damned", enhance("capture"), play=destroy(one(CREATURES - WITH_ICONS)))
card("mindfire", play=discard(at_random(THEIR_HAND)) >> steal(icons_on(THOSE)))
