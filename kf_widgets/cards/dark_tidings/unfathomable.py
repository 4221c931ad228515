from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "abyssal-zealot",
    after("tide_raised", capture(2), by=YOU),
    after("tide_raised", return_to_supply(2), by=OPPONENT),
)
card(
    "effigy-of-melerukh",
    after_reaping(
        ENEMY_CREATURES,
        put_counter("awakening", SELF)
        >> when(
            sum_of(counters_on("awakening"), SELF) >= 6,
            from_now_on(becomes(SELF, "creature", power=100, armor=100, blank=True)),
        ),
    ),
)
