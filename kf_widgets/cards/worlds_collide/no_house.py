from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "infomancer",
    ELUSIVE,
    play=graft(one(HAND & ACTIONS)),
    reap=resolve_ability("play", one(UNDER_IT & FACE_UP & ACTIONS)),
)
card("memolith", action=either(graft(one(HAND & ACTIONS)), resolve_ability("play", one(UNDER_IT & FACE_UP & ACTIONS))))
card("ghostform", gets(HOST, INVULNERABILITY, fight_reap=archive(ORIGIN)))
