from kf_widgets.cards.library import card
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

# Actions

card("carpet-phloxem", play=when(~exists(FRIENDLY_CREATURES), deal(4, CREATURES)))
card("destroy-them-all", play=destroy(one(ARTIFACTS) | one(CREATURES) | one(IN_PLAY & UPGRADES)))
card("destructive-analysis", play=purge(any_number(ARCHIVES)) >> deal(2 * THAT_MANY + 2, one(CREATURES)))

_THAT_PLAYERS = such_that("that_players", lambda context, card: context.state.controller(card) == context.player)


@verb
def _redistribute_damage(context: Context) -> None:
    redistribute(context, "damage", context.player, "damage_moved", "damage.move")


card("entropic-manipulator", play=choose_player(when(exists(_THAT_PLAYERS & DAMAGED), may(_redistribute_damage()))))

card(
    "exterminate-exterminate",
    play=one_at_a_time(FRIENDLY_CREATURES & MARS, destroy(one((CREATURES - MARS) & having(sum_of(POWER, IT) > POWER)))),
)
card("extinction", play=destroy(one(CREATURES) | (CREATURES & SHARING_A_TRAIT)) >> gain_chains(1))
card("hypnobeam", play=take_control(one(ENEMY_CREATURES)))
card("mars-first", play=choose(FRIENDLY_CREATURES & MARS, then=ready(IT) >> use(IT), to="ready_and_use"))
card("mars-needs-aember", play=capture(1, (ENEMY_CREATURES & DAMAGED) - MARS, own_side=True))
card("martian-generosity", play=lose(YOUR_AEMBER) >> draw(2 * THAT_MANY))
card("phloxem-spike", play=when(~exists(FRIENDLY_CREATURES), destroy(CREATURES - ON_FLANK)))

# Artifacts


_FIRST_REAP_OF_THE_TURN = THAT_MANY.equals(1)
card("aember-conduction-unit", after_reaping(ENEMY_CREATURES, when(_FIRST_REAP_OF_THE_TURN, stun(IT))))

card("shard-of-hate", action=stun(spread(SHARDS, ENEMY_CREATURES)))

# Creatures

card("agent-hoo-man", ELUSIVE, reap=stun(one(FRIENDLY_CREATURES - MARS) | one(ENEMY_CREATURES - MARS)))
card("collector-worm", fight=abduct(FOE & IN_PLAY))
card("glyxl-proliferator", reap=when(exists(SELF & ON_FLANK), archive(one(DISCARD & MARS))))
card("ixxyxli-fixfinger", ELUSIVE, gets(OTHER & CREATURES & trait("martian"), armor=1))
card("mindworm", ELUSIVE, before_fight=deal(sum_of(POWER, FOE), neighbors_of(FOE)))
card("nyzyk-resonator", keys_cost(2 * count(NEIGHBORS), OPPONENT))
card("skybooster-squadron", reap=return_to_hand(SELF))
card("storm-crawler", deals_in_fights(1), after_reaping(ENEMY_CREATURES, stun(IT)))
card("tyxl-beambuckler", play=deal(2, one(CREATURES)) >> move_to_flank(IT))
card("xanthyx-harvester", as_long_as(exists(NEIGHBORS - MARS), cannot_use(SELF)), reap=gain(1))
card("yxlyx-stimrager", fight=deal(2, one(CREATURES)) >> move_to_flank(IT))
card(
    "yzphyz-knowdrone",
    play=archive(one(HAND))
    >> may(
        purge(from_one_pile(your_archives=one(ARCHIVES), their_archives=at_random(THEIR_ARCHIVES)))
        >> if_you_do(stun(one(CREATURES)))
    ),
)
card("zysysyx-shockworm", after_reaping(ENEMY_CREATURES, stun(IT)))

# Upgrades

card("containment-field", after_using(HOST, destroy(IT)))
card("killzord-mk-9001", gets(HOST, SKIRMISH, power=2, armor=2, fight=gain_chains(1)))
