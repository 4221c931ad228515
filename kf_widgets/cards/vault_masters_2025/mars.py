from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "mind-your-elders",
    play=when(count(FRIENDLY_CREATURES & MARS) > count(ENEMY_CREATURES & MARS), capture(3, one(FRIENDLY_CREATURES))),
)
