from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("aviatrix-virtuosa", DEPLOY, play=exhaust(CREATURES - ON_FLANK))
card("barrel-roll", play=move_to_flank(one(CREATURES)) >> exhaust(IT))
card("bloodwing", enhance("capture", "power", "power"), fight_reap=add_power_counters(1, FRIENDLY_CREATURES & ON_FLANK))
card(
    "cabochon",
    ENTRENCH,
    at_start_of_your_turn(when(IS_EXHAUSTED, gain(count(FRIENDLY_CREATURES & SKYBORN & ON_FLANK)))),
)
card(
    "cold-ropes",
    play=when(OVERWHELMED, put_on_bottom(one(ENEMY_CREATURES)), move_to_flank(one(ENEMY_CREATURES)) >> exhaust(IT)),
)
card("deep-blue-bryn", fight=steal(1) >> when(has_key("blue", EACH_PLAYER), ward(SELF)))
card("embered-purse", play=steal(count(CREATURES & SKYBORN & READY)))
card("forged-bolt", play=deal(FORGED_KEYS, CREATURES))
card("gilt-em-good", play=repeat_once(capture(1, FRIENDLY_CREATURES & ON_FLANK), has_key("yellow", EACH_PLAYER)))
card(
    "hannibals-mark",
    play=take_control(one(ENEMY_CREATURES & ON_FLANK))
    >> add_power_counters(3, IT)
    >> while_it_is(FRIENDLY, belongs_to(IT, "skyborn")),
)
card("jeen-peary", reap=when(exists(SELF & ON_FLANK), steal(1)))
card(
    "jump-start",
    play=repeat_once(choose(FRIENDLY_CREATURES & ON_FLANK, then=ready(IT) >> use(IT), to="ready_and_use"), OVERWHELMED),
)
card("leftenant-chars", fight=when(OVERWHELMED, steal(2), capture(1)))
card("malforge", TREACHERY, VERSATILE, cannot_forge(YOU), at_end_of_your_turn(deal(2, SELF)))
card("remmi-hound", ENTRENCH, as_long_as(IS_EXHAUSTED, gets(FRIENDLY_CREATURES & ON_FLANK, power=4)))
card(
    "ruby-rackham",
    fight=when(has_key("red", EACH_PLAYER), deal(4, ENEMY_CREATURES & ON_FLANK), deal(1, ENEMY_CREATURES & ON_FLANK)),
)
card("tur-bo-prop", reap=when(has_key("blue", EACH_PLAYER), draw(2), draw(1)))
card("ty-lourd", after_discarding(OPPONENT, gain(1)))
card(
    "zomok",
    ignores_when_attacking(TAUNT, ELUSIVE, POISON, hazardous(1), INVULNERABILITY),
    fight=deal(2, spread(FORGED_KEYS, CREATURES)),
)
