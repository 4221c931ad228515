from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("abduct-o-matic", fight=when(HAUNTED, capture(2)), scrap=capture(2, one(least_powerful(FRIENDLY_CREATURES))))
card(
    "aberrant-warp-event",
    play=as_player(
        EACH_PLAYER, discard_until(CREATURES) >> if_you_do(put_into_play(IT) >> destroy(one(neighbors_of(IT))))
    ),
)
card("brash-grabber", enters_with("enraged", ~HAUNTED), omni=take_aember(1, one(ENEMY_CREATURES & HOLDING_AEMBER)))
card(
    "crop-circles",
    play=remember(one(CREATURES - MARS), to="capture")
    >> capture(1, REMEMBERED, own_side=True)
    >> purge(any_number(ARCHIVES))
    >> capture(THAT_MANY, REMEMBERED, own_side=True),
)
card("curse-of-disappearances", TREACHERY, at_end_of_your_turn(as_player(OPPONENT, abduct(one(ENEMY_CREATURES)))))
card(
    "distant-void-prober",
    reap=when(HAUNTED, on_their_next_turn(keys_cost(3, OPPONENT))),
    scrap=capture(1, one(ENEMY_CREATURES), own_side=True),
)
card(
    "dont-believe-your-eyes", play=when(HAUNTED, capture(2, one(CREATURES), own_side=True), capture(1, one(CREATURES)))
)
card("dr-xyloxxzlphrex", ELUSIVE, reap=play(one(DISCARD & CREATURES & MARS)) >> ready(IT))
card("elite-disruptzord", cannot_play(EACH_PLAYER, CREATURES & having(power_of(SELF) < POWER)))
card("glimmerspore", play=abduct(one(ARTIFACTS), own_stay=True))
card(
    "ilxid-avenger",
    play_fight=add_power_counters(count(DISCARD & MARS), SELF),
    scrap=add_power_counters(1, spread(count(DISCARD & MARS), FRIENDLY_CREATURES)),
)
card("loyalty-implants", omni=DESTROY_SELF >> this_turn(may_use(FRIENDLY_CREATURES & MARS)))
card("nameless-horror", POISON, as_long_as(HAUNTED, gets(SELF, ELUSIVE, SKIRMISH)))
card("overclocked-shock-collar", gets(HOST, reap=stun(SELF | NEIGHBORS)), scrap=unstun(CREATURES & MARS))
card("phloxem-spewer", splash_attack(2), gets(NEIGHBORS & MARS, splash_attack(2)))
card("plague-wind", play=this_turn(gets(CREATURES - MARS, power=-3)))
card(
    "plan-10",
    at_end_of_each_turn(return_to_hand(one(UNDER_IT)) >> when(~exists(UNDER_IT), DESTROY_SELF)),
    play=put_face_up_under(CREATURES - MARS),
)
card("psychic-haze", cannot_attack(CREATURES & ENRAGED, FRIENDLY_CREATURES & MARS), action=enrage(ENEMY_CREATURES))
card(
    "shrink-ray-technician",
    reap=this_turn(gets(one(ENEMY_CREATURES), power=-2)),
    scrap=this_turn(power_is(one(most_powerful(ENEMY_CREATURES)), 1), armor_is(IT, 0)),
)
card("target-yynxzdyl", play=archive(one(DISCARD)), reap=archive(SELF))
card("terrible-teammates", enhance("draw", "discard"), play=may(discard(one(HAND - MARS))))
card(
    "the-body-snatchers",
    play=this_turn(instead_of("ending_destroyed", fully_heal(IT) >> take_control(IT), ENEMY_CREATURES)),
)
card(
    "the-red-death",
    enhance("damage", "discard", "discard"),
    as_long_as(~HAUNTED, cannot_ready(SELF)),
    fight=gain(1) >> draw(1),
)
card("ufo", play=discard_until(MARS) >> return_to_hand(IT))
card("urxym-the-diplomat", ELUSIVE, reap=lose(YOUR_AEMBER) >> repeat(THAT_MANY, destroy(one(ENEMY_CREATURES - MARS))))
card("war-of-the-worlds", play=destroy(CREATURES - MARS) >> deal(2, CREATURES & MARS))
card("xyp-the-implanter", ELUSIVE, reap=take_control(one(ENEMY_CREATURES)) >> destroy(one(FRIENDLY_CREATURES)))
card("yipyax-abductor", play_fight=abduct(one(UPGRADES_IN_PLAY), own_stay=True))
