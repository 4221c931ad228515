from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "mirror-shell",
    gets(HOST, fight_reap=copying(SELF, this_turn(are_its_copies(FRIENDLY & TOKEN_CREATURES)))),
    play=make_token(),
)
card("temporal-purge", play=flip_face_up(TOKEN_CREATURES))
card("near-future-lens", constant("top_card_shown", players=YOU), omni=play(TOP_CARD))
card("aemberling", cannot_reap(SELF), spent_as_aember())
card("recorded-history", play=reveal(all_different("house", 3, HAND, or_fewer=True)) >> archive(IT))
