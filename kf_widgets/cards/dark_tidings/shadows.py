from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "widespread-corruption",
    after_reaping(CREATURES, as_player(THAT_PLAYER, capture_what_was_reaped(one(ENEMY_CREATURES)))),
)
