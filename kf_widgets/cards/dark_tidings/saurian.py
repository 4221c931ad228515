from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("altruists-rostrum", action=move_aember(1, one(CREATURES), one(CREATURES - IT)))
card(
    "ankylo-formation",
    play=either(
        this_turn(gets(one(FRIENDLY_CREATURES), SKIRMISH)),
        exalt(one(FRIENDLY_CREATURES)) >> this_turn(gets(FRIENDLY_CREATURES, SKIRMISH)),
    ),
)
card("bestiarii-urso", play_reap=may(unstun(one(CREATURES))))
card("bestiarii-urso-evil-twin", play_fight=stun(one(CREATURES)))
card(
    "bracchanalia",
    at_start_of_each_turn(
        when(
            true_of(THAT_PLAYER, count(FRIENDLY_CREATURES & HOLDING_AEMBER) >= 4),
            take_aember(AEMBER_ON, SELF, to=THAT_PLAYER),
        )
    ),
    play=place_aember(4, SELF) >> capture(1, one(FRIENDLY_CREATURES)),
)
card("brachiaditus", DEPLOY, play=stun(NEIGHBORS) >> return_to_supply(1, NEIGHBORS))
card("bury-riches", play=when(HIGH_TIDE, as_player(EACH_PLAYER, take_aember(1, FRIENDLY_CREATURES)), raise_tide()))
card("carpe-vinum", play=exalt(several(2, ENEMY_CREATURES)))
card("censor-philo", immune_to(CREATURES & HOLDING_AEMBER))
card("censor-philo-evil-twin", play=deal(5, one(CREATURES & HOLDING_AEMBER)))
card("crushing-charge", play=destroy(CREATURES & having(POWER <= 4)) >> gain_chains(1))
card(
    "decadence",
    play=either(
        exalt(one(FRIENDLY_CREATURES)) >> ready(IT) >> use(IT), move_aember(1, one(CREATURES), one(CREATURES - IT))
    ),
)
card("di-no-you-didnt", play=destroy(one(ENEMY_CREATURES & HOLDING_AEMBER)))
card(
    "eclectic-ambrosius",
    at_end_of_your_turn(put_counter("knowledge", SELF)),
    action=remove_counters("knowledge", SELF, 3) >> if_you_do(gain(6)),
)
card(
    "eclectic-ambrosius-evil-twin",
    reap=put_counter("ignorance", one(ENEMY_CREATURES)) >> while_it_is(with_counter("ignorance"), blank(IT)),
)
card(
    "enlist-numeri",
    play=take_control(one(ENEMY_CREATURES & HOLDING_AEMBER)) >> while_it_is(FRIENDLY, belongs_to(IT, "saurian")),
)
card(
    "hastatus-raptor",
    before_fight=may(exalt(SELF))
    >> if_you_do(deal(sum_of(AEMBER_ON, FRIENDLY_CREATURES & named("hastatus-raptor")), FOE)),
)
card("iss-indominus", action=exhaust(up_to(5, FRIENDLY_CREATURES & SAURIAN)) >> deal(THAT_MANY, ENEMY_CREATURES))
card(
    "lapisaurus",
    TAUNT,
    as_long_as(exists(SELF & UNDER_ATTACK), gets(ENEMY_CREATURES & ATTACKING, before_fight=exalt(SELF))),
)
card("lapisaurus-evil-twin", SKIRMISH, fight=exalt(FOE))
card("magistra-vita", play_reap=may(exalt(one(FRIENDLY_CREATURES - SAURIAN))) >> if_you_do(reap_with(IT)))
card("magistra-vita-evil-twin", play_fight=may(exalt(one(FRIENDLY_CREATURES - SAURIAN))) >> if_you_do(fight_with(IT)))
card("medicus-lacus", as_long_as(HIGH_TIDE, spendable(FRIENDLY_CREATURES)))
card("ostracize", play=lose(1) >> if_you_do(purge(one(CREATURES))))
card("physicus-felix", play_fight=when(HIGH_TIDE, may(exalt(one(CREATURES)))))
card("physicus-felix-evil-twin", play_fight=when(LOW_TIDE, may(exalt(one(CREATURES)))))
card("reach-advantage", play=when(HIGH_TIDE, capture(3, one(FRIENDLY_CREATURES)), raise_tide()))
card("saurarium", cannot_reap(least_powerful(CREATURES)))
card(
    "swallow-whole",
    playable_only_if(HIGH_TIDE),
    play=holding(
        several(2, CREATURES), purge(one(least_powerful(IT))) >> add_power_counters(power_of(IT), PICKED - IT)
    ),
)
card(
    "the-first-scroll",
    after_forging(EACH_PLAYER, as_player(THAT_PLAYER, capture(1, FRIENDLY_CREATURES, own_side=True))),
)
card(
    "trojan-sauropod",
    TREACHERY,
    omni=gain(3)
    >> as_player(OPPONENT, reveal(HAND) >> put_into_play(HAND & CREATURES, arriving="ready", in_any_order=True))
    >> refill(OPPONENT)
    >> DESTROY_SELF,
)
card("undagnathus", as_long_as(LOW_TIDE, deals_in_fights(0)))
card("undagnathus-evil-twin", as_long_as(LOW_TIDE, constant("damage_doubled", SELF)))
card("venator-altum", after_damage_to(SELF, when(LOW_TIDE, exalt(SELF))))
card("wipe-clear", play=deal(1, CREATURES) >> destroy(UPGRADES_IN_PLAY))
