from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("ancient-power", play=ward(FRIENDLY_CREATURES & HOLDING_AEMBER))
card("axiom-of-grisk", play=ward(one(CREATURES)) >> destroy(CREATURES - HOLDING_AEMBER) >> gain_chains(2))

# "You" are the thief. On the victim's turn, the victim's creatures capture from their own side.
_CAPTURED_BY_THE_ACTIVE_PLAYER = when(
    YOUR_TURN,
    capture(1, spread(THAT_MANY, FRIENDLY_CREATURES)),
    capture(1, spread(THAT_MANY, ENEMY_CREATURES), own_side=True),
)
card(
    "gargantodon",
    ENTERS_STUNNED,
    deals_in_fights(4),
    instead_of("stealing_aember", as_player(THAT_PLAYER, _CAPTURED_BY_THE_ACTIVE_PLAYER)),
)
card(
    "philophosaurus",
    reap=may(
        look_at(top_of_deck(3)) >> archive(one(LOOKED_AT)) >> return_to_hand(one(LOOKED_AT)) >> discard(one(LOOKED_AT))
    ),
)
