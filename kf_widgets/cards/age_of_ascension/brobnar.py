from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

# Actions

card(
    "1-2-punch",
    play=choose(ENEMY_CREATURES, then=when(exists(IT & STUNNED), destroy(IT), stun(IT)), to="stun_or_destroy"),
)
card("first-blood", ALPHA, play=deal(1, spread(2 * count(FRIENDLY_CREATURES & BROBNAR), CREATURES)))
card("into-the-fray", play=this_turn(gets(one(FRIENDLY_CREATURES & BROBNAR), fight=ready(SELF))))
card(
    "might-makes-right",
    play=when(
        sum_of(POWER, FRIENDLY_CREATURES) >= 25,
        holding(
            any_number(FRIENDLY_CREATURES),
            then=when(sum_of(POWER, IT) >= 25, destroy(IT) >> if_you_do(forge_for_free())),
            to="destroy",
        ),
    ),
)
card("pound", play=deal(2, one(CREATURES), splash=1))
card(
    "the-flex",
    play=choose(FRIENDLY_CREATURES & BROBNAR & READY, then=exhaust(IT) >> gain(sum_of(POWER, IT) // 2), to="exhaust"),
)

# Artifacts

card("flamethrower", action=deal(1, one(CREATURES), splash=1))
card(
    "grump-buggy",
    keys_cost(count(FRIENDLY_CREATURES & having(POWER >= 5)), OPPONENT),
    keys_cost(count(ENEMY_CREATURES & having(POWER >= 5)), YOU),
)
card("shard-of-strength", action=add_power_counters(1, spread(SHARDS, FRIENDLY_CREATURES)))
card("signal-fire", omni=DESTROY_SELF >> this_turn(may_fight(FRIENDLY_CREATURES & BROBNAR)))

# Creatures

card("bellowing-patrizate", as_long_as(exists(SELF & READY), after_entering(CREATURES, deal(1, IT))))
card("bingle-bangbang", before_fight=deal(5, neighbors_of(FOE)))
card("brammo", play=deal(2, ENEMY_CREATURES & ON_FLANK))
card("cowfyne", before_fight=deal(2, neighbors_of(FOE)))
card("culf-the-quiet", ELUSIVE)
card("drummernaut", play_fight_reap=return_to_hand(one(OTHER & FRIENDLY_CREATURES & trait("giant"))))
card("flamewake-shaman", play=deal(2, one(CREATURES)))
card("foozle", reap=when(times("destroyed", OPPONENT, type="creature") >= 1, gain(1)))
card("forgemaster-og", after_forging(EACH_PLAYER, as_player(THAT_PLAYER, lose(YOUR_AEMBER))))
card("gargantes-scrapper", ALPHA, play=when(YOUR_AEMBER >= 3, deal(3, one(ENEMY_CREATURES))))
card("groggins", cannot_attack(SELF, ~ON_FLANK))
card("groke", fight=lose(1, OPPONENT))
card("grumpus-tamer", reap=search(up_to(1, (DECK | DISCARD) & named("war-grumpus"))) >> shuffle_deck())
card("little-rapscal", ELUSIVE, constant("must_fight", CREATURES))
card("lollop-the-titanic", as_long_as(exists(SELF & UNDER_ATTACK), deals_in_fights(0)))
card("ogopogo", destroys_foe=when(YOUR_TURN, may(deal(2, one(CREATURES)))))
card("war-grumpus", fight_reap=ready_and_fight(one(NEIGHBORS & trait("giant"))))

# Upgrades

card(
    "cybergiant-rig",
    gets(HOST, at_end_of_your_turn(add_power_counters(-1, SELF))),
    play=fully_heal(HOST) >> add_power_counters(THAT_MANY, HOST),
)
