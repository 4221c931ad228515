from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "captain-kresage",
    *(
        as_long_as(without_loops(count(OTHER & FRIENDLY_CREATURES & with_keyword(each))) > 0, gets(SELF, each))
        for each in (ELUSIVE, TAUNT, POISON, SKIRMISH)
    ),
)
card("final-analysis", play=destroy(CREATURES) >> as_player(EACH_PLAYER, draw(count(DESTROYED_THIS_WAY & FRIENDLY))))
