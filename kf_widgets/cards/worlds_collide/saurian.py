from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("ancient-power", play=ward(FRIENDLY_CREATURES & HOLDING_AEMBER))
card("axiom-of-grisk", play=ward(one(CREATURES)) >> destroy(CREATURES - HOLDING_AEMBER) >> gain_chains(2))
card(
    "gargantodon",
    ENTERS_STUNNED,
    deals_in_fights(4),
    instead_of("stealing_aember", as_player(THAT_PLAYER, capture(1, spread(THAT_MANY, FRIENDLY_CREATURES)))),
)
