from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "dark-aember-vault",
    after_playing(CREATURES & trait("mutant"), draw(1)),
    gets(FRIENDLY_CREATURES & trait("mutant"), power=2),
)
card("exchange-officer", play_fight_reap=use(one(FRIENDLY & STAR_ALLIANCE)))
card("its-coming", play=search_for(up_to(1, (DECK | DISCARD) & GIGANTIC_HALVES)) >> return_to_hand(IT))
