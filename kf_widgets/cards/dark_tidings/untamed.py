from itertools import pairwise

from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.rules.damage import Hit
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card(
    "aemberfin-shark",
    at_end_of_your_turn(remove_counters("power_counters", SELF, 1) >> if_you_do(gain(1, EACH_PLAYER))),
    play=add_power_counters(3, SELF),
)
card("aemberfin-shark-evil-twin", at_end_of_your_turn(lose(1, EACH_PLAYER) >> add_power_counters(THAT_MANY, SELF)))
card("aembermancy", play=remove_counters("power_counters", one(CREATURES), 3, up_to=True) >> gain(THAT_MANY))
card("all-tide-up", play=when(HIGH_TIDE, gain(1), raise_tide()))
card(
    "assert-dominance",
    play=choose(FRIENDLY_CREATURES, then=this_turn(gets(IT, SKIRMISH)) >> ready_and_fight(IT), to="ready_and_fight"),
)
card("beach-day", play=return_to_hand(one(CREATURES)) >> when(HIGH_TIDE, gain(1)))
card(
    "bombyx",
    play=destroy(one(FRIENDLY_CREATURES & named("chenille"))) >> if_you_do_not(DESTROY_SELF),
    action=return_to_hand(one(DISCARD & named("fifalde"))),
)
card("chelonia", ELUSIVE, after_playing(OTHER & CREATURES, when(HIGH_TIDE, gain(1))))
card("chelonia-evil-twin", ELUSIVE, after_playing(OTHER & CREATURES, when(HIGH_TIDE, lose(1, OPPONENT))))
card("chenille", hazardous(6), action=return_to_hand(one(DISCARD & named("bombyx"))))
card("cross-porpoises", play=raise_tide() >> enrage(several(2, ENEMY_CREATURES)))
card("deepwater-gruen", play_reap=when(LOW_TIDE, gain(1, OPPONENT)))
card("dredging-druid", ELUSIVE, reap=when(HIGH_TIDE, put_on_deck(up_to(3, DISCARD & CREATURES))))
card(
    "fifalde",
    play=destroy(one(FRIENDLY_CREATURES & named("bombyx"))) >> if_you_do_not(DESTROY_SELF),
    fight_reap=fully_heal(SELF) >> gain(1),
)
card(
    "genetic-drift",
    play=add_power_counters(1, one(CREATURES)) >> add_power_counters(1, CREATURES & with_counter("power_counters")),
)


@verb
def _strike_rightward(context: Context) -> None:
    pairs = [pair for side in context.state.sides for pair in pairwise(side.battleline)]
    if not pairs:
        tell_no_target(context)
    land_hits(context, [Hit(right, stats.power(context.state, left), left) for left, right in pairs])


card("infighting", play=_strike_rightward())
card("mollymawk", play=destroy(one(ARTIFACTS)))
card("mookling", keys_cost(power_of(SELF), OPPONENT))
card("mookling-evil-twin", after_forging(OPPONENT, add_power_counters(THAT_MANY, SELF)))
card("myliobe", as_long_as(HIGH_TIDE, gets(SELF, SKIRMISH)), before_fight=enrage(FOE | neighbors_of(FOE)))
card(
    "ol-paddy", reap=when(HIGH_TIDE, discard(bottom_of_deck(3)), discard(bottom_of_deck(1))) >> play(THOSE & CREATURES)
)
card(
    "ol-paddy-evil-twin",
    reap=when(HIGH_TIDE, discard(bottom_of_deck(3, OPPONENT)), discard(bottom_of_deck(1, OPPONENT)))
    >> destroy(one(CREATURES & sharing("house", THOSE))),
)
card("pestergrove", enter_with(CREATURES, "enraged"))
card(
    "primal-relic",
    at_start_of_each_turn(
        when(true_of(THAT_PLAYER, power_of(FRIENDLY_CREATURES) >= 20), take_aember(AEMBER_ON, SELF, to=THAT_PLAYER))
    ),
    play=place_aember(4, SELF) >> add_power_counters(1, several(3, CREATURES)),
)
card(
    "reap-or-sow",
    play=either(
        choose(FRIENDLY_CREATURES, then=ready(IT) >> reap_with(IT), to="ready_and_reap"),
        add_power_counters(1, spread(3, CREATURES)),
    ),
)
# A token creature or a gigantic one lies in the discard pile as the cards that it was made of.
_JUST_SACRIFICED = found_by("just_sacrificed", lambda context: pieces_of(context, context.destroyed))
_A_DIFFERENT_CREATURE = one(DISCARD & CREATURES - _JUST_SACRIFICED)
card("ritual-of-life", action=destroy(one(FRIENDLY_CREATURES)) >> if_you_do(return_to_hand(_A_DIFFERENT_CREATURE)))
card(
    "sporegorger",
    reap=add_power_counters(1, SELF)
    >> may(remove_counters("power_counters", SELF) >> deal(THAT_MANY, OTHER & CREATURES)),
)
card(
    "sporegorger-evil-twin",
    play=move_counters("power_counters", OTHER & IN_PLAY, SELF),
    reap=may(remove_counters("power_counters", SELF) >> deal(THAT_MANY, OTHER & CREATURES)),
)
_YOUR_UNTAMED = FRIENDLY_CREATURES & UNTAMED
card(
    "the-mysticeti",
    action=exhaust(one(_YOUR_UNTAMED))
    >> if_you_do(
        exhaust(any_number(READY & _YOUR_UNTAMED))
        >> add_power_counters((THAT_MANY + 1) * 3, SELF)
        >> animate(becomes(SELF, "creature", TAUNT), anywhere=True)
    ),
)
card("thin-the-herd", play=shuffle_in(the_least_powerful(4)))
card("washed-away", play=when(HIGH_TIDE, destroy(ARTIFACTS), raise_tide()))
card("waste-not", play=destroy(one(FRIENDLY_CREATURES)) >> draw(half(power_of(IT), up=True)))
card("way-of-the-pixie", gets(HOST, reap=gain(1)))
card("witch-of-the-dawn", play=return_to_hand(one(DISCARD & CREATURES)))
card(
    "witch-of-the-dawn-evil-twin",
    play=destroy(one(OTHER & FRIENDLY_CREATURES))
    >> if_you_do(play(_A_DIFFERENT_CREATURE) >> ready(IT & CREATURES) >> use(IT & FRIENDLY_CREATURES)),
)
card("youngest-bear", reap=may(reap_with(one(NEIGHBORS))))
card("youngest-bear-evil-twin", reap=may(fight_with(one(NEIGHBORS))))
