from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("circle-of-power", power_is(FRIENDLY_CREATURES & UNTAMED, 5))
card("conclave-witch", enhance("untamed"), action=gain(count(FRIENDLY_CREATURES & UNTAMED)))
card("enchanted-murmook", enhance("untamed"), keys_cost(count(NEIGHBORS & UNTAMED), OPPONENT))
card("katha-the-wise", enhance("untamed", "untamed"), omni=may(play(one(HAND & CREATURES & UNTAMED))))
card(
    "power-up",
    play=add_power_counters(2, one(FRIENDLY_CREATURES)) >> when(exists(IT & most_powerful(CREATURES)), archive(SELF)),
)
card("prognosticating-witch", enhance("draw", "discard"), play_reap=when(count(HAND) <= 3, draw(2)))
card(
    "unleash-the-beast", play=exhaust(one(FRIENDLY_CREATURES)) >> if_you_do(deal(power_of(THOSE), one(ENEMY_CREATURES)))
)
card("way-of-the-crow", gets(HOST, ELUSIVE))
