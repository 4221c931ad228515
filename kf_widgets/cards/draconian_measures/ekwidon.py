from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "forged-currency",
    play=remember(sum_of(AEMBER_ON + counters_on("power_counters"), FRIENDLY_CREATURES))
    >> return_to_supply(AEMBER_ON, FRIENDLY_CREATURES)
    >> remove_counters("power_counters", FRIENDLY_CREATURES)
    >> forge(6 - X, at_least=6),
)
card("now-and-later", play=repeat_once(return_to_hand(one(CREATURES)) >> archive(one(HAND)), OVERWHELMED))
card(
    "dapper-chapeau",
    gets(HOST, action=deal(4, one(CREATURES)) >> when(IT_IS_DESTROYED, return_to_hand(ORIGIN), attach(ORIGIN, IT))),
)
