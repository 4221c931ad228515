from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

_BEARS = named("ancient-bear")

card(
    "bear-flute",
    action=when(
        exists(_BEARS),
        fully_heal(one(_BEARS)),
        search(any_number((DECK | DISCARD) & _BEARS)) >> when(exists(THOSE), shuffle_in(DISCARD), shuffle_deck()),
    ),
)
card("heart-of-the-forest", cannot_forge(players_who(YOUR_KEYS > THEIR_KEYS)))
card("nepenthe-seed", omni=DESTROY_SELF >> return_to_hand(one(DISCARD)))
card("niffle-grounds", action=this_turn(loses(one(CREATURES), TAUNT, ELUSIVE)))
card("ritual-of-balance", action=when(THEIR_AEMBER >= 6, steal(1)))
card("ritual-of-the-hunt", omni=DESTROY_SELF >> this_turn(may_use(FRIENDLY_CREATURES & UNTAMED)))
card("shard-of-life", action=shuffle_in(several(SHARDS, DISCARD)))
card("world-tree", action=put_on_deck(one(DISCARD & CREATURES)))
