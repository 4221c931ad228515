from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("agorim", as_long_as(exists(SELF & IN_THE_CENTER), gets(FRIENDLY_CREATURES, power=5)))
card("arcane-relief", play=choose(FRIENDLY_CREATURES & EXHAUSTED, ready(IT) >> use(IT), to="ready_and_use"))
card("ashwing-protocol", play=when(OVERWHELMED, draw(3)))
card("bastionclaw", keys_cost(-1 * THEIR_KEYS, YOU))
card("caspart", ENTRENCH, at_end_of_your_turn(when(IS_EXHAUSTED, exhaust(several(2, OTHER & CREATURES)))))
card("chlorodoze-vapor", play=deal(3, CREATURES) >> exhaust(spread(count(DESTROYED_THIS_WAY), CREATURES)))
card("clawcloak-swipe", play=when(OVERWHELMED, capture(CREATURES_BEHIND, one(FRIENDLY_CREATURES))))
card("cyn-dynasty", keys_cost(2), after_forging(OPPONENT, gain(2) >> draw(4) >> DESTROY_SELF))
card("daring-delt", fight=gain(count(FRIENDLY_CREATURES & READY & OF_ACTIVE_HOUSE)))
card("doze-wing", play=exhaust(CREATURES - trait("dragon")))
card("dragons", play=shuffle_in(any_number(DISCARD & CREATURES & trait("dragon"))))
card("dray-conis", ENTRENCH, at_start_of_your_turn(when(IS_EXHAUSTED, destroy(CREATURES))))
card("gilded-burden", play=capture(2, spread(THEIR_KEYS, ENEMY_CREATURES), own_side=True))
card("glittering-horde", play=steal(FORGED_COLORS))
card("hoardgouge", gets(HOST, fight_reap=when(OVERWHELMED, gain(1) >> deal(3, one(ENEMY_CREATURES)))))
card("hoarding-the-goods", play=capture(1, FRIENDLY_CREATURES & EXHAUSTED))
card("kulsha", keys_cost(2 * THEIR_KEYS, OPPONENT), fight_reap=exhaust(up_to(3, CREATURES)))
card("ley-lines", play=when(OVERWHELMED, exhaust(CREATURES), exhaust(one(CREATURES))))
card("noxious-ionox", ENTRENCH, at_start_of_your_turn(when(IS_EXHAUSTED, destroy(one(ENEMY_CREATURES)))))
card("parasitic-charge", play=forge(8 - THEIR_AEMBER) >> if_you_do(purge(SELF)))
card("pip-the-pilferer", play=when(THEIR_KEYS > YOUR_KEYS, steal(2), capture(2)))
card(
    "prime-authority",
    play=choose(CREATURES, either(ready(IT), exhaust(IT)))
    >> when(count(FRIENDLY_CREATURES & EXHAUSTED) > count(ENEMY_CREATURES & EXHAUSTED), gain(2)),
)
card(
    "ria-bevy-gress",
    enhance("power", "power", "power"),
    fight_reap=when(OVERWHELMED, capture(1, times=sum_of(POWER_COUNTERS, FRIENDLY_CREATURES)), capture(1)),
)
card(
    "seda-the-sleeper",
    gets(SELF & EXHAUSTED & ON_FLANK, INVULNERABILITY),
    after_readying(SELF, may(deal(2, SELF) >> exhaust(SELF)), YOU),
    play=capture(6),
)
card("shadow-gloomcoil", TREACHERY, VERSATILE, after_using(FRIENDLY_CREATURES, deal(1, FRIENDLY_CREATURES)))
card("sleepwither", enhance("ouboros", "ouboros"), play=destroy(one(CREATURES & OUBOROS)) >> if_you_do(gain(2)))
card("snapper-dyn", ENTRENCH, at_end_of_your_turn(when(IS_EXHAUSTED, deal(1, spread(THEIR_AEMBER, ENEMY_CREATURES)))))
card("sparkscheme", ENTRENCH, after_reaping(ENEMY_CREATURES, when(IS_EXHAUSTED, draw(1))))
card("spherular-gem", action=DESTROY_SELF >> if_you_do(gain(FORGED_KEYS)))
card(
    "tranquil-reiner",
    stays_exhausted(SELF),
    fight_reap=ready(one(CREATURES & EXHAUSTED - trait("dragon"))) >> if_you_do(gain(3)),
)
card("vanguard-wounds", play=deal(3, one(CREATURES)) >> when(IT_IS_DESTROYED, draw(1)))
card("voltash-coilbreath", reap=use(one(ENEMY & ARTIFACTS)) >> put_on_bottom(IT & IN_PLAY))
card("zartoo-the-swift", reap=choose(FRIENDLY_CREATURES - trait("dragon"), ready(IT) >> use(IT), to="ready_and_use"))
