from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("authorized-requisitions", play=capture(2, one(FRIENDLY_CREATURES)) >> draw(1))
card("blea-forh", fight=heal_up_to(2, one(CREATURES)) >> exalt(IT, times=THAT_MANY))
card("bypass-burglar", ENTRENCH, as_long_as(IS_EXHAUSTED, gets(NEIGHBORS, action=steal(1) >> deal(1, SELF))))
card("chromatic-guardian", fight_reap=when(OVERWHELMED, destroy(one(ENEMY_CREATURES)), destroy(one(ENEMY & ARTIFACTS))))
card(
    "conrad-fisique",
    enhance("aember", "power", "power"),
    play=may(move_counters("power_counters", one(CREATURES), one(CREATURES - IT))),
)
card(
    "dapper-chapeau",
    gets(
        HOST,
        action=deal(4, one(CREATURES))
        >> when(IT_IS_DESTROYED, return_to_hand(ORIGIN & IN_PLAY), attach(ORIGIN & IN_PLAY, IT)),
    ),
)
card("drastic-measures", play=purge(up_to(2, HAND)) >> gain(THAT_MANY))

_GIVE_ONE = take_control(one(FRIENDLY_CREATURES), OPPONENT)
card("even-swap", play=_GIVE_ONE >> if_you_do(_GIVE_ONE >> if_you_do(repeat(2, take_control(one(ENEMY_CREATURES))))))
card("exeldon-yash", reap=capture(2) >> may(discard(one(HAND))) >> if_you_do(take_aember(1, SELF)))
card("fiat-transcoder", action=lose(1) >> if_you_do(take_control(one(ENEMY_CREATURES))))
card(
    "forged-currency",
    play=remember(sum_of(AEMBER_ON + POWER_COUNTERS, FRIENDLY_CREATURES))
    >> return_to_supply(AEMBER_ON, FRIENDLY_CREATURES)
    >> remove_counters("power_counters", FRIENDLY_CREATURES)
    >> forge(6 - X, at_least=6),
)
card("golden-dagger", reap=deal(3, one(CREATURES)) >> when(IT_IS_DESTROYED, gain(1, ITS_OWNER)))
card("hot-bunk", play=exhaust(one(CREATURES)) >> if_you_do(ready(one(CREATURES))))
card("krisper-ruld", fight=take_control(one(ENEMY & ARTIFACTS)))
card("nada-tax", play=discard(at_random(THEIR_HAND)) >> lose(icons_on(THOSE), OPPONENT))
card("now-and-later", play=repeat_once(return_to_hand(one(CREATURES)) >> archive(one(HAND)), OVERWHELMED))
card("ooni-lars", reap=may(pay(1)) >> if_you_do(on_their_next_turn(keys_cost(4, OPPONENT))))
card(
    "the-golden-queen",
    refills(1, EACH_PLAYER),
    fight_reap=discard(at_random(HAND))
    >> remember(THOSE)
    >> discard(at_random(THEIR_HAND))
    >> gain(count((REMEMBERED | THOSE) - EKWIDON)),
)
card("vast-stoik", TAUNT, fight=return_to_supply(1, one(CREATURES)) >> if_you_do(draw(1)))
card("waspscream", ENTRENCH, POISON, at_start_of_your_turn(when(IS_EXHAUSTED, take_control(one(ENEMY_CREATURES)))))
