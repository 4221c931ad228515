from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "soul-lock",
    cannot_use(ENEMY & sharing("house", UNDER_IT & FACE_UP)),
    action=discard(UNDER_IT) >> put_face_up_under(one(ENEMY_CREATURES)),
)
card(
    "relativity-imp",
    as_long_as(times("forged") >= 2, cannot_forge(YOU)),
    after_forging(YOU, when(IN_FORGE_STEP, forge(optional=True))),
)
card("poised-strike", after_readying(HOST, destroy(HOST)), fate=this_turn(skips("ready", YOU)))
card("coup-de-grace", play=destroy(CREATURES & DAMAGED), fate=deal(4, FRIENDLY_CREATURES))
card("oh-you-shouldnt-have", fate=gain(3, OPPONENT))
