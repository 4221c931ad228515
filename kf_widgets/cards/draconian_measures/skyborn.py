from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("tur-bo-prop", reap=when(has_key("blue", EACH_PLAYER), draw(2), draw(1)))
card(
    "zomok",
    ignores_when_attacking(TAUNT, ELUSIVE, POISON, hazardous(1), INVULNERABILITY),
    fight=deal(2, spread(FORGED_KEYS, CREATURES)),
)
