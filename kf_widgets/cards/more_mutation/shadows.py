from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "boosted-b4-rry",
    play_fight_reap=either(
        take_control(one(ENEMY & ARTIFACTS)) >> while_it_is(FRIENDLY, belongs_to(IT, "shadows")),
        play(at_random(THEIR_ARCHIVES)),
    ),
)
card("dodgers-10", play_fight_reap=steal(half(THEIR_AEMBER)))
card(
    "spare-arm-carmine",
    reap=when(
        count(FRIENDLY_CREATURES & trait("mutant")) > count(ENEMY_CREATURES & trait("mutant")), steal(2), steal(1)
    ),
)
