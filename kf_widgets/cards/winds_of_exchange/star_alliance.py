from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "mirror-shell",
    gets(HOST, fight_reap=this_turn(are_copies_of_this(FRIENDLY & TOKEN_CREATURES))),
    play=make_token(),
)
