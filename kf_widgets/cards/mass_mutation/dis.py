from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("bonesaw", enters_ready_if(times("destroyed", type="creature") >= 1))
card("brabble", destroyed=when(YOUR_TURN, lose(1, OPPONENT), lose(3, OPPONENT)))
card("break-key", play=when(THEIR_KEYS > YOUR_KEYS, unforge() >> if_you_do(gain(6, OPPONENT))))
card("dark-minion", enhance("damage"), destroyed=deal(1, ENEMY_CREATURES))
_SINS = count(FRIENDLY_CREATURES & trait("sin"))
card("desire", keys_cost(4), reap=forge(0 - _SINS))
card("dino-fiend", play=may(exalt(SELF)) >> if_you_do(deal(3, one(CREATURES))), destroyed=steal(1))
card("double-doom", play=return_to_hand(one(ENEMY_CREATURES)) >> discard(at_random(THEIR_HAND)))
card("drecker", constant("shares_fight_damage", NEIGHBORS), reap=steal(1))
card("envy", ELUSIVE, reap=when(_SINS >= 2, capture(THEIR_AEMBER)))
card(
    "essence-scale",
    action=destroy(one(FRIENDLY_CREATURES))
    >> if_you_do(choose(FRIENDLY_CREATURES & sharing("house", IT), ready(IT) >> use(IT), to="ready_and_use")),
)
card("etans-jar", play=name_card(while_in_play(cannot_play(EACH_PLAYER, WITH_THAT_NAME))))
card("gluttony", play=exalt(SELF, times=_SINS), reap=take_aember(AEMBER_ON, FRIENDLY_CREATURES))
card("greed", refills(_SINS, YOU))
card("grim-reminder", play=choose_house(archive(DISCARD & CREATURES & OF_THAT_HOUSE)) >> gain_chains(1))
card("hystricog", enhance("damage", "damage", "damage"), action=destroy(one(CREATURES & DAMAGED)))
card("imp-losion", play=destroy(one(FRIENDLY_CREATURES) | one(ENEMY_CREATURES)))
card("lyco-fiend", SKIRMISH, destroyed=steal(1))
card(
    "maleficorn",
    enhance("damage", "damage", "damage", "damage"),
    after("damaged_by_icon", deal(1, IT), ENEMY_CREATURES),
)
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
card("mindfire", play=discard(at_random(THEIR_HAND)) >> steal(icons_on(THOSE)))
card("painmail", gets(HOST, after_choosing("dis", put_in_archives(ORIGIN) >> DESTROY_SELF)))
card("picaroon", DEPLOY, gets(SELF, power=without_loops(power_of(NEIGHBORS - trait("changeling")))))
card("pride", reap=ward(FRIENDLY_CREATURES & trait("sin")))
card("relentless-creeper", from_discard(after_you_choose("dis", may(return_to_hand(SELF)))))
card("ritual-of-tognath", play=destroy(several(2, FRIENDLY_CREATURES)))
card("sacro-fiend", destroyed=steal(1))
card("sinder", TAUNT, reap=destroy(one(FRIENDLY_CREATURES)))
card("skixuno", OMEGA, play=destroy(OTHER & CREATURES) >> add_power_counters(count(DESTROYED_THIS_WAY), SELF))
card("sloth", at_end_of_your_turn(when(times("used", type="creature").equals(0), gain(_SINS))))
card("snarette", at_end_of_your_turn(capture(1)), action=return_to_supply(AEMBER_ON))
card("stirring-grave", play=archive(one(DISCARD & CREATURES)))
card("techno-fiend", reap=discard(one(HAND)) >> if_you_do(draw(1)), destroyed=steal(1))
card("the-pale-star", omni=DESTROY_SELF >> this_turn(power_is(CREATURES, 1), armor_is(CREATURES, 0)))
card("turnkey", play=unforge() >> if_you_do(from_now_on(when_this_leaves_play(as_player(OPPONENT, forge_for_free())))))
card("umbra-fiend", ELUSIVE, destroyed=steal(1))
card("wail-of-the-damned", enhance("capture"), play=destroy(one(CREATURES - WITH_ICONS)))
card("waking-nightmare", enhance("capture"), play=on_their_next_turn(keys_cost(count(CREATURES & DIS))))
card("wrath", TAUNT, POISON, SKIRMISH, fight=enrage(spread(_SINS, ENEMY_CREATURES)))
card(
    "xeno-fiend",
    fight=look_at(top_of_deck(3)) >> return_to_hand(one(LOOKED_AT)) >> put_on_bottom(one(LOOKED_AT)),
    destroyed=steal(1),
)
