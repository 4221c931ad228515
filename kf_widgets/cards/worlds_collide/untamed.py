from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "vineapple-tree",
    keys_cost(sum_of(counters_on("growth"), SELF)),
    after_forging(EACH_PLAYER, remove_counters("growth", SELF)),
    action=put_counter("growth", SELF),
)
card(
    "creed-of-nurture",
    omni=DESTROY_SELF
    >> if_you_do(reveal(one(HAND & CREATURES)) >> copying(IT, this_turn(gains_its_text(one(CREATURES))))),
)
card("molephin", hazardous(3), after_stealing(OPPONENT, deal(THAT_MANY, ENEMY_CREATURES)))
card(
    "creed-of-nature",
    omni=DESTROY_SELF >> if_you_do(this_turn(gets(one(CREATURES), SKIRMISH, scaled(assault(1), POWER)))),
)
card(
    "unnatural-selection",
    play=holding(several(3, FRIENDLY_CREATURES) | several(3, ENEMY_CREATURES), destroy(CREATURES - PICKED), to="spare"),
)
