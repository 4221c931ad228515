from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "ley-earl-of-hurl",
    instead_of(
        "ending_destroyed", fully_heal(SELF) >> exhaust(SELF) >> ward(SELF) >> move_to_flank(SELF), SELF - ON_FLANK
    ),
)
card("refined-adhesive", instead_of("discarding_from_hand", reveal(IT) >> put_under(IT, HOST)))
