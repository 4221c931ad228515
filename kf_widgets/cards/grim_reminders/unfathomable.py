from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("bottomless-depths", after_discarding(YOU, put_under(IT & DISCARD)))
card("ihaka-of-the-depths", as_long_as(YOUR_TURN, after_drawing(YOU, may(put_on_bottom(top_of_discard())))))
card("immersioneer", reap=choose_player(discard(top_of_deck(3, THAT_PLAYER))), scrap=shuffle_in(bottom_of_discard(3)))
card("tangimangi", as_long_as(THEY_ARE_HAUNTED, keys_cost(3, OPPONENT)))
card("circlespeak", play=capture(2, one(CREATURES), off=HAUNTED_PLAYERS))
card(
    "strange-torpedo",
    play=deal(1, one(CREATURES), splash=1)
    >> when(THEY_ARE_HAUNTED, stun(DAMAGED_THIS_WAY) >> exhaust(DAMAGED_THIS_WAY)),
)
card("echoing-deathknell", play=repeat_while(deal(1, CREATURES), exists(DESTROYED_THIS_WAY)))
card(
    "giltspine-mesmerist",
    after_readying(ANY_CARD, discard(top_of_deck(1, THAT_PLAYER)), EACH_PLAYER),
    scrap=choose_player(discard(top_of_deck(3, THAT_PLAYER))),
)
