from kf_widgets.cards.library import card
from kf_widgets.engine.vocabulary import *

card("briar-instar", hazardous(2))
card("harlock", SKIRMISH, fight=when(exists(FOE & JUST_DESTROYED), make_token()))
card("kharisma", ELUSIVE, reap=return_to_hand(one(OTHER & FRIENDLY_CREATURES)) >> if_you_do(make_token()))
card("massing-at-midnight", play=make_token(3) >> purge(SELF))
_LOST_SANCTUARY = DISCARD & named("niffle-sanctuary")
card(
    "niffle-brute",
    destroyed=when(
        exists(_LOST_SANCTUARY), return_to_hand(one(_LOST_SANCTUARY)), return_to_hand(one(DISCARD & trait("niffle")))
    ),
)
card(
    "niffle-sanctuary",
    action=make_token(named="niffle-brute") >> this_turn(gets(CREATURES & named("niffle-brute"), fight=gain(1))),
)
card("signal-faerie", play_reap=make_token())
card("steppe-wolf", gets(SELF, power=count(OTHER & FRIENDLY_CREATURES & trait("wolf"))))
card("survival-of-the-richest", play=make_token() >> when(YOU_HAVE_MORE, archive(SELF)))
card("twilight-pixie", gets(NEIGHBORS - trait("faerie"), reap=gain(1)))
card("umwas", play=make_token() >> add_power_counters(1, FRIENDLY & TOKEN_CREATURES))
card("whimsical-conjuror", enhance("aember", "aember"), may_replace_icon(make_token(), of="aember"))
