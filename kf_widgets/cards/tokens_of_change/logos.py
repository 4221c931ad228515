from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("alpha-gamma", destroyed=archive(SELF))
card("auto-autopsy-21", play=make_token(), omni=destroy(one(FRIENDLY_CREATURES)) >> if_you_do(gain(1)))
card(
    "beta-forge",
    action=make_token(named="alpha-gamma") >> forge(12 - count(ARCHIVES), optional=True) >> if_you_do(purge(SELF)),
)
card("chronicler", reap=archive(TOP_CARD))
card("cognitive-assumptions", play=reveal(up_to(3, HAND & LOGOS)) >> make_token(THAT_MANY))
card("dr-westing", reap=when(exists(SELF & ON_FLANK), make_token()))
card("golis-artificer", enhance("aember", "draw", "discard"), reap=make_token())
card("hypothesize", play=make_token() >> when(count(IN_PLAY & FRIENDLY & LOGOS) >= 3, archive(SELF)))
card("practical-methods", play=make_token() >> destroy(one(FRIENDLY_CREATURES) | one(ENEMY_CREATURES)))
card("savant", action=may(return_to_hand(one(ARCHIVES))) >> when(~exists(PICKED), archive(one(HAND))))
card("spydrone", ELUSIVE, action=draw(1))
card("titan-outpost", action=put_on_bottom(one(FRIENDLY_CREATURES)) >> if_you_do(make_token() >> archive(one(HAND))))
