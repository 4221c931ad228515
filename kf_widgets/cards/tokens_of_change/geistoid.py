from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("administrator-rivet", play=make_token() >> when(HAUNTED, capture(1, FRIENDLY & TOKEN_CREATURES)))
card("aemberologist", action=capture(1))
card(
    "bump-in-the-night", play=repeat_once(deal(2, one(ENEMY_CREATURES)) >> when(IT_IS_DESTROYED, make_token()), HAUNTED)
)
card("inevitable-decay", play=destroy(ARTIFACTS | UPGRADES_IN_PLAY) >> make_token(THAT_MANY))
card("looping-dirge", enhance("capture", "discard"), play=when(HAUNTED, make_token()))
card("minion", reap=choose_player(put_on_deck(top_of_discard(1, THAT_PLAYER)), HAUNTED_PLAYERS))
card("phantasm", reap=discard(one(HAND)))
card("recycler", reap=discard(top_of_deck(3)) >> make_token(count(THOSE & CREATURES)))
card("sidekick", play=make_tokens_of(one(HAND)))
card("spinnertech", play_destroyed=put_on_deck(one(DISCARD)) >> make_token())
card("suzerain", reap=choose_player(purge(top_of_deck(1, THAT_PLAYER)) >> if_you_do(make_token(named="minion"))))
card("wrecker", reap=choose_player(discard(top_of_deck(1, THAT_PLAYER))))
