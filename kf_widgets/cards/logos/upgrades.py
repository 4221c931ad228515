from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("backup-copy", gets(HOST, destroyed=put_on_deck(SELF)))
card("experimental-therapy", gets(HOST, VERSATILE), play=stun(HOST) >> exhaust(HOST))

_ITS_FIRST_USE = condition("first_use", lambda context: context.state.marks.count(("used", context.card)) == 1)
card("rocket-boots", gets(HOST, fight_reap=when(_ITS_FIRST_USE, ready(SELF))))

card("transposition-sandals", gets(HOST, action=swap(SELF, one(OTHER & FRIENDLY_CREATURES)) >> this_turn(may_use(IT))))
