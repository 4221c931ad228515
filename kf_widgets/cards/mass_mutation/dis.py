from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("relentless-creeper", from_discard(after_you_choose("dis", may(return_to_hand(SELF)))))
card("greed", refills(count(FRIENDLY_CREATURES & trait("sin")), YOU))
card(
    "xeno-fiend",
    fight=look_at(top_of_deck(3)) >> return_to_hand(one(LOOKED_AT)) >> put_on_bottom(one(LOOKED_AT)),
    destroyed=steal(1),
)
