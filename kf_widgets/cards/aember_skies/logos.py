from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "de-animator",
    ELUSIVE,
    becomes(with_counter("mineralize"), "artifact"),
    gets(with_counter("mineralize"), action=DESTROY_SELF),
    play_reap=put_counter("mineralize", one(CREATURES)),
)
