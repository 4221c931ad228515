from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("modular-exoskeleton", gets(HOST, power=4), from_discard(at_start_of_your_turn(may(return_to_hand(SELF)))))
card(
    "anachronometer",
    gets(HOST, fight_reap=shuffle_in(DISCARD) >> draw(1) >> discard(top_of_deck(count(THEIR_DISCARD)))),
)
card(
    "necromorph",
    as_long_as(
        exists(NEIGHBORS - STAR_ALLIANCE),
        instead_of("ending_destroyed", fully_heal(SELF) >> destroy(one(NEIGHBORS - STAR_ALLIANCE)), SELF),
    ),
)

_HAS_THE_CARDS = count(DECK) >= power_of(SELF)
card(
    "paradox-shield",
    gets(
        HOST,
        as_long_as(
            _HAS_THE_CARDS,
            instead_of(
                "ending_destroyed", discard(top_of_deck(power_of(SELF))) >> fully_heal(SELF) >> destroy(ORIGIN), SELF
            ),
        ),
        destroyed=when(~_HAS_THE_CARDS, discard(DECK)),
    ),
)
card("3ll-i0t", play_fight_reap=may(play_on(one(DISCARD & UPGRADES), SELF)), scrap=shuffle_in(UPGRADES_IN_PLAY))
card(
    "missile-officer-myers",
    DEPLOY,
    play_reap=resolve_ability("play", one(NEIGHBORS)),
    scrap=discard(one(HAND)) >> resolve_ability("play", THOSE),
)
