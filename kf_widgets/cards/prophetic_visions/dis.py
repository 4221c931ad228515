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
