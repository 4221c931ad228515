from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("achromatic-basilisk", SKIRMISH, fight=exhaust(one(ENEMY_CREATURES)))
card(
    "blank-check",
    play=as_player(EACH_PLAYER, shuffle_in(ARCHIVES | DISCARD))
    >> discard(top_of_deck(5, OPPONENT))
    >> play(top_of_deck(1, OPPONENT)),
)
card(
    "caught-you-napping",
    play=when(OVERWHELMED, exhaust(one(ENEMY_CREATURES))) >> steal(count(ENEMY_CREATURES & EXHAUSTED)),
)
card("cheval-de-frise", enhance("shadows", "shadows"), gets(FRIENDLY_CREATURES & SHADOWS, hazardous(2)))
card("clay-more", enhance("damage", "damage"), destroyed=deal(2, ENEMY_CREATURES & ON_FLANK))
card(
    "colt-sleven",
    enhance("damage", "power", "power"),
    play=deal(1, spread(sum_of(POWER_COUNTERS, CREATURES), CREATURES)),
)
card("counterfeit-controversy", play=when(THEY_HAVE_MORE, lose(half(THEIR_AEMBER), OPPONENT)))
card(
    "ditch-the-loot",
    enhance("capture", "capture", "capture"),
    play=move_aember(AEMBER_ON, one(CREATURES), one(CREATURES - IT)),
)
card("grammy-taps", ELUSIVE, ENTRENCH, as_long_as(IS_EXHAUSTED, gets(NEIGHBORS, ELUSIVE)))
card("honorable-abagnale", ELUSIVE, spends_their_aember(3))
card("keep-the-change", play=pay_up_to(6) >> draw(THAT_MANY))
card("luis-compere", ELUSIVE, as_long_as(DRAWN_IN_DRAW_STEP >= 2, at_end_of_their_turn(steal(2))))
card("nightmare-urchin", reap=when(OVERWHELMED, steal(2), steal(1)))
card("pincher-malloy", play=when(THEY_HAVE_MORE, steal(2)))
card("pyrotechnic-flash", play=deal(2, one(CREATURES), splash=1) >> when(count(DESTROYED_THIS_WAY) >= 2, steal(1)))
card("rein-and-cycle", play=pay(1) >> if_you_do(take_control(one(ENEMY & (CREATURES | ARTIFACTS)))))
card("take-a-break", play=exhaust(one(least_powerful(ENEMY_CREATURES))) >> exhaust(neighbors_of(IT)))
card("the-watch", ELUSIVE, ENTRENCH, as_long_as(IS_EXHAUSTED, cannot_steal()))
card("vaelra-whisperfang", after_playing(CREATURES, deal(2, IT), by=OPPONENT))
card(
    "victor-flux",
    reap=purge(one(DISCARD)) >> with_type_of(THOSE, until_your_next_turn(cannot_play(OPPONENT, OF_THAT_TYPE))),
)
