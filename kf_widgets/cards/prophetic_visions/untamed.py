from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "nectarcyte",
    fight_reap=add_power_counters(3, SELF)
    >> move_counters("power_counters", SELF, one(OTHER & FRIENDLY_CREATURES), up_to=True),
)
card(
    "penance-of-balance",
    play=remember((count(ENEMY_CREATURES) - THEIR_AEMBER).at_least(0))
    >> either(destroy(several(X, ENEMY_CREATURES)), lose(X, OPPONENT)),
)
card(
    "cladogenesis",
    play=as_player(
        EACH_PLAYER,
        discard(TOP_CARD) >> remember(THOSE) >> reveal(HAND) >> discard(HAND & sharing("house", REMEMBERED)),
    )
    >> refill(EACH_PLAYER),
)
