from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("academy-training", belongs_to(HOST & FRIENDLY, "logos"), gets(HOST, reap=draw(1)))
card("babbling-bibliophile", reap=draw(2))
card("caendle-unit", after_reaping(ENEMY_CREATURES, draw(1)), action=capture(1))
card(
    "code-monkey", DEPLOY, play=remember(most_alike("house", NEIGHBORS)) >> archive(NEIGHBORS) >> when(X >= 2, gain(2))
)
card("data-forge", play=forge(10 - count(HAND), optional=True))
card("daughter", ELUSIVE, refills(1, YOU))
card("discombobulator", gets(HOST, cannot_steal()))
card("dr-milli", play=archive(several(count(ENEMY_CREATURES) - count(OTHER & FRIENDLY_CREATURES), HAND)))
card("edai-edie-4x4", keys_cost(count(ARCHIVES), OPPONENT), play=archive(one(HAND)))
card("groupthink-tank", action=deal(4, CREATURES & LIKE_A_NEIGHBOR))
card("hapsis", destroys_foe=ward(SELF) >> draw(1))
card("hologrammophone", action=ward(one(CREATURES)))
card(
    "hyde",
    reap=when(exists(FRIENDLY_CREATURES & named("velum")), draw(2), draw(1)),
    destroyed=archive(one(DISCARD & named("velum"))) >> if_you_do(archive(SELF)),
)
card("information-exchange", play=when(times("stole", OPPONENT, last_turn=True) >= 1, steal(2), steal(1)))
card("mimic-gel", playable_only_if(exists(CREATURES)), played_as_copy_of(CREATURES))
card("mini-groupthink-tank", play_fight_reap=deal(8, one(CREATURES & LIKE_BOTH_NEIGHBORS)))
card("prescriptive-grammarbot", TAUNT, hazardous(3), reap=enrage(one(CREATURES)))
card("quant", reap=this_turn(may_play_one(ACTIONS - LOGOS)))
card(
    "reassembling-automaton",
    as_long_as(
        exists(OTHER & FRIENDLY_CREATURES),
        instead_of("ending_destroyed", fully_heal(SELF) >> exhaust(SELF) >> move_to_flank(SELF), SELF),
    ),
)
card("sanitation-engineer", hazardous(1), reap=discard(one(HAND)))

_REASSEMBLE = fully_heal(SELF) >> exhaust(SELF) >> move_to_flank(SELF)

_BOLSTER = when(exists(SELF & DAMAGED & READY), _REASSEMBLE >> add_power_counters(2, SELF), _REASSEMBLE)
card(
    "self-bolstering-automata",
    as_long_as(exists(OTHER & FRIENDLY_CREATURES), instead_of("ending_destroyed", _BOLSTER, SELF)),
)
card("tautau-vapors", play=draw(2) >> archive(one(HAND)))
card("thorium-plasmate", play=move_anywhere(one(ENEMY_CREATURES)) >> deal(NEIGHBORS_OF_ITS_HOUSE * 2, IT))
card("titan-guardian", TAUNT, destroyed=when(exists(SELF - ON_FLANK), draw(2)))
card("universal-keylock", keys_cost(3), after_forging(EACH_PLAYER, DESTROY_SELF))
card("universal-recycle-bin", action=archive(one(PURGED)))
card(
    "velum",
    reap=when(exists(FRIENDLY_CREATURES & named("hyde")), archive(several(2, HAND)), archive(one(HAND))),
    destroyed=archive(one(DISCARD & named("hyde"))) >> if_you_do(archive(SELF)),
)
card("wormhole-technician", reap=reveal(TOP_CARD) >> when(exists(IT & LOGOS), play(IT), archive(IT)))
card("zenzizenzizenzic", as_long_as(exists(SELF & IN_THE_CENTER), refills(2, YOU)))
