from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "vineapple-tree",
    keys_cost(sum_of(counters_on("growth"), SELF)),
    after_forging(EACH_PLAYER, remove_counters("growth", SELF)),
    action=put_counter("growth", SELF),
)
