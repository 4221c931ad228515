from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "fidgit",
    ELUSIVE,
    reap=discard(from_one_pile(their_archives=at_random(THEIR_ARCHIVES), their_deck=top_of_deck(1, OPPONENT)))
    >> play(THOSE & ACTIONS),
)
