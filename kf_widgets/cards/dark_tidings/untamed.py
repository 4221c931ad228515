from itertools import pairwise

from kf_widgets.cards.library import card
from kf_widgets.engine import stats
from kf_widgets.engine.rules.damage import Hit
from kf_widgets.engine.terms import Context
from kf_widgets.engine.vocabulary import *

card("all-tide-up", play=when(HIGH_TIDE, gain(1), raise_tide()))
card(
    "ol-paddy", reap=when(HIGH_TIDE, discard(bottom_of_deck(3)), discard(bottom_of_deck(1))) >> play(THOSE & CREATURES)
)
card("aemberfin-shark-evil-twin", at_end_of_your_turn(lose(1, EACH_PLAYER) >> add_power_counters(THAT_MANY, SELF)))
card("mookling-evil-twin", after_forging(OPPONENT, add_power_counters(THAT_MANY, SELF)))


@verb
def _strike_rightward(context: Context) -> None:
    pairs = [pair for side in context.state.sides for pair in pairwise(side.battleline)]
    if not pairs:
        context.run.tell("no_target", "ability.do-as-much", context.you)
    land_hits(context, [Hit(right, stats.power(context.state, left), left) for left, right in pairs])


card("infighting", play=_strike_rightward())

card("aembermancy", play=remove_counters("power_counters", one(CREATURES), 3, up_to=True) >> gain(THAT_MANY))
card(
    "sporegorger-evil-twin",
    play=move_counters("power_counters", OTHER & CREATURES, SELF),
    reap=may(remove_counters("power_counters", SELF) >> deal(THAT_MANY, OTHER & CREATURES)),
)
card("thin-the-herd", play=shuffle_in(the_least_powerful(4)))
card("cross-porpoises", play=raise_tide() >> enrage(several(2, ENEMY_CREATURES)))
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
card("pestergrove", enter_with(CREATURES, "enraged"))
card("youngest-bear", reap=may(reap_with(one(NEIGHBORS))))
