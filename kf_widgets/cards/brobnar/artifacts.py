from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("autocannon", after_entering(CREATURES, deal(1, IT)))
card("banner-of-battle", gets(FRIENDLY_CREATURES, power=1))
card("cannon", action=deal(2, one(CREATURES)))
card("flamethrower", action=deal(1, one(CREATURES), splash=1))
card("gauntlet-of-command", action=ready_and_fight(one(FRIENDLY_CREATURES)))
card(
    "grump-buggy",
    keys_cost(count(FRIENDLY_CREATURES & having(POWER >= 5)), OPPONENT),
    keys_cost(count(ENEMY_CREATURES & having(POWER >= 5)), YOU),
)
card("iron-obelisk", keys_cost(count(FRIENDLY_CREATURES & BROBNAR & DAMAGED), OPPONENT))
card("mighty-javelin", omni=DESTROY_SELF >> deal(4, one(CREATURES)))
card("pile-of-skulls", as_long_as(YOUR_TURN, after_destruction(ENEMY_CREATURES, capture(1, one(FRIENDLY_CREATURES)))))
card("screechbomb", omni=DESTROY_SELF >> lose(2, OPPONENT))
card("shard-of-strength", action=add_power_counters(1, spread(SHARDS, FRIENDLY_CREATURES)))
card("signal-fire", omni=DESTROY_SELF >> this_turn(may_fight(FRIENDLY_CREATURES & BROBNAR)))
card("the-warchest", action=gain(times("destroyed_in_fight", OPPONENT, type="creature")))
