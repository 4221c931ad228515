from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("graphton", reap=archive(TOP_CARD))
card(
    "horizon-saber", play_fight_reap=search_for(up_to(1, DECK | DISCARD)) >> put_in_archives(IT) >> shuffle_in(DISCARD)
)
