from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("agent-hoo-man", ELUSIVE, reap=stun(one(FRIENDLY_CREATURES - MARS) | one(ENEMY_CREATURES - MARS)))
card("blypyp", reap=this_turn(once(enter_ready(CREATURES & MARS))))
card(
    "chuff-ape",
    TAUNT,
    ENTERS_STUNNED,
    fight_reap=may(destroy(one(OTHER & FRIENDLY_CREATURES)) >> if_you_do(fully_heal(SELF))),
)
card("collector-worm", fight=abduct(FOE & IN_PLAY))
card("ether-spider", deals_in_fights(0), constant("gains_captured", players=OPPONENT))
card("glyxl-proliferator", reap=when(exists(SELF & ON_FLANK), archive(one(DISCARD & MARS))))
card("grabber-jammer", keys_cost(1, OPPONENT), fight_reap=capture(1))
card("grommid", cannot_play(YOU, CREATURES), destroys_foe=lose(1, OPPONENT))
card("ixxyxli-fixfinger", ELUSIVE, gets(OTHER & CREATURES & trait("martian"), armor=1))
card("john-smyth", ELUSIVE, fight_reap=ready(one((CREATURES & MARS) - trait("agent"))))
card("mindwarper", ELUSIVE, action=capture(1, one(ENEMY_CREATURES), own_side=True))
card("mindworm", ELUSIVE, before_fight=deal(sum_of(POWER, FOE), neighbors_of(FOE)))
card("nyzyk-resonator", keys_cost(2 * count(NEIGHBORS), OPPONENT))
card("phylyx-the-disintegrator", ELUSIVE, action=lose(count(OTHER & FRIENDLY_CREATURES & MARS), OPPONENT))
card("qyxxlyx-plague-master", fight_reap=deal(3, CREATURES & trait("human"), ignore_armor=True))
card("skybooster-squadron", reap=return_to_hand(SELF))
card("storm-crawler", deals_in_fights(1), after_reaping(ENEMY_CREATURES, stun(IT)))
card("tunk", after_playing(OTHER & CREATURES & MARS, fully_heal(SELF)))
card("tyxl-beambuckler", play=deal(2, one(CREATURES)) >> move_to_flank(IT))
card("ulyq-megamouth", fight_reap=use(one(FRIENDLY_CREATURES - MARS)))
card("uxlyx-the-zookeeper", ELUSIVE, reap=abduct(one(ENEMY_CREATURES)))
card("vezyma-thinkdrone", reap=may(archive(one(FRIENDLY))))
card("xanthyx-harvester", as_long_as(exists(NEIGHBORS - MARS), cannot_use(SELF)), reap=gain(1))
card("yxili-marauder", gets(SELF, power=AEMBER_ON), play=capture(count(FRIENDLY_CREATURES & MARS & READY)))
card("yxilo-bolter", fight_reap=deal(2, one(CREATURES)) >> when(IT_IS_DESTROYED, purge(IT)))
card("yxilx-dominator", TAUNT, ENTERS_STUNNED)
card("yxlyx-stimrager", fight=deal(2, one(CREATURES)) >> move_to_flank(IT))
card(
    "yzphyz-knowdrone",
    play=archive(one(HAND))
    >> may(
        purge(from_one_pile(your_archives=one(ARCHIVES), their_archives=at_random(THEIR_ARCHIVES)))
        >> if_you_do(stun(one(CREATURES)))
    ),
)
card("zorg", ENTERS_STUNNED, before_fight=stun(FOE | neighbors_of(FOE)))
card("zysysyx-shockworm", after_reaping(ENEMY_CREATURES, stun(IT)))
card("zyzzix-the-many", fight_reap=may(reveal(one(HAND & CREATURES)) >> archive(IT) >> add_power_counters(3, SELF)))
