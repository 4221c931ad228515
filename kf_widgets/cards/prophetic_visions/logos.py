from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("4cr-foreseer", play_reap=look_at(top_of_deck(2)) >> return_to_hand(one(LOOKED_AT)))
card("bit-byte", SKIRMISH, fight=put_in_archives(FOE & IN_PLAY), fate=archive(bottom_of_deck(1, OPPONENT)))
card("captain-cha", ELUSIVE, reap=steal(1))
card("designer-crick", after_discarding(OPPONENT, draw(1) >> capture(1)))
card("digitallia", enhance("logos"), reap=draw(count(NEIGHBORS & LOGOS)))
card("duck-duck-superb-duck", play=either(archive(at_random(HAND, 2)), gain(2)))
card("emeritus-darn", ELUSIVE, reap=archive(top_of_deck(2)))
card(
    "exotic-pivot",
    play=discard(TOP_CARD) >> when(exists(THOSE - LOGOS), steal(3)),
    fate=this_turn(cannot_play(YOU, CREATURES)),
)
card(
    "hazard-zerp",
    play=deal(3, one(CREATURES)) >> when(IT_IS_DESTROYED, draw(1)),
    scrap=discard(one(HAND)) >> deal(3, one(CREATURES)),
)
card("instant-transmission", omni=draw(3) >> DESTROY_SELF)
card(
    "mercurial-wormhole",
    play=remember(TOP_CARD) >> play(REMEMBERED) >> with_house_of(REMEMBERED, activate_that_house()),
)
card("neotechnic-gopher", play_reap=discard(one(HAND)) >> when(~exists(HAND), gain(1)), fate=draw(1, OPPONENT))

_TWO_UNSEEN_CARDS = from_one_pile(
    your_deck=top_of_deck(2),
    your_archives=at_random(ARCHIVES, 2),
    their_deck=top_of_deck(2, OPPONENT),
    their_archives=at_random(THEIR_ARCHIVES, 2),
)
card("parallel-thinking", play=discard(_TWO_UNSEEN_CARDS) >> when(most_alike("type", THOSE) >= 2, steal(2)))
card("professor-scruples", reap=discard(one(HAND)) >> draw(3), fate=purge(UPGRADES_IN_PLAY))
card(
    "rage-reset",
    play=destroy(any_number(FRIENDLY_CREATURES)) >> draw(THAT_MANY),
    fate=discard(at_random(HAND, half(count(HAND)))),
)
card("reassembly-required", play=put_in_archives(one(CREATURES)), fate=discard(ARCHIVES))
card("reiteration", play=draw(2) >> put_on_bottom(several(2, HAND)), fate=discard(at_random(HAND, 2)))
card("stenters-formula", play=ward(up_to(3, CREATURES)) >> draw(1))
card(
    "unity-prism",
    ALPHA,
    play=this_turn(may_play(ANY_CARD), as_long_as(times("played") >= 4, cannot_play(YOU))),
    scrap=reveal(HAND) >> gain(houses_among(IT)),
)
card("unstable-dale", reap=deal(count(HAND), CREATURES), fate=deal(3, FRIENDLY_CREATURES))
card("zeff-punch-yardus", reap=archive(TOP_CARD | top_of_discard()))
