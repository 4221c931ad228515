from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("sir-jaune", play=capture(third(THEIR_AEMBER)), fate=lose(third(YOUR_AEMBER)))
card(
    "trade-blows",
    play=repeat_while(
        deal(1, one(ENEMY_CREATURES)) >> when(exists(IT) & ~IT_IS_DESTROYED, may(deal(1, one(FRIENDLY_CREATURES)))),
        YOU_DID,
    ),
)
