from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "infomancer",
    ELUSIVE,
    play=graft(one(HAND & ACTIONS)),
    reap=resolve_ability("play", one(UNDER_IT & FACE_UP & ACTIONS)),
)

_GRAFTED_ACTIONS = UNDER_IT & FACE_UP & ACTIONS
_GRAFT, _RECALL = graft(one(HAND & ACTIONS)), resolve_ability("play", one(_GRAFTED_ACTIONS))
card(
    "memolith",
    action=when(exists(_GRAFTED_ACTIONS), when(exists(HAND & ACTIONS), either(_GRAFT, _RECALL), _RECALL), _GRAFT),
)
card("ghostform", gets(HOST, INVULNERABILITY, fight_reap=archive(ORIGIN)))
