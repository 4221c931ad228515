from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card(
    "antanagoge",
    play=may(graft(one(ENEMY_CREATURES))),
    reap=choose(UNDER_IT & FACE_UP & CREATURES, deal(power_of(IT), CREATURES)),
)
card(
    "help-from-another-self",
    play=search_for(up_to(1, (DECK | DISCARD) & CREATURES & trait("variant"))) >> return_to_hand(IT),
)
card(
    "omega-tt",
    play=choose_player(purge(several(2, pile("discard", THAT_PLAYER))), among=players_who(exists(DISCARD))),
    action=shuffle_in(SELF),
)
card(
    "the-constant",
    skips("draw", EACH_PLAYER),
    at_start_of_your_turn(remove_counters("time", SELF, 1) >> when(own_counters("time").equals(0), DESTROY_SELF)),
    play=put_counter("time", SELF, 2),
)
