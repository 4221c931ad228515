from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("brine-reckoning", play=as_player(EACH_PLAYER, discard(top_of_deck(5))))
card(
    "dazed-and-confused",
    play=exhaust(one(CREATURES)) >> exhaust(neighbors_of(IT)) >> stun(several(2, CREATURES & EXHAUSTED)),
)
card(
    "dreamcall",
    play=exhaust(one(CREATURES))
    >> repeat(count(DISCARD & named("dreamcall")), exhaust(one(CREATURES - PICKED)) >> draw(1)),
)
card("fathomshare", play=capture(1, spread(half(THEIR_AEMBER), FRIENDLY_CREATURES)))
card("hemogrith", play=when(~exists(ENEMY_CREATURES & EXHAUSTED), lose(2, OPPONENT)))
card(
    "hydrogan",
    play=put_face_up_under(OTHER & CREATURES),
    fight_reap=put_into_play(one(UNDER_IT & CREATURES)),
    destroyed=purge(UNDER_IT),
)
card("kaipo", TAUNT, at_end_of_your_turn(fully_heal(NEIGHBORS)))
card(
    "keenu",
    enhance("draw", "power", "power"),
    play=exhaust(one(ENEMY_CREATURES - with_counter("power_counters"))) >> exhaust(neighbors_of(IT)),
)
card("knuckler", DEPLOY, ENTRENCH, as_long_as(IS_EXHAUSTED, gets(NEIGHBORS, armor=2)))
card(
    "malina",
    ENTRENCH,
    as_long_as(IS_EXHAUSTED, cannot_play(OPPONENT, CREATURES & having(highest_power(CREATURES) < POWER))),
)
card("paralysis-synan", reap=stun(one(CREATURES)) >> enrage(IT) >> exhaust(IT))
card("priestess-leilani", reap=exhaust(one(ENEMY_CREATURES)) >> if_you_do(ready(one(CREATURES - trait("priest")))))
card(
    "sand-in-your-eye",
    play=exhaust(one(CREATURES)) >> draw(count(CREATURES & EXHAUSTED)) >> destroy(CREATURES & EXHAUSTED),
)
card("siphon-maw", fight_reap=choose_player(discard(top_of_deck(1, THAT_PLAYER)) >> lose(icons_on(THOSE), OPPONENT)))
card(
    "slapdash-enamel",
    at_start_of_your_turn(destroy(IN_PLAY & with_counter("corrosion"))),
    action=put_counter("corrosion", one(IN_PLAY)),
)
card(
    "starpatch",
    enhance("unfathomable", "unfathomable"),
    gets(HOST, at_start_of_your_turn(when(IS_EXHAUSTED, purge(one(OTHER & CREATURES & sharing("house", SELF)))))),
)
card("tsunami", play=deal(4, CREATURES & READY))
