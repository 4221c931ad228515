from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "soul-lock",
    cannot_use(ENEMY & sharing("house", UNDER_IT & FACE_UP)),
    action=discard(UNDER_IT) >> put_face_up_under(one(ENEMY_CREATURES)),
)
