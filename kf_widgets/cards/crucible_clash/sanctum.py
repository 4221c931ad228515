from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("administrator-pelith", enhance("sanctum"), reap=may(move_anywhere(one(FRIENDLY_CREATURES & SANCTUM))))
card("congregate", play=name_trait(when(count(FRIENDLY_CREATURES & WITH_THAT_TRAIT) >= 2, gain(2))))
card("master-rabten", enhance("sanctum", "sanctum"), play_reap=capture(1, FRIENDLY_CREATURES & trait("monk")))
card(
    "master-tashi",
    DEPLOY,
    fight=choose(NEIGHBORS, ready(IT) >> reap_with(IT), to="ready_and_reap"),
    reap=ready_and_fight(one(NEIGHBORS)),
)
card(
    "novice-gelard",
    enhance("sanctum"),
    play=choose(NEIGHBORS & SANCTUM, ready(IT) >> reap_with(IT), to="ready_and_reap"),
)
card("perfect-harmony", play=when(houses_among(FRIENDLY_CREATURES) >= 3, draw(2) >> gain(2) >> archive(one(HAND))))
card("render-guilt", play=capture(1, one(FRIENDLY_CREATURES)) >> deal(1, spread(sum_of(AEMBER_ON, IT), CREATURES)))
card("stalwart", DEPLOY, SKIRMISH, TAUNT, fight=may(move_anywhere(SELF)))
