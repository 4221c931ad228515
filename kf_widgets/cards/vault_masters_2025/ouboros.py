from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("cosmicrux", after_readying(CREATURES, deal(1, IT)))
card("ignitus", gets(SELF, scaled(splash_attack(1), count(CREATURES & EXHAUSTED))))
card("thermal-depletion", play=until_your_next_turn(cannot_ready(CREATURES)))
card("treok-the-wise", reap=until_your_next_turn(gets(one(CREATURES), INVULNERABILITY)))
